// Turns what the GM has filled in into a newcomer's id and sheet.

import { capital, words } from "../../shared/text";
import type { Square } from "../../types";
import { send } from "../state/commands";
import { view } from "../state/fight";

export type Newcomer = {
  source: { template: string } | { stat_block: string };
  name: string;
  side: string;
  count: number;
  hidden: boolean;
};

const LONGEST_ID = 40;

const idOf = (name: string) =>
  (name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["newcomer"]).join("-").slice(0, LONGEST_ID);

function titleOf({ source, name }: Newcomer) {
  const given = "template" in source ? words(source.template) : source.stat_block;
  return (
    name ||
    capital(
      given
        .trim()
        .split(/[\n:(]/, 1)[0]
        ?.slice(0, LONGEST_ID) ?? "",
    )
  );
}

function freeId(stem: string) {
  const taken = new Set(Object.keys(view.value?.combatants ?? {}).map(idOf));
  let id = stem;
  for (let number = 2; taken.has(id); number++) id = `${stem}-${number}`;
  return id;
}

export function bringIn(newcomer: Newcomer, position?: Square) {
  const { source, name, side, count, hidden } = newcomer;
  const sheet = { ...source, side, hidden, position, name: name || undefined };
  const stem = idOf(titleOf(newcomer));
  const target = freeId(stem);
  return send({ do: "add-combatant", target, sheet: count > 1 ? { ...sheet, count } : sheet });
}
