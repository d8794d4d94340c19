// What this seat is wanted for, which the tab's title tells too.

import { computed, effect } from "@preact/signals";
import { isGm, nameOf, seat, view } from "../state/fight";
import { acting } from "./actor";

export const wanted = computed(() => {
  const now = view.value;
  if (now?.pending) return "question";
  return acting.value && !now?.over ? "turn" : undefined;
});

export const turnTitle = (id: string) =>
  isGm.value ? `${nameOf(id)}'s turn` : `Your turn: ${nameOf(id)}`;

effect(() => {
  if (!seat.value) return;
  const turn = wanted.value && acting.value && `▶ ${turnTitle(acting.value)}`;
  const call = wanted.value === "question" ? "? A question waits" : turn;
  document.title = call ? `${call} · ${seat.value.title}` : seat.value.title;
});
