// What passes between a client and the server. `npm run build` generates build/api.d.ts.

import type { components } from "./build/api.js";

export type Schemas = components["schemas"];
export type Command = Schemas["Command"];
export type FightEvent = Schemas["Event"];
export type View = Schemas["View"];
export type Option = Schemas["Option"];
export type Rejection = Schemas["Rejection"];

/** It removes what the keys lead to, sets it, or replaces `count` items of that list. */
export type Change =
  | [keys: string[]]
  | [keys: string[], value: unknown]
  | [keys: string[], start: number, count: number, items: unknown[]];

export type Update = Schemas["Happened"] & Schemas["Viewed"];

export type ServerMessage =
  | ({ type: "welcome" } & Update)
  | ({ type: "update"; changes: Change[] } & Schemas["Happened"])
  | { type: "result"; ref: string }
  | ({ type: "error"; ref: string | null } & Rejection);
