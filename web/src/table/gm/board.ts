// What the GM does on the map.

import { computed, signal } from "@preact/signals";
import type { BoardProps } from "../../fight/board/props";
import type { Square } from "../../types";
import { send } from "../state/commands";
import { mapTool, picked } from "../state/selection";

/** The door whose menu is open. */
export const door = signal<string>();

const asked = signal<{ question: string; tool: Partial<BoardProps> }>();
/** What a square is being picked for, unless a form has taken the map over since. */
export const question = computed(() =>
  asked.value?.tool === mapTool.value ? asked.value?.question : undefined,
);

export function leaveMap() {
  if (question.value) mapTool.value = undefined;
  door.value = undefined;
}

/** The map waits for squares until `use` says that one was taken. */
export function askForSquare(question: string, use: (at: Square) => Promise<boolean>) {
  const onSquare = async (at: Square) => (await use(at)) && leaveMap();
  mapTool.value = { squaresFirst: true, onSquare };
  asked.value = { question, tool: mapTool.value };
  door.value = undefined;
}

export const place = (target: string, to: Square) => send({ do: "set-position", target, to });

export const gmBoard = computed<Partial<BoardProps>>(() => ({
  canDrag: () => true,
  onDrop: (id, at) => {
    picked.value = id;
    void place(id, at);
  },
  onDoor: (name) => {
    door.value = name;
  },
}));
