// The one way by which the page changes the fight.

import { computed, signal } from "@preact/signals";
import { sentenceOf } from "../../shared/errors";
import type { Command, Option } from "../../types";
import { caughtUp, request, revision, view } from "./fight";
import { isSameSpot, lastPress } from "./press";
import { stillHolds } from "./staleness";

/** A second click of a double one comes within this many milliseconds. */
export const SETTLE = 500;
const NOTICE_TIME = 3000;
const MOST_TRIES = 5;

type Message = { type: string; command?: object; [field: string]: unknown };

/** Why the last command was refused. */
export const problem = signal("");
/** Set for a moment after a press that was not sent. */
export const ignored = signal(false);
/** A command is on its way. */
export const sending = signal(false);
const settling = signal(false);
/** Mark buttons with it by `aria-disabled`: one that is `disabled` loses the focus. */
export const busy = computed(() => sending.value || settling.value);

let sentBy = lastPress;
let settleTimer: number | undefined;
let noticeTimer: number | undefined;

export function ignorePress() {
  ignored.value = true;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => {
    ignored.value = false;
  }, NOTICE_TIME);
}

function begin() {
  sentBy = lastPress;
  sending.value = settling.value = true;
  ignored.value = false;
  problem.value = "";
  clearTimeout(settleTimer);
  settleTimer = setTimeout(() => {
    settling.value = false;
  }, SETTLE);
}

function withRevision(message: Message, revision: number) {
  const guard = { revision };
  if (message.type === "command") return { ...message, command: { ...message.command, ...guard } };
  return message.type === "auto" ? { ...message, ...guard } : message;
}

/** Sends it again as long as only unrelated things got in first. Gives the refusal, if any. */
export async function guarded<Refusal extends { code: string }>(
  command: object,
  sendAt: (revision: number) => Promise<Refusal | undefined>,
) {
  const seen = view.value;
  for (let tries = 1; ; tries++) {
    const sentAt = revision.value;
    const refusal = await sendAt(sentAt);
    if (refusal?.code !== "stale-revision" || tries === MOST_TRIES) return refusal;
    await caughtUp(sentAt);
    if (!seen || !view.value || !stillHolds(command, seen, view.value)) return refusal;
  }
}

async function deliver(message: Message) {
  const refusal = await guarded(message.command ?? {}, async (revision) => {
    const answer = await request(withRevision(message, revision));
    return answer.type === "result" ? undefined : answer;
  });
  return refusal ? sentenceOf(refusal) : "";
}

/** Sends one request at a time, and says whether it was carried out. */
export async function change(message: Message): Promise<boolean> {
  // The second click of a double one may find another button under it.
  if (sending.value || (settling.value && isSameSpot(sentBy, lastPress))) {
    ignorePress();
    return false;
  }
  begin();
  const refusal = await deliver(message);
  problem.value = refusal;
  sending.value = false;
  return !refusal;
}

/** An id makes a command apply once if it is sent again after a drop. */
export const newCommandId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export const send = (command: Command | Option | Record<string, unknown>) =>
  change({ type: "command", command: { ...command, id: newCommandId() } });
