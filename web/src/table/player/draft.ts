// The command that the user is putting together. An update never turns it on another target.

import { computed, effect, signal } from "@preact/signals";
import { downAs } from "../../fight/legend";
import type { Option, Square } from "../../types";
import { problem, SETTLE } from "../state/commands";
import { entryOf, seat, view } from "../state/fight";
import { noteShift } from "../state/press";
import { acting, actor, sendIfMeant } from "./actor";
import { type Deed, extrasOf, squareFieldOf, targetOf } from "./deeds";
import { deeds, moves } from "./options";

type Draft = {
  /** A deed's key, or "" once the user wants none. */
  deed?: string;
  target?: string;
  aim?: string;
  /** The attack options, each with its amount. */
  extras?: Record<string, number>;
  /** Where the deed is aimed. */
  square?: Square;
  /** Further fields of the command: several targets, and what a map would give. */
  stated?: Record<string, unknown>;
  /** The faces rolled at the table, as typed. */
  faces?: string;
  gait?: string;
  /** Where a move would end, until it is confirmed. */
  destination?: Square;
};

const WALK = "walk";

const owner = computed(() =>
  JSON.stringify([
    actor.value,
    view.value?.fighting,
    actor.value === acting.value && view.value?.round,
  ]),
);
const kept = signal<{ owner: string; draft: Draft }>();
/** Whom each combatant last aimed at. */
const lastTargets = new Map<unknown, unknown>();

export const draft = computed(() => (kept.value?.owner === owner.value ? kept.value.draft : {}));

function revise(changes: Draft) {
  kept.value = { owner: owner.peek(), draft: { ...draft.peek(), ...changes } };
}

export function pick(changes: Draft) {
  problem.value = "";
  noteShift(SETTLE);
  revise({ destination: undefined, ...changes });
}

export function isFoe(id: string | undefined) {
  const [other, legend] = [entryOf(id), seat.value?.legend];
  return !!other && !!legend && other.side !== entryOf(actor.value)?.side && !downAs(legend, other);
}

/** The option that a deed starts on: at the foe in hand, or the nearest, and never at an ally. */
export function likeliest(deed: Deed) {
  const foes = deed.options
    .filter((each) => isFoe(targetOf(each)))
    .sort((a, b) => (a.info.distance ?? 0) - (b.info.distance ?? 0));
  const wanted = draft.value.target ?? lastTargets.get(actor.value);
  const onItself = deed.options.find((each) => each.target === each.actor);
  return (
    foes.find((each) => each.target === wanted) ??
    (deed.group === "Attacks" ? foes[0] : (onItself ?? foes[0]))
  );
}

function startOn(deed: Deed | undefined): Draft {
  const likely = deed && likeliest(deed);
  const fresh = { aim: "", extras: {}, square: undefined, stated: {}, faces: "" };
  return { ...fresh, deed: deed?.key ?? "", target: likely && targetOf(likely) };
}

export const pickDeed = (deed: Deed | undefined) => pick(startOn(deed));

/** What was stated of one target says nothing of another. */
export const pickTarget = (target: string) => pick({ target, aim: "", stated: {} });

export const state = (field: string, value: unknown) =>
  pick({ stated: { ...draft.value.stated, [field]: value } });

export const deed = computed(() => deeds.value.find((each) => each.key === draft.value.deed));

// Only an attack on a foe is picked for the user: anything else could be done by a stray click.
effect(() => {
  if (draft.value.deed !== undefined || !view.value?.fighting) return;
  const obvious = deeds.value.find(
    (each) => each.options[0].do === "attack" && isFoe(likeliest(each)?.target as string),
  );
  if (obvious) revise(startOn(obvious));
});

/** The listed option that the draft builds on. */
export const option = computed(() =>
  deed.value?.options.find((each) => !each.target || each.target === draft.value.target),
);

export const variants = computed(
  () => deed.value?.variants.filter((each) => each.target === option.value?.target) ?? [],
);

/** The attack options that are both ticked and still on offer. */
export const extras = computed(() => {
  const own = option.value ? extrasOf(option.value) : [];
  const offered = [...own, ...variants.value.flatMap(extrasOf)];
  const ticked = { ...Object.fromEntries(own.map((name) => [name, 1])), ...draft.value.extras };
  return Object.entries(ticked).filter(([name]) => offered.includes(name));
});

/** The field for which the map is waiting, if the deed is aimed at a square. */
export const squareField = computed(() => option.value && squareFieldOf(option.value));

export const gaitOf = (move: Option) => String(move.gait ?? WALK);
export const gaits = computed(() =>
  [...new Set(moves.value.map(gaitOf))].sort((a, b) => Number(b === WALK) - Number(a === WALK)),
);
export const gait = computed(
  () => gaits.value.find((each) => each === draft.value.gait) ?? gaits.value[0],
);
export const movesAtGait = computed(() =>
  moves.value.filter((each) => gaitOf(each) === gait.value),
);

export function moveTo(to: Square): Option | undefined {
  const listed = movesAtGait.value.find((each) => String(each.to) === String(to));
  const first = movesAtGait.value[0];
  return listed ?? (first && { ...first, to, info: { cost: first.info.cost } });
}

function composed(listed: Option): Option | undefined {
  const { aim, square, stated, faces } = draft.value;
  const given = Object.entries(stated ?? {}).filter(([, value]) => value !== undefined);
  const command: Option = { ...listed, ...Object.fromEntries(given) };
  if (squareField.value) {
    if (!square) return undefined;
    command[squareField.value] = square;
  }
  if (aim) command.aim = aim;
  if (extras.value.length) command.options = Object.fromEntries(extras.value);
  // A feature takes one `target`, or else `targets`.
  if (stated?.targets && command.feature) command.target = undefined;
  if (faces?.trim())
    command.dice = {
      attack: faces
        .trim()
        .split(/[\s,]+/)
        .map(Number),
    };
  return command;
}

/** What "Do it" would send, once nothing is missing. */
export const command = computed(() => {
  const { destination } = draft.value;
  return destination ? moveTo(destination) : option.value && composed(option.value);
});

export async function carryOut(order: Record<string, unknown>) {
  const { info: _, ...fields } = order;
  const before = owner.value;
  if (!(await sendIfMeant(fields))) return;
  if (order.target) lastTargets.set(order.actor, order.target);
  if (owner.value !== before) return;
  // An attack may be made again, and a move leaves the deed in hand as it was.
  const isKept = order.do === "move" ? "to" in order : order.do === "attack" && order.target;
  if (isKept) revise({ destination: undefined, faces: "" });
  else revise({ ...startOn(undefined), deed: undefined, destination: undefined });
}
