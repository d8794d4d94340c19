import { useMemo } from "preact/hooks";
import type { BattleMap, Ground } from "../../types";
import "./shade.css";

type Props = { map: BattleMap; seen: NonNullable<Ground["seen"]>; pictured: boolean };

/** Lies over the squares that the viewer's side cannot see. It hides a picture wholly. */
export function Shade({ map: { width, height }, seen, pictured }: Props) {
  const holes = useMemo(
    () => seen.map(([x, y, length]) => `M${x} ${y}h${length}v1H${x}z`).join(""),
    [seen],
  );
  return (
    <path class={pictured ? "shade opaque" : "shade"} d={`M0 0H${width}V${height}H0z${holes}`} />
  );
}
