// The commands that this fight's rules accept.

import { signal } from "@preact/signals";
import { ask } from "./requests";
import type { Schema } from "./schema";

export type Form = { action: boolean; schema: Schema };
type Catalog = { commands: Record<string, Form>; common: Schema; names: Record<string, string[]> };

export const catalog = signal<Catalog>();
export const catalogTrouble = signal("");

/** The rules can change in play, so it is loaded again whenever it is opened. */
export async function loadCatalog() {
  const { given, refusal } = await ask<Catalog>("forms");
  if (given) catalog.value = given;
  catalogTrouble.value = refusal?.reason ?? "";
}
