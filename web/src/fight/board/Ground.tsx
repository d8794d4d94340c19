// What stays put: the floor, the picture, the zones, the grid and the walls.

import { useMemo } from "preact/hooks";
import type { BattleMap, Picture } from "../../types";
import { type Box, pathOf } from "./geometry";
import type { Zone } from "./wording";
import "./ground.css";

export const zoneBox = ({ area: [left, top, right, bottom] }: Zone): Box => [
  left,
  top,
  right + 1,
  bottom + 1,
];

const HATCHES = [
  ["rough", 0.5, "M.1.35l.12-.16.12.16"],
  ["light", 1, "M.35.6L.5.4l.15.2"],
  ["heavy", 1, "M.35.35l.15.2.15-.2M.35.5l.15.2.15-.2"],
  ["weightless", 1, "M.4.5a.1.1 0 1 0 .2 0a.1.1 0 1 0-.2 0"],
  ["waves", 1, "M.2.5q.15-.15.3 0t.3 0"],
] as const;

function lookOf(zone: Zone) {
  if (zone.solid) return "solid";
  if (zone.water) return "water";
  if (zone.gravity) return `gravity-${zone.gravity}`;
  return zone.difficult ? "difficult" : "plain";
}

function ZoneArea({ zone }: { zone: Zone }) {
  const [x, y, right, bottom] = zoneBox(zone);
  return <rect class={`zone ${lookOf(zone)}`} x={x} y={y} width={right - x} height={bottom - y} />;
}

function gridOf(width: number, height: number) {
  const down = Array.from({ length: width + 1 }, (_, x) => `M${x} 0V${height}`);
  const across = Array.from({ length: height + 1 }, (_, y) => `M0 ${y}H${width}`);
  return [...down, ...across].join("");
}

export function Ground({ map, picture }: { map: BattleMap; picture?: Picture }) {
  const { width, height, walls, zones } = map;
  const grid = useMemo(() => gridOf(width, height), [width, height]);
  const wallPath = useMemo(() => pathOf(walls), [walls]);
  return (
    <g class={picture ? "pictured" : undefined}>
      <defs>
        {HATCHES.map(([id, size, d]) => (
          <pattern key={id} id={id} width={size} height={size} patternUnits="userSpaceOnUse">
            <path d={d} />
          </pattern>
        ))}
      </defs>
      <rect class="floor" width={width} height={height} />
      {picture && (
        <image
          class="picture"
          href={picture.address}
          width={picture.width}
          height={picture.height}
          preserveAspectRatio="none"
        />
      )}
      {Object.entries(zones).map(([name, zone]) => (
        <ZoneArea key={name} zone={zone} />
      ))}
      <path class="grid" d={grid} />
      <path class="wall" d={wallPath} />
    </g>
  );
}
