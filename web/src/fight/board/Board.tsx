import { Emblem } from "../Emblem";
import type { BoardProps } from "./props";

export function Board({ view, onPick }: BoardProps) {
  return (
    <svg class="board" viewBox={`0 0 ${view.map?.width ?? 1} ${view.map?.height ?? 1}`}>
      <title>The map</title>
      {Object.entries(view.combatants).map(([id, entry]) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: the order of play has a button for each
        <g
          key={id}
          class="token"
          data-id={id}
          transform={`translate(${entry.position?.map((each) => each + 0.5)}) scale(.39)`}
          onClick={() => onPick?.(id)}
        >
          <Emblem entry={entry} />
        </g>
      ))}
    </svg>
  );
}
