// How sides and combatants are told apart: a side by shape and colour, a combatant by its letters.
// Each is given when the reader first meets them, so it tells of nobody else, and is never changed.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { withStorage } from "../shared/storage";
import type { Member, View } from "../types";

type Cast = {
  /** The number of a side's shape and colour. */
  sideOf(side: string): number;
  initialsOf(name: string): string;
};

const SIDE_LOOKS = 10;

// One page has one cast, however many fights it shows.
let sides: string[] = [];
let letters = new Map<string, string>();
let storageKey: string | undefined;

const partsOf = (name: string) => name.match(/\p{L}+|\d+/gu) ?? ["?"];

/** The mark that a namesake's arrival adds to a name does not make it another combatant. */
const keyOf = (id: string, name: string) => `${partsOf(name)[0]} ${id}`;

/** Two letters, or a letter and a number, that are not yet taken. */
function initials(name: string, taken: Set<string>) {
  const parts = partsOf(name);
  const [first = "?", ...rest] = parts[0] ?? "";
  const last = parts.at(-1) ?? "";
  const ofLast = parts.length > 1 ? [/\d/.test(last) ? last : ([...last][0] ?? "")] : [];
  const tries = [...ofLast, ...rest, ""].map((second) => first + second);
  let free = tries.find((each) => !taken.has(each));
  for (let number = 2; free === undefined; number++) {
    if (!taken.has(first + number)) free = first + number;
  }
  return free;
}

/** Gives looks to those who have none yet, in the order given. */
export function introduce(members: Member[]) {
  const known = sides.length + letters.size;
  const taken = new Set(letters.values());
  for (const { id, name, side } of members) {
    if (!sides.includes(side)) sides.push(side);
    if (letters.has(keyOf(id, name))) continue;
    const given = initials(name, taken);
    letters.set(keyOf(id, name), given);
    taken.add(given);
  }
  const key = storageKey;
  if (key && sides.length + letters.size > known) {
    withStorage((storage) => storage.setItem(key, JSON.stringify([sides, [...letters]])));
  }
}

/** Keeps the looks in the browser, for a fight that goes on after a reload. */
export function keepCast(seat: string) {
  const key = `vambrace-cast ${seat}`;
  storageKey = key;
  withStorage((storage) => {
    const [keptSides, keptLetters] = JSON.parse(storage.getItem(key) ?? "[[], []]");
    [sides, letters] = [keptSides, new Map(keptLetters)];
  });
}

export function castOf(view: View): Cast {
  const members = Object.entries(view.combatants).map(([id, { name, side }]) => ({
    id,
    name,
    side,
  }));
  introduce(members);
  const byName = new Map(members.map(({ id, name }) => [name, letters.get(keyOf(id, name))]));
  return {
    sideOf: (side) => Math.max(0, sides.indexOf(side)) % SIDE_LOOKS,
    initialsOf: (name) => byName.get(name) ?? initials(name, new Set()),
  };
}

export const CastContext = createContext<Cast>({ sideOf: () => 0, initialsOf: () => "?" });
export const useCast = () => useContext(CastContext);
