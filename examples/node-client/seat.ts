// One seat at a table of `vambrace serve`. It needs no package.

import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";

export class Refused extends Error {
  constructor({ code, reason }) {
    super(reason);
    this.code = code;
  }
}

/** Resolves to the fight's id, and the tokens `gm` and `players`. */
export async function createFight(server, serviceKey, scenario) {
  const response = await fetch(`${server}/v1/fights`, {
    method: "POST",
    headers: { Authorization: `Bearer ${serviceKey}`, "Content-Type": "application/json" },
    body: JSON.stringify({ scenario }),
  });
  const body = await response.json();
  if (!response.ok) throw new Refused(body);
  return body;
}

/** Emits `event` once for each event that the seat may see, then `view`; and `close`. */
export class Seat extends EventEmitter {
  cursor = 0;
  view = null;
  #url;
  #token;
  #socket;
  #unanswered = new Map();

  constructor(server, fight, token) {
    super();
    this.#url = `${server.replace(/^http/, "ws")}/v1/fights/${fight}/socket`;
    this.#token = token;
  }

  /** Call it again after `close`: it catches up, and repeats the requests that had no answer. */
  connect() {
    return new Promise((resolve, reject) => {
      const socket = (this.#socket = new WebSocket(this.#url));
      socket.onopen = () => {
        socket.send(JSON.stringify({ type: "hello", token: this.#token, cursor: this.cursor }));
        for (const { text } of this.#unanswered.values()) socket.send(text);
      };
      socket.onerror = () => reject(new Error(`cannot reach ${this.#url}`));
      socket.onclose = ({ code }) => {
        reject(new Error(`the socket closed with ${code}`));
        this.emit("close", code);
      };
      socket.onmessage = ({ data }) => {
        const message = JSON.parse(data);
        if (message.type === "welcome" || message.type === "update") {
          this.#hear(message);
          resolve(this);
        } else if (message.ref === null) {
          reject(new Refused(message));
        } else {
          this.#settle(message);
        }
      };
    });
  }

  close() {
    this.#socket.close();
  }

  /** The id makes it safe to repeat. */
  submit(command) {
    return this.#request({ type: "command", command: { id: randomUUID(), ...command } });
  }

  async options(combatant) {
    return (await this.#request({ type: "options", combatant })).options;
  }

  #request(message) {
    const ref = randomUUID();
    const text = JSON.stringify({ ...message, ref });
    return new Promise((resolve, reject) => {
      this.#unanswered.set(ref, { text, resolve, reject });
      if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
    });
  }

  #settle(message) {
    const { resolve, reject } = this.#unanswered.get(message.ref);
    this.#unanswered.delete(message.ref);
    if (message.type === "error") reject(new Refused(message));
    else resolve(message);
  }

  #hear({ events, revision, view }) {
    this.cursor = revision;
    this.view = view;
    for (const event of events) this.emit("event", event);
    this.emit("view", view);
  }
}
