// The commands that this fight's rules accept.

import { signal } from "@preact/signals";
import { sentenceOf } from "../../shared/errors";
import { revision } from "../state/fight";
import { ask } from "./requests";
import type { Schema } from "./schema";

export type Form = { action: boolean; schema: Schema };
type Catalog = { commands: Record<string, Form>; common: Schema; names: Record<string, string[]> };

export const catalog = signal<Catalog>();
export const catalogTrouble = signal("");

let loadedAt: number | undefined;

/** Any step may change the rules, so it is loaded again if the fight has moved on. */
export async function loadCatalog() {
  if (loadedAt === revision.peek()) return;
  loadedAt = revision.peek();
  const { given, refusal } = await ask<Catalog>("forms");
  if (given) catalog.value = given;
  else loadedAt = undefined;
  catalogTrouble.value = refusal ? sentenceOf(refusal) : "";
}
