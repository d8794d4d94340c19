import { computed } from "@preact/signals";
import type { BoardProps } from "../../fight/board/props";
import { picked } from "../state/selection";

/** What the map lights and does for the action in hand. */
export const playerBoard = computed<Partial<BoardProps>>(() => ({
  onPick: (id) => {
    picked.value = id;
  },
}));
