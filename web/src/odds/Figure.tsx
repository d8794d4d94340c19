import type { Estimate } from "../types";
import { boundsOf, excludesZero, type Format, withSign } from "./estimates";

type Props = { estimate?: Estimate; format: Format; isDifference?: boolean };

/** A value and its interval. A difference has a sign, and a star if its interval excludes 0. */
export function Figure({ estimate, format, isDifference }: Props) {
  if (!estimate) return null;
  const written = isDifference ? withSign(format) : format;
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
