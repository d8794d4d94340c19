// One socket to the server, which is opened again whenever it closes.

import { viewAfter } from "../../fight/changes";
import { sentenceOf } from "../../shared/errors";
import type { Ground, Legend, Line, Rejection, View, WordedPrompt } from "../../types";
import { routes, token } from "./routes";

const REFUSED = 1008;
const FIRST_WAIT = 250;
const LONGEST_WAIT = 5000;
const WANTED = { changes: true, events: false, lines: true, ground: true };

export type Update = {
  view: View;
  revision: number;
  lines: Line[];
  ground: Ground;
  question?: WordedPrompt;
  /** Sent whenever the rules have changed it. */
  legend?: Legend;
  names?: Record<string, string>;
  /** A player's own combatants. */
  own?: string[];
};
type Welcome = Update & { player: string | null; name: string; legend: Legend };
export type Answer<Result> = ({ type: "result" } & Result) | ({ type: "error" } & Rejection);

type Listener = {
  welcome(message: Welcome): void;
  update(message: Update): void;
  /** `why` is given if the server will not have this seat. */
  closed(why?: string): void;
};

/** The player for whom a GM stands in. */
const standIn = new URLSearchParams(location.search).get("as");

/** A request that has no answer yet is sent again after a drop. */
export function connect(listener: Listener) {
  const address = new URL("socket", routes.href.replace("http", "ws"));
  const waiting = new Map<number, { text: string; resolve(answer: never): void }>();
  let ready: WebSocket | undefined;
  let cursor = 0;
  let wait = FIRST_WAIT;
  let lastRef = 0;

  function open() {
    const socket = new WebSocket(address);
    let farewell = "";
    let view: View;
    socket.onopen = () =>
      socket.send(JSON.stringify({ type: "hello", token, cursor, as: standIn, ...WANTED }));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type === "welcome") {
        [ready, wait, cursor] = [socket, FIRST_WAIT, message.revision];
        view = message.view;
        listener.welcome(message);
        for (const { text } of waiting.values()) socket.send(text);
      } else if (message.type === "update") {
        cursor = message.revision;
        view = viewAfter(view, message.changes);
        listener.update({ ...message, view });
      } else if (waiting.has(message.ref)) {
        waiting.get(message.ref)?.resolve(message as never);
        waiting.delete(message.ref);
      } else farewell = sentenceOf(message);
    };
    socket.onclose = ({ code }) => {
      ready = undefined;
      wait = Math.min(LONGEST_WAIT, wait * 2);
      listener.closed(code === REFUSED ? farewell : undefined);
      if (code !== REFUSED) setTimeout(open, wait);
    };
  }

  open();
  return <Result = object>(message: object) =>
    new Promise<Answer<Result>>((resolve) => {
      const text = JSON.stringify({ ...message, ref: ++lastRef });
      waiting.set(lastRef, { text, resolve });
      ready?.send(text);
    });
}
