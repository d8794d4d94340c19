// The map's picture, which is fetched once, and what this seat can see of it.

import { computed, effect, signal } from "@preact/signals";
import type { Ground, Picture } from "../../types";
import { fetchRoute } from "./routes";

const RETRY_WAIT = 3000;

export const ground = signal<Ground>();
export const picture = signal<Picture>();

const name = computed(() => ground.value?.picture);

async function load(signal: AbortSignal) {
  try {
    const reply = await fetchRoute("picture", { signal });
    if (reply.status === 200) picture.value = await reply.json();
    if (reply.status < 500 && reply.status !== 429) return;
  } catch {
    // The server is away. The socket says so.
  }
  if (!signal.aborted) setTimeout(() => load(signal), RETRY_WAIT);
}

effect(() => {
  picture.value = undefined;
  if (!name.value) return;
  const loading = new AbortController();
  load(loading.signal);
  return () => loading.abort();
});
