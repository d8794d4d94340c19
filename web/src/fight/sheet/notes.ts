// What is worth saying of a sheet's values, by the legend's labels.

import { words } from "../../shared/text";
import type { Label, Legend, Piece } from "../../types";
import { wordingOf } from "../legend";

export type Values = Record<string, unknown>;

export const isIdle = ({ key, maximum }: Label, values: Values) =>
  maximum ? values[key] === values[maximum] : !values[key];

function noteOn(label: Label, value: unknown, most: unknown) {
  if (label.gauge && label.maximum) return `${value}/${most} ${label.name.toLowerCase()}`;
  const template = label.note ?? "";
  const note = template
    .replace("{value}", () => (typeof value === "string" ? words(value) : `${value}`))
    .replace("{max}", `${most}`);
  return Number(value) < Number(most) && !template.includes("{max}") ? `${note} of ${most}` : note;
}

/** The notes on a limb or a piece of gear, each with the key of the value that it tells. */
export const notesOn = (legend: Legend, piece: Values) =>
  legend.labels
    .filter((label) => label.note && label.key in piece && (label.always || !isIdle(label, piece)))
    .flatMap((label) =>
      [piece[label.key]].flat().map((value) => ({
        key: label.key,
        text: noteOn(label, value, piece[label.maximum ?? ""]),
      })),
    );

export function limbState(legend: Legend, limb: Piece) {
  if (limb.conditions.some((name) => wordingOf(legend, name)?.ruined)) return "ruined";
  if (limb.conditions.length) return "hurt";
  return notesOn(legend, limb).length ? "grazed" : "sound";
}

/** The numbers that mean something under the rules in play. A maximum goes with its value. */
export const numbersOf = (legend: Legend, values: Values): Label[] =>
  Object.keys(values)
    .filter(
      (key) => typeof values[key] === "number" && key !== "meta" && !legend.unused.includes(key),
    )
    .filter((key) => !legend.labels.some((label) => label.maximum === key && label.key in values))
    .map((key) => legend.labels.find((label) => label.key === key) ?? { key, name: words(key) });

/** The labelled values that are text, a list or a table, such as a creature's immunities. */
export const qualitiesOf = (legend: Legend, values: Values) =>
  legend.labels
    .map(({ key, name }) => ({ name, items: listed(values[key]) }))
    .filter(({ items }) => items.length);

function listed(value: unknown): string[] {
  if (!value) return [];
  if (typeof value === "string") return [value];
  if (Array.isArray(value)) return value.map(String);
  return typeof value === "object" ? Object.entries(value).map((pair) => pair.join(" ")) : [];
}
