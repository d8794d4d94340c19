// What the server has told this seat. Only its messages write here.

import { batch, computed, signal } from "@preact/signals";
import { lookUp } from "../../shared/records";
import type { Legend, Line, View } from "../../types";
import { connect, type Update } from "./socket";

export const seat = signal<{ player: string | null; title: string; legend: Legend }>();
export const view = signal<View>();
export const viewBefore = signal<View>();
export const revision = signal(0);
/** The log: the lines of each update. */
export const steps = signal<{ lines: Line[] }[]>([]);
/** What is wrong with the connection, if anything. */
export const trouble = signal("Connecting…");

export const isGm = computed(() => seat.value?.player === null);

function receive(message: Update) {
  for (const [id, name] of Object.entries(message.names ?? {})) {
    const entry = lookUp(message.view.combatants, id);
    if (entry) entry.name = name;
  }
  viewBefore.value = view.value;
  view.value = message.view;
  revision.value = message.revision;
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
