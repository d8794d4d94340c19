import type { Estimate } from "../types";
import { boundsOf, excludesZero, type Spell, withSign } from "./estimates";

type Props = { estimate?: Estimate; spell: Spell; isDifference?: boolean };

/** A value and its interval. A difference has a sign, and a star if its interval excludes 0. */
export function Figure({ estimate, spell, isDifference }: Props) {
  if (!estimate) return null;
  const written = isDifference ? withSign(spell) : spell;
  return (
    <span class="estimate">
      <b>
        {written(estimate.value)}
        {isDifference && excludesZero(estimate) && "*"}
      </b>{" "}
      <small>{boundsOf(estimate, written)}</small>
    </span>
  );
}
