export const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

/** How much of `most` is left, from 0 to 1. */
export const share = (left: number, most: number) => clamp(left / most || 0, 0, 1);
