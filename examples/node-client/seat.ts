// One seat at a table of `vambrace serve`. It needs no package to run, in Node or in a browser.

import { viewAfter } from "./changes.js";
import type { Command, FightEvent, Option, Rejection, Schemas } from "./types.js";
import type { ServerMessage, Update, View } from "./types.js";

/** After this close code, the same hello would fail again. */
const REFUSED = 1008;
const MAX_FRAME_BYTES = 2 ** 20;
const FIRST_WAIT_MS = 100;
const LONGEST_WAIT_MS = 10_000;

export class Refused extends Error {
  constructor(readonly rejection: Rejection) {
    super(rejection.reason);
  }
}

export async function createFight(
  server: string,
  serviceKey: string,
  fight: Schemas["NewFight"],
): Promise<Schemas["Created"]> {
  const response = await fetch(`${server}/v1/fights`, {
    method: "POST",
    headers: { Authorization: `Bearer ${serviceKey}`, "Content-Type": "application/json" },
    body: JSON.stringify(fight),
  });
  if (!response.ok) throw new Refused(await response.json());
  return response.json();
}

export interface Listeners {
  /** Called once for each event that the seat may see, in order, however often the line drops. */
  event?(event: FightEvent): void;
  view?(view: View): void;
  /** The connection is lost, and the seat will try again. */
  dropped?(): void;
  /** The seat was closed or refused, and will not try again. */
  ended?(why: Error): void;
}

interface Waiter<T> {
  resolve(value: T): void;
  reject(why: Error): void;
}

/** It connects at once. After a drop it catches up, and repeats the requests with no answer. */
export class Seat {
  #cursor = 0;
  #view?: View;
  #socket?: WebSocket;
  #ended?: Error;
  #wait = FIRST_WAIT_MS;
  #retry?: ReturnType<typeof setTimeout>;
  #waiting: Waiter<void>[] = [];
  readonly #unanswered = new Map<string, Waiter<unknown> & { text: string }>();
  readonly #url: string;
  readonly #token: string;
  readonly #on: Listeners;

  constructor(server: string, fight: string, token: string, on: Listeners = {}) {
    this.#url = `${server.replace(/^http/, "ws")}/v1/fights/${fight}/socket`;
    this.#token = token;
    this.#on = on;
    this.#connect();
  }

  /** The command gets an id, so it applies once even if it is sent again. */
  submit(command: Command | Option): Promise<Schemas["Happened"]> {
    const id = command.id ?? crypto.randomUUID();
    return this.#request({ type: "command", command: { ...command, id } });
  }

  async options(combatant: string): Promise<Option[]> {
    return (await this.#request<Schemas["Offered"]>({ type: "options", combatant })).options;
  }

  /** Waits for a view in which `find` finds something, and gives that. */
  async until<T>(find: (view: View) => T | false | null | undefined): Promise<T> {
    for (;;) {
      if (this.#ended) throw this.#ended;
      const found = this.#view && find(this.#view);
      if (found !== false && found !== null && found !== undefined) return found;
      await new Promise<void>((resolve, reject) => this.#waiting.push({ resolve, reject }));
    }
  }

  /** Gives up this connection for a new one, as when a laptop wakes. */
  reconnect(): void {
    if (this.#ended) return;
    this.#hangUp();
    // At random, so that a restarted server's clients do not all come at once.
    this.#retry = setTimeout(() => this.#connect(), this.#wait * (1 + Math.random()));
    this.#wait = Math.min(2 * this.#wait, LONGEST_WAIT_MS);
    this.#on.dropped?.();
  }

  close(why = new Error("the seat is closed")): void {
    if (this.#ended) return;
    this.#ended = why;
    this.#hangUp();
    for (const each of [...this.#waiting, ...this.#unanswered.values()]) each.reject(why);
    this.#on.ended?.(why);
  }

  #connect(): void {
    const socket = (this.#socket = new WebSocket(this.#url));
    let refusal: Refused | undefined;
    socket.onopen = () => {
      const hello = { type: "hello", token: this.#token, cursor: this.#cursor, changes: true };
      socket.send(JSON.stringify(hello));
      for (const { text } of this.#unanswered.values()) socket.send(text);
    };
    // Node tells of a connection that never opened by `error` alone.
    socket.onerror = () => this.reconnect();
    socket.onclose = ({ code }) => (code === REFUSED ? this.close(refusal) : this.reconnect());
    socket.onmessage = ({ data }) => {
      const message: ServerMessage = JSON.parse(data);
      if (message.type === "welcome") this.#hear(message);
      else if (message.type === "update") {
        this.#hear({ ...message, view: viewAfter(this.#view as View, message.changes) });
      } else if (message.type === "result") this.#take(message.ref)?.resolve(message);
      else if (message.ref === null) {
        refusal = new Refused(message);
        // An unreadable request has no `ref`, but answers come in order: it is the oldest.
        const [oldest] = this.#unanswered.keys();
        const unreadable = ["too-large", "too-deep", "bad-message"].includes(message.code);
        if (oldest && unreadable) this.#take(oldest)?.reject(refusal);
      }
      // The command may or may not stand, and only sending it again tells.
      else if (message.code === "unavailable") this.reconnect();
      else this.#take(message.ref)?.reject(new Refused(message));
    };
  }

  #hangUp(): void {
    clearTimeout(this.#retry);
    const socket = this.#socket;
    this.#socket = undefined;
    if (!socket) return;
    socket.onopen = socket.onerror = socket.onclose = socket.onmessage = null;
    socket.close();
  }

  #request<T>(message: object): Promise<T> {
    if (this.#ended) return Promise.reject(this.#ended);
    const ref = crypto.randomUUID();
    const text = JSON.stringify({ ...message, ref });
    // The server would close the socket for it, each time that it was sent again.
    if (new Blob([text]).size > MAX_FRAME_BYTES) {
      return Promise.reject(new Refused({ code: "too-large", reason: "the message is over 1 MiB" }));
    }
    return new Promise((resolve, reject) => {
      this.#unanswered.set(ref, { text, resolve, reject });
      if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
    });
  }

  #take(ref: string): Waiter<unknown> | undefined {
    const request = this.#unanswered.get(ref);
    this.#unanswered.delete(ref);
    return request;
  }

  #hear({ events, revision, view }: Update): void {
    this.#cursor = revision;
    this.#view = view;
    this.#wait = FIRST_WAIT_MS;
    for (const event of events) this.#on.event?.(event);
    this.#on.view?.(view);
    for (const each of this.#waiting.splice(0)) each.resolve();
  }
}
