// Places on the map, in units of one square.

import { clamp } from "../../shared/numbers";
import type { BattleMap, Square } from "../../types";

export type Point = [number, number];
/** Left, top, right and bottom; or the two ends of a wall. */
export type Box = [number, number, number, number];

export const boxAt = ([x, y]: Point, width = 1): Box => [x, y, x + width, y + width];

export const middle = ([ax, ay, bx, by]: Box): Point => [(ax + bx) / 2, (ay + by) / 2];

export const holds = ([left, top, right, bottom]: Box, [x, y]: Point) =>
  left <= x && x < right && top <= y && y < bottom;

export const contains = (outer: Box, inner: Box) =>
  outer[0] <= inner[0] && outer[1] <= inner[1] && inner[2] <= outer[2] && inner[3] <= outer[3];

export const overlap = (a: Box, b: Box) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

export const same = (a: Point, b: Point) => a[0] === b[0] && a[1] === b[1];

export const around = (a: Box, b: Box): Box => [
  Math.min(a[0], b[0]),
  Math.min(a[1], b[1]),
  Math.max(a[2], b[2]),
  Math.max(a[3], b[3]),
];

export const squareAt = ([x, y]: Point): Square => [Math.floor(x), Math.floor(y)];

export const isOn = (map: BattleMap, at: Point) => holds([0, 0, map.width, map.height], at);

/** The nearest square at which something so wide is wholly on the map. */
export const keepOn = (map: BattleMap, [x, y]: Square, width = 1): Square => [
  clamp(x, 0, map.width - width),
  clamp(y, 0, map.height - width),
];

export const pathOf = (segments: Box[]) =>
  segments.map(([ax, ay, bx, by]) => `M${ax} ${ay}L${bx} ${by}`).join("");
