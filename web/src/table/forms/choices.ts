// What a field can be set to, by what it holds.

import { lookUp } from "../../shared/records";
import { words } from "../../shared/text";
import type { Entry, View } from "../../types";
import { view } from "../state/fight";
import { catalog } from "./catalog";
import { asText, type Schema, type Table } from "./schema";

export type Choice = { value: string; label: string };

const named = (names: string[]) =>
  [...new Set(names)].map((value) => ({ value, label: words(value) }));
const keysOf = (record: object | undefined) => named(Object.keys(record ?? {}));

function combatants(now: View): Choice[] {
  const entries = Object.entries(now.combatants);
  const bearers = Map.groupBy(entries, ([, { name }]) => name);
  return entries.map(([value, { name }]) => ({
    value,
    label: bearers.get(name)?.length === 1 ? name : `${name} (${value})`,
  }));
}

function inFight(held: string | undefined, now: View, command: Table) {
  const entryOf = (field: string): Entry | undefined =>
    lookUp(now.combatants, asText(command[field]));
  const [actor, target] = [entryOf("actor"), entryOf("target")];
  const sides = () => named(Object.values(now.combatants).map(({ side }) => side));
  switch (held) {
    case "combatant":
      return combatants(now);
    case "combatant-or-side":
      return [...sides(), ...combatants(now)];
    case "combatant-or-door":
      return [...combatants(now), ...keysOf(now.map?.doors)];
    case "door":
      return keysOf(now.map?.doors);
    case "zone":
      return keysOf(now.map?.zones);
    case "limb":
      return keysOf((target ?? actor)?.limbs);
    case "armor":
      return keysOf((target ?? actor)?.armor);
    case "weapon":
      return keysOf((actor ?? target)?.weapons);
    case "targets-weapon":
      return keysOf((target ?? actor)?.weapons);
    case "item":
      return keysOf((actor ?? target)?.items);
  }
}

/** All that the field takes, if that is known. */
export function choicesFor(schema: Schema, command: Table): Choice[] | undefined {
  if (schema.enum) return named(schema.enum.map(String));
  return view.value && inFight(schema["x-holds"], view.value, command);
}

/** Some of what the field takes. */
export function suggestionsFor(schema: Schema): string[] {
  const [held, now] = [schema["x-holds"], view.value];
  if (schema.anyOf) return schema.anyOf.flatMap(suggestionsFor);
  if (schema.type === "boolean") return ["true", "false"];
  if (held === "side") return Object.values(now?.combatants ?? {}).map(({ side }) => side);
  if (held === "dropped-weapon") return now?.map?.dropped.map(({ weapon }) => weapon) ?? [];
  return schema.enum?.map(String) ?? lookUp(catalog.value?.names ?? {}, held) ?? [];
}
