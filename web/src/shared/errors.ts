import { lookUp } from "./records";
import { capital, words } from "./text";

const MOVED_ON = "The fight moved on just before that, so it was not done. Look, and try again.";
const OUT_OF_STEP = "This page is out of step with the fight. Reload it.";

/** The reasons that come with these codes are written for a client's programmer. */
const FOR_PEOPLE = {
  "stale-revision": MOVED_ON,
  "stale-prompt": "That question is no longer open.",
  "prompt-open": "Someone must answer a question first.",
  "id-reused": OUT_OF_STEP,
  "bad-cursor": OUT_OF_STEP,
  "bad-message": OUT_OF_STEP,
  unauthorized: "It is incomplete, or the GM has withdrawn it. Ask for a new link.",
  "too-frequent": "That was too quick for the server. Wait a moment, and try again.",
  unavailable: "The server is busy. If the log does not show it done, try again.",
  internal: "Something went wrong on the server. Its log says where.",
};

export type Fault = { place: string; reason: string };
type Refusal = { code: string; reason: string; faults?: Fault[] };

const asSentence = (text: string) => capital(/[.?!]$/.test(text) ? text : `${text}.`);

/** A place's last key is the label that people saw. */
function wordFault({ place, reason }: Fault) {
  const label = words(
    place
      .split(".")
      .at(-1)
      ?.replace(/\[\d+\]/g, "") ?? "",
  );
  return asSentence(label ? `${label}: ${reason}` : reason);
}

/** A refusal as a sentence. */
export function sentenceOf({ code, reason, faults }: Refusal) {
  return lookUp(FOR_PEOPLE, code) ?? (faults?.map(wordFault).join(" ") || asSentence(reason));
}
