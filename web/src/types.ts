// What the engine sends. `make web` generates build/schema.d.ts from its schemas.

import type { Option, View } from "../build/schema";

export type * from "../build/schema";

export type Entry = View["combatants"][string];
export type Piece = Entry["weapons"][string];
export type BattleMap = NonNullable<View["map"]>;
export type OpenPrompt = NonNullable<View["pending"]>;
export type Info = Option["info"];
export type Square = [number, number];
