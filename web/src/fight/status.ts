import { lookUp } from "../shared/records";
import type { View } from "../types";

/** Where the fight stands, in a few words. */
export function statusOf(view: View) {
  if (view.over) return view.winner ? `Over: victory for ${view.winner}` : "Over";
  if (view.round === null) return "Out of combat";
  const acting = lookUp(view.combatants, view.turn);
  return `Round ${view.round}${acting ? ` · ${acting.name}` : ""}`;
}
