// What the engine foresees of the command in hand.

import { computed } from "@preact/signals";
import { sentenceOf } from "../../shared/errors";
import type { Preview } from "../../types";
import { keepAsking } from "../state/asking";
import { command, movesAtGait, option, squareField } from "./draft";

const ofCommand = keepAsking<{ preview: Preview }>(() => {
  if (!command.value) return undefined;
  return { type: "preview", command: { ...command.value, info: undefined, dice: undefined } };
});

export const preview = computed(() =>
  ofCommand.value?.type === "result" ? ofCommand.value.preview : undefined,
);

/** Why it would be refused. */
export const objection = computed(() =>
  ofCommand.value?.type === "error" ? sentenceOf(ofCommand.value) : "",
);

// A walk is listed for each of its squares, and other gaits only for the nearest.
const ofGait = keepAsking<{ preview: Preview }>(() => {
  const first = movesAtGait.value[0];
  if (!first?.info.reach) return undefined;
  return { type: "preview", command: { do: "move", actor: first.actor, gait: first.gait } };
});

// The listed option is aimed at a square that will do, so its preview is never refused.
const ofListed = keepAsking<{ preview: Preview }>(() => {
  if (squareField.value !== "at") return undefined;
  return { type: "preview", command: { ...option.value, info: undefined } };
});

export const inRange = computed(() =>
  ofListed.value?.type === "result" ? ofListed.value.preview.in_range : undefined,
);

export const reach = computed(() =>
  ofGait.value?.type === "result" ? ofGait.value.preview.reach : undefined,
);
