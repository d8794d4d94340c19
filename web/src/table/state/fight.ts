// What the server has told this seat. Only its messages write here.

import { batch, computed, signal } from "@preact/signals";
import { viewAfter } from "../../fight/changes";
import { lookUp } from "../../shared/records";
import type { Legend, Line, View, WordedPrompt } from "../../types";
import { ground } from "./ground";
import { connect, type Update } from "./socket";

const LONGEST_LAG = 2000;

export const seat = signal<{ player: string | null; title: string; legend: Legend }>();
export const view = signal<View>();
export const viewBefore = signal<View>();
export const revision = signal(0);
/** The open prompt, in words. */
export const question = signal<WordedPrompt>();
/** The log: the lines of each update. */
export const steps = signal<{ lines: Line[] }[]>([]);
/** What is wrong with the connection, if anything. */
export const trouble = signal("Connecting…");

const given = signal<string[]>([]);

export const isGm = computed(() => seat.value?.player === null);
/** Those whom this seat can play. */
export const playable = computed(() => {
  const ids = Object.keys(view.value?.combatants ?? {});
  return isGm.value ? ids : ids.filter((id) => given.value.includes(id));
});

export const entryOf = (id: string | null | undefined) => lookUp(view.value?.combatants ?? {}, id);
export const nameOf = (id: string) => entryOf(id)?.name ?? id;

/** Waits for an update after that revision. Another worker's step can be a moment late. */
export function caughtUp(after: number) {
  return new Promise<void>((resolve) => {
    const stop = revision.subscribe((now) => {
      if (now !== after) resolve();
    });
    setTimeout(() => {
      stop();
      resolve();
    }, LONGEST_LAG);
  });
}

function receive(message: Update) {
  // The socket's own view stays as it was sent, since the next changes apply to it.
  const marks = Object.entries(message.names ?? {})
    .filter(([id]) => lookUp(message.view.combatants, id))
    .map(([id, name]) => [["combatants", id, "name"], name]);
  if (seat.value && message.legend) seat.value = { ...seat.value, legend: message.legend };
  question.value = message.question;
  viewBefore.value = view.value;
  view.value = viewAfter(message.view, marks);
  revision.value = message.revision;
  ground.value = message.ground;
  given.value = message.own ?? [];
  if (message.lines.length) steps.value = [...steps.value, { lines: message.lines }];
}

export const request = connect({
  welcome: (message) =>
    batch(() => {
      seat.value = { player: message.player, title: message.name, legend: message.legend };
      trouble.value = "";
      receive(message);
    }),
  update: (message) => batch(() => receive(message)),
  closed: (why) => {
    trouble.value = why === undefined ? "Reconnecting…" : `This link does not open a seat: ${why}`;
  },
});
