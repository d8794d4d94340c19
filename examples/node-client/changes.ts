// Applies the `changes` of an update to the view before it.

import type { Change, View } from "./types.js";

/** A new view. It shares with the old one all that did not change, so only read the two. */
export function viewAfter(view: View, changes: Change[]): View {
  return changes.reduce<unknown>((old, change) => changed(old, change), view) as View;
}

function changed(old: unknown, [[key, ...rest], ...value]: Change): unknown {
  if (key === undefined) {
    if (value.length !== 3) return value[0];
    const [start, count, items] = value;
    const list = old as unknown[];
    return [...list.slice(0, start), ...items, ...list.slice(start + count)];
  }
  const tree = old as Record<string, unknown>;
  if (rest.length || value.length) return { ...tree, [key]: changed(tree[key], [rest, ...value]) };
  const { [key]: _removed, ...others } = tree;
  return others;
}
