import { useEffect, useRef, useState } from "preact/hooks";
import { count } from "../../shared/text";
import { CommandForm } from "../forms/CommandForm";
import { busy, change, newCommandId } from "../state/commands";
import { request, revision } from "../state/fight";
import { headline, placeInWords, type Sent, spelled } from "./wording";

export type Step = { step: number; by: string | null; command: Sent };

type Outcome = {
  changes: Record<string, [unknown, unknown]>;
  dropped: { step: number; reason: string }[];
  revision: number;
};
type Preview = Outcome & { command: object };

function useFocus<Target extends HTMLElement>() {
  const target = useRef<Target>(null);
  useEffect(() => target.current?.focus(), []);
  return target;
}

function Changes({ changes, dropped }: Outcome) {
  const listed = Object.entries(changes);
  return (
    <>
      <h3 tabIndex={-1} ref={useFocus<HTMLHeadingElement>()}>
        {listed.length ? "What would change" : "Nothing in sight would change"}
      </h3>
      <ul class="changes">
        {listed.map(([place, [before, after]]) => (
          <li key={place}>
            {placeInWords(place)}: {spelled(before)} → <b>{spelled(after)}</b>
          </li>
        ))}
        {dropped.map(({ step, reason }) => (
          <li key={step} class="problem">
            Step {step} would be dropped: {reason}
          </li>
        ))}
      </ul>
    </>
  );
}

/** Corrects one step. What is applied is always what was previewed, on the fight as it then was. */
export function Amend({ step, onClose }: { step: Step; onClose(): void }) {
  const [preview, setPreview] = useState<Preview>();

  async function look(command: object) {
    const answer = await request<Outcome>({
      type: "amend",
      step: step.step,
      command,
      preview: true,
    });
    setPreview(answer.type === "result" ? { ...answer, command } : undefined);
    return answer.type === "error" ? answer : undefined;
  }

  async function apply({ command, revision, dropped }: Preview) {
    const id = newCommandId();
    const amendment = { step: step.step, command: { ...command, id, revision } };
    if (await change({ type: "amend", ...amendment, drop: dropped.length > 0 })) onClose();
  }

  const outdated = preview && preview.revision !== revision.value;
  const dropping = preview?.dropped.length
    ? `, and drop ${count(preview.dropped.length, "step")}`
    : "";
  return (
    <div class="amend">
      <h3 tabIndex={-1} ref={useFocus<HTMLHeadingElement>()}>
        Step {step.step}, {headline(step.command)}
      </h3>
      <CommandForm
        initial={step.command}
        submitLabel="Preview"
        onSubmit={look}
        onEdit={() => setPreview(undefined)}
      />
      {preview && <Changes {...preview} />}
      <div class="row">
        {preview && (
          <button
            type="button"
            class="primary"
            aria-disabled={busy.value}
            onClick={() => (outdated ? look(preview.command) : apply(preview))}
          >
            {outdated ? "The fight has moved on: preview again" : `Amend it${dropping}`}
          </button>
        )}
        <button type="button" onClick={onClose}>
          Back to the steps
        </button>
      </div>
    </div>
  );
}
