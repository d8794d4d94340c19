import { useEffect, useRef } from "preact/hooks";
import { Prose } from "../../shared/Prose";
import { capital, words } from "../../shared/text";
import type { Option, View } from "../../types";
import { ignored, problem, sending } from "../state/commands";
import { nameOf, steps, trouble, viewBefore } from "../state/fight";
import { acting, actor, isWaiting } from "./actor";
import { turnTitle, wanted } from "./attention";
import { carryOut, command, deed, draft, gait, option, pick } from "./draft";
import { forecastOf, joined } from "./forecast";
import { ending, moves } from "./options";
import { AimAtSelected } from "./Particulars";
import { objection, preview } from "./preview";
import { Question } from "./Question";
import "./dock.css";

const MOST_LINES = 2;

const names = (ids: unknown[]) => ids.map((id) => nameOf(String(id))).join(", ");

function summaryOf(order: Option) {
  const { destination } = draft.value;
  if (destination) return `${capital(words(gait.value))} to (${destination.join(", ")})`;
  const targets = [order.target ?? [], order.targets ?? []].flat();
  const limb = order.aim ? `, ${words(order.aim)}` : "";
  return `${deed.value?.name}${targets.length ? ` → ${names(targets)}${limb}` : ""}`;
}

function outlookOf(order: Option) {
  const { info = order.info, caught, provokes } = preview.value ?? {};
  return joined([
    forecastOf(info),
    caught && `catches ${names(caught) || "nobody"}`,
    provokes?.length && `gives an opening to ${names(provokes)}`,
  ]);
}

function hintOf(view: View) {
  if (deed.value) return option.value ? "Pick the square on the map." : "Choose a target.";
  if (ending.value) return moves.value.length ? "Pick a square, or an action." : "";
  if (view.over) return "The fight is over.";
  return view.fighting && view.turn ? `Waiting for ${nameOf(view.turn)}.` : "";
}

/** What the last step came to, for a phone, where the log is out of sight. */
function outcome() {
  const lines = viewBefore.value ? (steps.value.at(-1)?.lines ?? []) : [];
  return lines
    .filter((line) => line.tone)
    .slice(-MOST_LINES)
    .map((line) => line.text)
    .join(" ");
}

function Plan({ view }: { view: View }) {
  const [order, end, { destination }] = [command.value, ending.value, draft.value];
  return (
    <>
      <p class="caption outcome">{outcome()}</p>
      {wanted.value && actor.value && actor.value === acting.value && (
        <p class="call">{turnTitle(actor.value)}</p>
      )}
      <p class="plan">
        {order && <b>{summaryOf(order)}</b>}
        <small class={objection.value && "objection"}>
          {order ? capital(objection.value) || outlookOf(order) : hintOf(view)}
        </small>
      </p>
      <div class="row">
        {order && (
          <button
            type="button"
            class="primary"
            aria-disabled={isWaiting.value}
            onClick={() => carryOut(order)}
          >
            {destination ? "Move here" : "Do it"}
          </button>
        )}
        {destination && (
          <button type="button" onClick={() => pick({})}>
            Cancel
          </button>
        )}
        {deed.value && !destination && <AimAtSelected deed={deed.value} />}
        {end && (
          <button
            type="button"
            class="end"
            aria-disabled={isWaiting.value}
            onClick={() => carryOut(end)}
          >
            End turn
          </button>
        )}
      </div>
    </>
  );
}

function progress() {
  if (ignored.value) return "One at a time: that last press was not sent.";
  if (!sending.value) return "";
  return trouble.value ? "It will be sent once the connection is back." : "Sending…";
}

/** The open question, or the command in hand and its buttons. On a phone it is always in view. */
export function Dock({ view }: { view: View }) {
  const dock = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const observer = new ResizeObserver(() =>
      document.documentElement.style.setProperty(
        "--dock-height",
        `${dock.current?.offsetHeight}px`,
      ),
    );
    if (dock.current) observer.observe(dock.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="dock" ref={dock} tabIndex={-1} data-wanted={wanted.value}>
      {view.pending ? (
        <Question key={view.pending.id} prompt={view.pending} />
      ) : (
        <Plan view={view} />
      )}
      <p class="problem" role="alert">
        {problem.value && <Prose text={problem.value} />}
      </p>
      <p class="caption progress" role="status">
        {progress()}
      </p>
    </div>
  );
}
