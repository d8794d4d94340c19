// What the values and conditions of a view mean. The engine words them, so no page knows a rule.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { lookUp } from "../shared/records";
import type { Entry, Legend } from "../types";

export const LegendContext = createContext<Legend>({
  labels: [],
  unused: [],
  conditions: {},
  widths: {},
});
export const useLegend = () => useContext(LegendContext);

export const wordingOf = (legend: Legend, condition: string) =>
  lookUp(legend.conditions, condition);

export const widthOf = (legend: Legend, entry: Entry) => lookUp(legend.widths, entry.size) ?? 1;

/** The condition that has put it out of the fight, if any. */
export const downAs = (legend: Legend, entry: Entry) =>
  Object.keys(legend.conditions).find(
    (name) => wordingOf(legend, name)?.down && entry.conditions.includes(name),
  );

/** The pool that a fight wears down first, if the viewer may know it. */
export function mainPool(legend: Legend, entry: Entry) {
  const pool = legend.labels.find(({ key, gauge, maximum }) => gauge && maximum && key in entry);
  if (!pool?.maximum) return undefined;
  return { name: pool.key, left: Number(entry[pool.key]), most: Number(entry[pool.maximum]) };
}
