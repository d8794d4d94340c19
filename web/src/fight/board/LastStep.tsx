// What the last step did: where creatures went, and who attacked whom.

import { lookUp } from "../../shared/records";
import type { Line, Square } from "../../types";
import { useLegend, widthOf } from "../legend";
import { type Box, boxAt, middle } from "./geometry";
import type { Place } from "./places";
import type { BoardProps } from "./props";

export const isAttack = (line: Line) => line.kind === "attack-rolled";
export const attackLook = (line: Line) => (line.outcome === "miss" ? "miss" : "hit");

function Trail({ squares, width }: { squares: Square[]; width: number }) {
  const points = squares.map((at) => middle(boxAt(at, width)));
  return (
    <g class="trail">
      <polyline points={points.join(" ")} />
      <circle cx={points[0]?.[0]} cy={points[0]?.[1]} r={0.12} />
    </g>
  );
}

function Shot({ from, to, line }: { from: Box; to: Box; line: Line }) {
  const [[ax, ay], [bx, by]] = [middle(from), middle(to)];
  const tip = Math.max(0, Math.hypot(bx - ax, by - ay) - (to[2] - to[0]) * 0.4);
  const turn = (Math.atan2(by - ay, bx - ax) * 180) / Math.PI;
  return (
    <g class={`shot ${attackLook(line)}`} transform={`translate(${ax} ${ay}) rotate(${turn})`}>
      <path class="shaft" d={`M${Math.min(tip, (from[2] - from[0]) * 0.4)} 0H${tip}`} />
      <path d={`M${tip + 0.06} 0l-.3-.16v.32z`} />
    </g>
  );
}

export function LastStep({ places, props }: { places: Place[]; props: BoardProps }) {
  const { lines = [], view, before } = props;
  const legend = useLegend();
  const spots = new Map(places.map(({ id, spot }) => [id, spot]));
  const reached = new Map<string, Square | undefined>();

  function draw(line: Line) {
    const { actor: id, path = [], at: [x, y] = [] } = line;
    const actor = lookUp(view.combatants, id);
    if (!id || !actor) return null;
    if (path.length) {
      const start = reached.get(id) ?? lookUp(before?.combatants ?? {}, id)?.position;
      reached.set(id, path.at(-1));
      return <Trail squares={start ? [start, ...path] : path} width={widthOf(legend, actor)} />;
    }
    const from = spots.get(id);
    const point = x === undefined || y === undefined ? undefined : boxAt([x + 0.5, y + 0.5], 0);
    const to = spots.get(line.target ?? "") ?? point;
    return isAttack(line) && from && to && <Shot from={from} to={to} line={line} />;
  }

  return <g class="deeds">{lines.map(draw)}</g>;
}
