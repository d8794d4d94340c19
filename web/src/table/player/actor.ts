// Whom the controls play.

import { computed, effect, signal } from "@preact/signals";
import { busy, ignorePress, SETTLE, send } from "../state/commands";
import { playable, view } from "../state/fight";
import { isEcho } from "../state/press";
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

effect(() => {
  if (turn.value && acting.value) chosen.value = acting.value;
});

/** What this seat is called on for: a question, or else a turn. */
const call = computed(
  () => view.value && (view.value.pending?.id ?? (acting.value && turn.value) ?? ""),
);

/** A click that was meant for the last turn or question must not fall on this one. */
const isCallNew = signal(false);

let hasOpened = false;
effect(() => {
  const [now, wasOpen] = [call.value, hasOpened];
  hasOpened = now !== undefined;
  isCallNew.value = wasOpen && !!now;
  const timer = setTimeout(() => {
    isCallNew.value = false;
  }, SETTLE);
  return () => clearTimeout(timer);
});

export const isWaiting = computed(() => busy.value || isCallNew.value);

/** Says whether it was carried out. */
export async function sendIfMeant(command: Record<string, unknown>) {
  if (!isCallNew.value && !isEcho()) return send(command);
  ignorePress();
  return false;
}
