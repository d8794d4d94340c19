// Changes make a new view, which shares with the one before it all that did not change.

import type { View } from "../types";

type Tree = Record<string, unknown>;
/** With no value it removes, with one it sets, and with three it splices a list. */
type Change = [path: string[], ...value: unknown[]];

function changed(old: unknown, [key, ...rest]: string[], value: unknown[], copies: Set<unknown>) {
  if (key === undefined) {
    if (value.length === 1) return value[0];
    const [start, count, items] = value as [number, number, unknown[]];
    return (old as unknown[]).toSpliced(start, count, ...items);
  }
  const tree = copies.has(old) ? (old as Tree) : { ...(old as Tree) };
  copies.add(tree);
  if (!rest.length && !value.length) delete tree[key];
  else {
    // Defined and not assigned, since an id may be any text, even "__proto__".
    Object.defineProperty(tree, key, {
      value: changed(tree[key], rest, value, copies),
      writable: true,
      enumerable: true,
      configurable: true,
    });
  }
  return tree;
}

export function viewAfter(view: View, changes: unknown[][]): View {
  const copies = new Set();
  let next: unknown = view;
  for (const [path, ...value] of changes as Change[]) {
    next = changed(next, path, value, copies);
  }
  return next as View;
}
