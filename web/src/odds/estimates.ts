// What the odds hold, and how their numbers are written.

import type { Estimate, Odds } from "../types";

export type Format = (number: number) => string;
/** The fights under one ruleset, or the differences between two. */
export type Ruleset = { kind: "own" | "other" | "gap"; label: string; odds: Odds };

export const percent: Format = (part) => `${(part * 100).toFixed(1)}%`;
export const decimal: Format = (number) => number.toFixed(2);
export const tenths: Format = (number) => number.toFixed(1);

export const withSign =
  (format: Format): Format =>
  (number) =>
    (number < 0 ? "−" : "+") + format(Math.abs(number));

export const boundsOf = ({ low, high }: Estimate, format: Format) =>
  low == null || high == null ? "" : `${format(low)} to ${format(high)}`;

export const excludesZero = ({ low, high }: Estimate) => (low ?? 0) > 0 || (high ?? 0) < 0;

export const outcomes = (odds: Odds): [string, Estimate][] => [
  ...Object.entries(odds.wins).map(([side, { rate }]): [string, Estimate] => [
    `${side} wins`,
    rate,
  ]),
  ["Draw", odds.draws.rate],
];

const MEASURES = ["rounds", "deaths", "injuries", "broken_armor"] as const;
export type MeasureName = (typeof MEASURES)[number];

/** A measure that is 0 in every fight has nothing to chart. */
export const measuresIn = (rulesets: Ruleset[]) =>
  MEASURES.filter((name) =>
    rulesets.some(
      ({
        odds: {
          [name]: { histogram, by_side },
        },
      }) => [...histogram, ...Object.values(by_side)].some(({ value }) => value),
    ),
  );
