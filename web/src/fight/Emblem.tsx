import type { Entry } from "../types";
import { useCast } from "./cast";
import { downAs, useLegend } from "./legend";
import "./emblem.css";

const OUTLINES = [
  "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0",
  "M-.65-.92h1.3q.27 0 .27.27v1.3q0 .27-.27.27h-1.3q-.27 0-.27-.27v-1.3q0-.27.27-.27",
  "M0-1.15L1.15 0 0 1.15-1.15 0z",
  "M-.55-.95h1.1L1.1 0 .55.95h-1.1L-1.1 0z",
  "M0-1.1L1.05-.3.65.95h-1.3L-1.05-.3z",
  "M-.95-.9h1.9v1L0 1.12-.95.1z",
  "M-.5-1h1v.5H1v1H.5V1h-1V.5H-1v-1h.5z",
  "M-.6-.85H.6L1.1.85h-2.2z",
  "M-1-.95H1L.75 0 1 .95H-1L-.75 0z",
  "M-1 .95V0a1 1 0 0 1 2 0v.95z",
];

/** A combatant's shape and letters, from -1 to 1 each way. */
export function Emblem({ entry }: { entry: Entry }) {
  const cast = useCast();
  const down = downAs(useLegend(), entry);
  const state = down ? "down" : entry.hidden || entry.out_of_sight ? "unseen" : "";
  const side = cast.sideOf(entry.side);
  const letters = cast.initialsOf(entry.name);
  return (
    <g class={`emblem side-${side} ${state}`}>
      <path d={OUTLINES[side]} />
      <text y={0.3} font-size={Math.min(0.85, 1.9 / letters.length)}>
        {letters}
      </text>
      {down && <path class="strike" d="M-.9.9L.9-.9" />}
    </g>
  );
}

export function Badge({ entry }: { entry: Entry }) {
  return (
    <svg class="badge" viewBox="-1.2 -1.2 2.4 2.4" aria-hidden="true">
      <Emblem entry={entry} />
    </svg>
  );
}
