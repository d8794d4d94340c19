// What the map lights and does for the action in hand.

import { computed } from "@preact/signals";
import type { BoardProps, Marked } from "../../fight/board/props";
import type { Square } from "../../types";
import { problem } from "../state/commands";
import { entryOf, isGm, playable, view } from "../state/fight";
import { ground } from "../state/ground";
import { lastPress } from "../state/press";
import { picked } from "../state/selection";
import { play } from "./actor";
import {
  carryOut,
  command,
  deed,
  draft,
  movesAtGait,
  moveTo,
  pick,
  pickDeed,
  squareField,
} from "./draft";
import { forecastOf } from "./forecast";
import { deeds } from "./options";
import { inRange, preview, reach } from "./preview";

const lit = (kind: Marked["kind"], squares: Square[] = []) => squares.map((at) => ({ at, kind }));

const isSeen = ([x, y]: Square) =>
  ground.value?.seen?.some(([from, row, length]) => row === y && x >= from && x < from + length) ??
  true;

const reachable = computed<Marked[]>(() => {
  if (squareField.value === "at") return lit("range", inRange.value?.filter(isSeen));
  if (squareField.value)
    return lit(
      "near",
      deed.value?.options.map((each) => each.to as Square),
    );
  const listed = movesAtGait.value;
  if (listed[0]?.info.reach) return lit(listed[0].info.cost.standard ? "far" : "near", reach.value);
  return listed.map(({ to, info }) => ({
    at: to as Square,
    kind: info.cost.standard ? "far" : "near",
    title: forecastOf(info),
  }));
});

const isReachable = (at: Square) => reachable.value.some((each) => String(each.at) === String(at));

const marked = computed(() => {
  const chosen = squareField.value ? draft.value.square : draft.value.destination;
  const all: Marked[] = [
    ...reachable.value,
    ...lit("aim", draft.value.destination && preview.value?.path),
    ...lit("caught", preview.value?.squares),
    ...lit("chosen", chosen && [chosen]),
  ];
  return [...new Map(all.map((each) => [String(each.at), each])).values()];
});

function onSquare(at: Square) {
  const chosen = squareField.value ? draft.value.square : draft.value.destination;
  // By keyboard a second Enter confirms, as the buttons are several Tabs away.
  const isConfirmed = lastPress.by === "keyboard" && String(chosen) === String(at);
  if (isConfirmed && command.value) return void carryOut(command.value);
  if (squareField.value) return pick({ square: at });
  const move = moveTo(at);
  if (!move) return;
  // A finger is too blunt to commit a move. Out of combat, a walk can go beyond the lit squares.
  if (isReachable(at) && lastPress.by === "mouse") void carryOut(move);
  else if (isReachable(at) || view.value?.round === null) pick({ destination: at });
}

/** Opens a sheet, and never changes the target. A second pick is of the square under the token. */
function onPick(id: string) {
  const under = entryOf(id)?.position;
  if (picked.value === id && under && isReachable(under)) pick({ destination: under });
  openSheet(id);
}

/** Out of combat there is no turn, so the controls go with the sheet while they are idle. */
export function openSheet(id: string) {
  picked.value = id;
  if (view.value?.round === null && !deed.value && playable.value.includes(id)) play(id);
}

function onDoor(name: string) {
  const onIt = deeds.value.find((each) => each.options[0].door === name);
  if (onIt) pickDeed(onIt);
  else problem.value = "That door is out of reach, or cannot be used just now.";
}

const targets = computed(() => {
  const aimedAt = [command.value?.target, command.value?.targets, preview.value?.caught].flat();
  return aimedAt.filter((id) => typeof id === "string");
});

export const playerBoard = computed<Partial<BoardProps>>(() => ({
  own: isGm.value ? [] : playable.value,
  targets: targets.value,
  marked: marked.value,
  squaresFirst: !!squareField.value,
  onPick,
  onSquare,
  onDoor,
}));
