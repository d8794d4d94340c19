// The one way by which the page changes the fight.

import { signal } from "@preact/signals";
import type { Command, Option } from "../../types";
import { request, revision } from "./fight";

/** A second click of a double one comes within this many milliseconds. */
const SETTLE = 500;

/** Why the last command was refused. */
export const problem = signal("");
/** While this holds, nothing more is sent. */
export const busy = signal(false);

/** Sends one request at a time, and says whether it was carried out. */
export async function change(message: object): Promise<boolean> {
  if (busy.value) return false;
  busy.value = true;
  const settled = new Promise((resolve) => setTimeout(resolve, SETTLE));
  const answer = await request(message);
  problem.value = answer.type === "error" ? answer.reason : "";
  void settled.then(() => {
    busy.value = false;
  });
  return answer.type === "result";
}

/** The id makes a command apply once if it is sent again after a drop. */
export function send(command: Command | Option) {
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  return change({ type: "command", command: { ...command, id, revision: revision.value } });
}
