// Gathers the options, which are many, into the few deeds that a player chooses between.

import { capital, words } from "../../shared/text";
import type { Option } from "../../types";
import { entryOf } from "../state/fight";

/** One thing to do, whomever or wherever it is aimed at. */
export type Deed = {
  key: string;
  name: string;
  group: Group;
  /** As listed: one for each target or square. */
  options: [Option, ...Option[]];
  /** The same with one attack option each. They can be combined. */
  variants: Option[];
};

export const GROUPS = ["Attacks", "Features", "Moves", "On someone", "Gear", "Other"] as const;
type Group = (typeof GROUPS)[number];

const PICKED_APART = ["do", "actor", "target", "targets", "at", "to", "info"];
const GEAR = ["weapon", "armor", "item", "door"];

export const isMoveOnMap = (option: Option) => option.do === "move" && "to" in option;
export const targetOf = ({ target }: Option) => (typeof target === "string" ? target : undefined);
export const squareFieldOf = (option: Option) => ["at", "to"].find((field) => option[field]);

/** The names of its attack options, which come as a list or with amounts. */
export function extrasOf({ options }: Option): string[] {
  return Array.isArray(options) ? options : Object.keys(options ?? {});
}

function particularsOf(option: Option) {
  return Object.entries(option).filter(
    ([field]) => !PICKED_APART.includes(field) && !option.info.states?.includes(field),
  );
}

const isArea = (option: Option) => !option.target && !!(option.at ?? option.targets);

const keyOf = (option: Option) =>
  JSON.stringify([option.do, particularsOf(option), isArea(option), !!option.target]);

function spell(field: string, value: unknown): string[] {
  if (typeof value === "boolean") return [value ? words(field) : `not ${words(field)}`];
  if (typeof value === "number") return [`${words(field)} ${value}`];
  if (typeof value === "string") return [GEAR.includes(field) ? words(value) : nameOrWords(value)];
  const names: unknown[] = Array.isArray(value) ? value : Object.keys(value ?? {});
  return names.map((each) => nameOrWords(String(each)));
}

const nameOrWords = (value: string) => entryOf(value)?.name ?? words(value);

function titleOf(option: Option) {
  const notes = particularsOf(option).flatMap(([field, value]) => spell(field, value));
  if (isArea(option)) notes.push(option.at ? "at a square" : "on an area");
  return capital(words(option.do)) + (notes.length ? `: ${notes.join(", ")}` : "");
}

function groupOf(option: Option): Group {
  if (option.feature) return "Features";
  if (option.info.dice || (option.weapon && (option.target || isArea(option)))) return "Attacks";
  if (option.info.feet || option.to) return "Moves";
  if (option.target) return "On someone";
  return GEAR.some((field) => field in option) ? "Gear" : "Other";
}

export function deedsOf(options: Option[]): Deed[] {
  const deeds = new Map<string, Deed>();
  const byExtras = options.toSorted((a, b) => extrasOf(a).length - extrasOf(b).length);
  for (const option of byExtras) {
    const { options: extras, ...bare } = option;
    const key = keyOf(option);
    const plain = extras ? deeds.get(keyOf(bare as Option)) : undefined;
    const alike = deeds.get(key);
    if (plain?.options.some((each) => each.target === option.target)) plain.variants.push(option);
    else if (alike) alike.options.push(option);
    else {
      const [name, group] = [titleOf(option), groupOf(option)];
      deeds.set(key, { key, name, group, options: [option], variants: [] });
    }
  }
  const rank = (deed: Deed) =>
    GROUPS.indexOf(deed.group) - Number(deed.options[0].do === "attack") / 2;
  return [...deeds.values()].sort((a, b) => rank(a) - rank(b));
}
