// What the engine offers the combatant in play.

import { computed } from "@preact/signals";
import { sentenceOf } from "../../shared/errors";
import type { Option } from "../../types";
import { keepAsking } from "../state/asking";
import { view } from "../state/fight";
import { actor } from "./actor";
import { deedsOf, isMoveOnMap } from "./deeds";

// There are none while another seat is being asked something, and no update need tell of its answer.
const answer = keepAsking<{ options: Option[] }>(
  () => (actor.value ? { type: "options", combatant: actor.value } : undefined),
  ({ options }) => options.length > 0,
);

export const isLoaded = computed(() => answer.value !== undefined);
export const whyNone = computed(() =>
  answer.value?.type === "error" ? sentenceOf(answer.value) : "",
);

export const options = computed(() => {
  if (view.value?.pending || answer.value?.type !== "result") return [];
  return answer.value.options.filter((each) => each.do !== "answer");
});

export const ending = computed(() => options.value.find((each) => each.do === "end-turn"));
export const moves = computed(() => options.value.filter(isMoveOnMap));

/** Ending a turn has a button of its own, and is listed too only if there is more to state. */
export const deeds = computed(() =>
  deedsOf(
    options.value.filter(
      (each) =>
        !isMoveOnMap(each) && (each !== ending.value || each.info.states?.includes("targets")),
    ),
  ),
);
