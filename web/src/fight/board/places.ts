// Where each token is drawn.

import type { Entry, Legend, Square, View } from "../../types";
import { downAs, widthOf, wordingOf } from "../legend";
import { type Box, boxAt } from "./geometry";

export type Place = {
  id: string;
  entry: Entry;
  at: Square;
  width: number;
  /** The squares that it fills. */
  space: Box;
  /** The part of them that its token takes: those who share a space are drawn side by side. */
  spot: Box;
};

/** The condition that has taken it off the map, if any. */
export const goneAs = (legend: Legend, entry: Entry) =>
  entry.conditions.find((name) => wordingOf(legend, name)?.absent);

/** In the order of drawing: the large under the small, and the fallen under the standing. */
export function placesOf(view: View, legend: Legend): Place[] {
  const present = Object.entries(view.combatants).flatMap(([id, entry]) => {
    const at = entry.position;
    if (!at || goneAs(legend, entry)) return [];
    const width = widthOf(legend, entry);
    return { id, entry, at, width, space: boxAt(at, width) };
  });
  const stacks = Map.groupBy(present, ({ space }) => space.join());
  const places = [...stacks.values()].flatMap((stack) =>
    stack.map((each, index) => ({ ...each, spot: spotIn(each.space, index, stack.length) })),
  );
  const layer = ({ entry, width }: Place) => (downAs(legend, entry) ? 0 : 1) - 2 * width;
  return places.sort((a, b) => layer(a) - layer(b));
}

function spotIn([left, top, right]: Box, index: number, count: number): Box {
  const width = right - left;
  if (count === 2)
    return boxAt([left + index * width * 0.4, top + index * width * 0.4], width * 0.6);
  const abreast = Math.ceil(Math.sqrt(count));
  const each = width / abreast;
  return boxAt([left + (index % abreast) * each, top + Math.floor(index / abreast) * each], each);
}
