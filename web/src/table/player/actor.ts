// Whom the controls play.

import { computed, effect, signal } from "@preact/signals";
import { busy, SETTLE } from "../state/commands";
import { playable, view } from "../state/fight";
import { turnOf } from "../state/staleness";

const turn = computed(() => view.value && turnOf(view.value));

/** This seat's combatant whose turn it is. */
export const acting = computed(() => playable.value.find((id) => id === view.value?.turn));

const chosen = signal<string>();

export const actor = computed(
  () => playable.value.find((id) => id === chosen.value) ?? acting.value ?? playable.value[0],
);

export function play(id: string) {
  chosen.value = id;
}

const isTurnNew = signal(false);

// A click that was meant for the last turn must not fall on this one.
effect(() => {
  if (!turn.value || !acting.value) return;
  const isFirst = chosen.peek() === undefined;
  chosen.value = acting.value;
  if (isFirst) return;
  isTurnNew.value = true;
  const settle = () => {
    isTurnNew.value = false;
  };
  const timer = setTimeout(settle, SETTLE);
  return () => {
    clearTimeout(timer);
    settle();
  };
});

export const isWaiting = computed(() => busy.value || isTurnNew.value);
export const justPassed = computed(() => isTurnNew.value);
