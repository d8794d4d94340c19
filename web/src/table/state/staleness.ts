// Whether a command still means what its sender saw, once the fight has moved on.

import { lookUp } from "../../shared/records";
import type { View } from "../../types";

type Order = { do?: unknown; actor?: unknown; target?: unknown; targets?: unknown };

export const turnOf = (view: View) => JSON.stringify([view.fighting, view.round, view.turn]);

function standingOf(view: View, id: unknown) {
  const entry = lookUp(view.combatants, typeof id === "string" ? id : null);
  return entry && [entry.position, entry.conditions];
}

function bearingOn(order: Order, view: View) {
  if (order.do === "answer") return view.pending?.id;
  // The GM's deed on one combatant is the same in anyone's turn.
  if (!order.actor && order.target) return order.do === "set-turn" && turnOf(view);
  const parties = [order.actor, order.target, order.targets].flat();
  return [turnOf(view), view.actions, view.pending?.id, parties.map((id) => standingOf(view, id))];
}

export function stillHolds(order: Order, seen: View, now: View) {
  // These act on the last step, whichever that is by now.
  if (order.do === "undo" || order.do === "redo") return false;
  return JSON.stringify(bearingOn(order, seen)) === JSON.stringify(bearingOn(order, now));
}
