// An option's `info`, in words.

import { signed, words } from "../../shared/text";
import type { Info } from "../../types";

export const joined = (parts: unknown[]) => parts.filter(Boolean).join(" · ");

export function costOf({ cost }: Info) {
  const parts = Object.entries(cost).map(([action, number]) => {
    if (action === "feet") return `${number} ft`;
    return number === 1 ? action : `${number} ${action}`;
  });
  return parts.join(" + ") || "free";
}

/** The chance to hit, or else the roll: a player may not know the foe's defense. */
export function chanceOf({ odds, dice, bonus }: Info) {
  if (odds !== undefined) return `${Math.round(odds * 100)}% to hit`;
  return bonus === undefined ? "" : `${dice} ${signed(bonus)}`;
}

export function forecastOf(info: Info) {
  const [cost, feet] = [costOf(info), info.feet ?? info.distance];
  return joined([
    chanceOf(info),
    info.odds !== undefined && chanceOf({ ...info, odds: undefined }),
    feet && `${feet} ft`,
    info.range && `range ${info.range} ft`,
    info.cover && `${words(info.cover)} cover`,
    info.concealment && `${words(info.concealment)} concealment`,
    ...Object.entries(info.area ?? {}).map(([shape, size]) => `${size} ft ${shape}`),
    info.uses !== undefined && `${info.uses} left`,
    cost === "free" ? cost : `costs ${cost}`,
  ]);
}
