// What lies on the ground and may change: doors, dropped weapons and lit squares.

import type { BattleMap } from "../../types";
import { zoneBox } from "./Ground";
import { pathOf } from "./geometry";
import type { Marked } from "./props";
import { doorWords, zoneWords } from "./wording";

/** Half the thickness of the strip that takes a door's clicks, in squares. */
const REACH = 0.28;

export function Doors({ doors }: Pick<BattleMap, "doors">) {
  return Object.entries(doors).map(([name, door]) => {
    const [ax, ay, bx, by] = door.at;
    const turn = (Math.atan2(by - ay, bx - ax) * 180) / Math.PI;
    return (
      <g
        key={name}
        class={`door ${door.open ? "open" : "shut"} ${door.kind ?? ""}`}
        data-door={name}
      >
        <title>{doorWords(name, door)}</title>
        <rect
          transform={`translate(${ax} ${ay}) rotate(${turn})`}
          y={-REACH}
          width={Math.hypot(bx - ax, by - ay)}
          height={2 * REACH}
          rx={0.1}
        />
        <path d={pathOf([door.at])} />
        {door.locked && !door.open && <circle cx={(ax + bx) / 2} cy={(ay + by) / 2} r={0.1} />}
      </g>
    );
  });
}

export function Dropped({ dropped }: Pick<BattleMap, "dropped">) {
  return dropped.map(({ weapon, position: [x, y] }) => (
    <path key={weapon} class="dropped" d={`M${x + 0.08} ${y + 0.92}l.24-.24m-.2.08l.12.12`}>
      <title>{weapon}</title>
    </path>
  ));
}

/** The zones' tooltips. The zones themselves are on the ground, which takes no pointer. */
export function ZoneTips({ zones }: Pick<BattleMap, "zones">) {
  return Object.entries(zones).map(([name, zone]) => {
    const [x, y, right, bottom] = zoneBox(zone);
    return (
      <rect key={name} class="zone-tip" x={x} y={y} width={right - x} height={bottom - y}>
        <title>{`${name}: ${zone.solid ? "solid" : zoneWords(zone) || "plain"}`}</title>
      </rect>
    );
  });
}

export function Squares({ marked = [] }: { marked?: Marked[] }) {
  return marked.map(({ at: [x, y], kind, title }) => (
    <rect
      key={`${kind} ${x} ${y}`}
      class={`square ${kind}`}
      data-at={`${x},${y}`}
      x={x + 0.06}
      y={y + 0.06}
      width={0.88}
      height={0.88}
      rx={0.12}
    >
      {title && <title>{title}</title>}
    </rect>
  ));
}
