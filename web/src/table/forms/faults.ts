// Which field a refusal belongs to.

import { type Fault, sentenceOf } from "../../shared/errors";
import type { Rejection } from "../../types";

const isWithin = (place: string, outer: string) =>
  place === outer || place.startsWith(`${outer}.`) || place.startsWith(`${outer}[`);

export const faultsOf = (refusal: Rejection | undefined): Fault[] =>
  refusal ? (refusal.faults ?? [{ place: "", reason: sentenceOf(refusal) }]) : [];

export const within = (faults: Fault[], place: string) =>
  faults.filter((fault) => isWithin(fault.place, place));

/** Those that belong to none of these fields. */
export const apartFrom = (faults: Fault[], places: string[]) =>
  faults.filter((fault) => !places.some((place) => isWithin(fault.place, place)));

export const inside = (place: string, key: string) => (place ? `${place}.${key}` : key);
