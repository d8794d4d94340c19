import { useMemo } from "preact/hooks";
import type { BattleMap, Ground } from "../../types";
import "./shade.css";

/** It overlaps the map's edge, where a sliver of the picture would show. */
const RIM = 0.05;

type Props = { map: BattleMap; seen: NonNullable<Ground["seen"]>; pictured: boolean };

/** Lies over the squares that the viewer's side cannot see. It hides a picture wholly. */
export function Shade({ map: { width, height }, seen, pictured }: Props) {
  const holes = useMemo(
    () => seen.map(([x, y, length]) => `M${x} ${y}h${length}v1H${x}z`).join(""),
    [seen],
  );
  const whole = `M${-RIM} ${-RIM}H${width + RIM}V${height + RIM}H${-RIM}z`;
  return <path class={pictured ? "shade opaque" : "shade"} d={whole + holes} />;
}
