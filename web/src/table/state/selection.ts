// What the reader has picked. No update from the server changes a pick.

import { computed, effect, signal } from "@preact/signals";
import type { BoardProps } from "../../fight/board/props";
import { entryOf, isGm, playable, view } from "./fight";

export const picked = signal<string>();

/** Whose sheet is open. Nobody's once that one has left, lest a deed fall on another. */
export const selected = computed(() => (entryOf(picked.value) ? picked.value : undefined));

// A page opens on the seat's own sheet.
effect(() => {
  const [now, own] = [view.value, playable.value];
  if (!now || picked.value !== undefined) return;
  const acting = own.find((id) => id === now.turn);
  picked.value = acting ?? own[0] ?? (isGm.value ? undefined : Object.keys(now.combatants)[0]);
});

/** What the map lights and does for a form that is waiting for a pick. It overrides the player's. */
export const mapTool = signal<Partial<BoardProps>>();
