// How sides and combatants are told apart: a side by shape and colour, a combatant by its letters.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { View } from "../types";

export type Cast = {
  /** The number of a side's shape and colour. */
  sideOf(side: string): number;
  initialsOf(name: string): string;
};

export const SIDE_LOOKS = 5;

/** Two letters, or a letter and a number, that are not yet taken. */
function initials(name: string, taken: Set<string>) {
  const parts = name.match(/\p{L}+|\d+/gu) ?? ["?"];
  const [first = "?", ...rest] = parts[0];
  const last = parts.at(-1) ?? "";
  const ofLast = parts.length > 1 ? [/\d/.test(last) ? last : ([...last][0] ?? "")] : [];
  const tries = [...ofLast, ...rest, ""].map((second) => first + second);
  return tries.find((each) => !taken.has(each)) ?? tries[0] ?? first;
}

export function castOf(view: View): Cast {
  const entries = Object.values(view.combatants);
  const sides = [...new Set(entries.map((entry) => entry.side))].sort();
  const letters = new Map<string, string>();
  const taken = new Set<string>();
  for (const name of new Set(entries.map((entry) => entry.name).sort())) {
    const given = initials(name, taken);
    letters.set(name, given);
    taken.add(given);
  }
  return {
    sideOf: (side) => Math.max(0, sides.indexOf(side)) % SIDE_LOOKS,
    initialsOf: (name) => letters.get(name) ?? initials(name, taken),
  };
}

export const CastContext = createContext<Cast>({ sideOf: () => 0, initialsOf: () => "?" });
export const useCast = () => useContext(CastContext);
