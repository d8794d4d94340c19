import { computed } from "@preact/signals";
import type { BoardProps } from "../../fight/board/props";

/** What the GM can do on the map directly. */
export const gmBoard = computed<Partial<BoardProps>>(() => ({}));
