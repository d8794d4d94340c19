// What the reader has picked. No update from the server changes a pick.

import { computed, signal } from "@preact/signals";
import type { BoardProps } from "../../fight/board/props";
import { lookUp } from "../../shared/records";
import { view } from "./fight";

export const picked = signal<string>();

/** Whose sheet is open. */
export const selected = computed(() => {
  const now = view.value;
  return (
    now &&
    [picked.value, now.turn, now.order[0]].find((id): id is string => !!lookUp(now.combatants, id))
  );
});

/** What the map lights and does for a form that is waiting for a pick. It overrides the player's. */
export const mapTool = signal<Partial<BoardProps>>();
