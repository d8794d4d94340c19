import { useState } from "preact/hooks";
import { lookUp } from "../../shared/records";
import type { Line } from "../../types";
import { Sums } from "./Sums";

const TONES = { deed: "deed", harm: "grave", setback: "grave", slip: "slip" };

type Props = {
  line: Line;
  undone: boolean;
  /** The lines whose dice are open. It outlives the drawing of a line. */
  opened: WeakSet<Line>;
  /** Whether Tab stops at its dice. */
  tabbable: boolean;
};

/** A line with a roll opens into its dice and named modifiers. */
export function LogLine({ line, undone, opened, tabbable }: Props) {
  const [open, setOpen] = useState(opened.has(line));
  const told = line.story === "turn" ? `${line.text}'s turn` : line.text;
  const text = undone ? (
    <>
      <s>{told}</s> <small>undone</small>
    </>
  ) : (
    told
  );
  const state = undone ? "undone" : "";
  if (line.story === "heading") return <h3 class={state}>{text}</h3>;
  if (line.story === "turn") return <p class={`turn-heading ${state}`}>{text}</p>;

  const tone = state || (line.path ? "deed" : lookUp(TONES, line.tone));
  const rule = line.rule && (
    <>
      {" "}
      <span class="rule">{line.rule}</span>
    </>
  );
  if (!line.sums)
    return (
      <p class={tone}>
        {text}
        {rule}
      </p>
    );

  function toggled({ currentTarget }: { currentTarget: HTMLDetailsElement }) {
    // A line that is drawn again with its dice open is toggled too.
    const isNew = currentTarget.open && !opened.has(line);
    // Of several that open together, the one with the focus stays in sight.
    if (isNew && currentTarget.contains(document.activeElement))
      currentTarget.scrollIntoView({ block: "nearest" });
    if (currentTarget.open) opened.add(line);
    else opened.delete(line);
    setOpen(currentTarget.open);
  }
  return (
    <details class={tone} open={open} onToggle={toggled}>
      <summary tabIndex={tabbable ? 0 : -1}>
        {text}
        {rule}
      </summary>
      <Sums sums={line.sums} />
    </details>
  );
}
