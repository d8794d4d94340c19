// Answers of the server's that are kept up to date with the view.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { request, view } from "./fight";
import type { Answer } from "./socket";

const RETRY = 1000;
/** These say nothing of the question. */
const PASSING: string[] = ["too-frequent", "unavailable", "internal", "prompt-open"];

/**
 * The answer to the present question. It is asked again with each view, and the last answer stands
 * meanwhile, so that the controls stay in place.
 */
export function keepAsking<Result>(
  question: () => object | undefined,
  isFinal: (result: Result) => boolean = () => true,
): ReadonlySignal<Answer<Result> | undefined> {
  const text = computed(() => JSON.stringify(question()) as string | undefined);
  const last = signal<{ to: string; answer: Answer<Result> }>();
  effect(() => {
    const to = text.value;
    if (!view.value || !to) return;
    let isWanted = true;
    let timer: number | undefined;
    const ask = async () => {
      const answer = await request<Result>(JSON.parse(to));
      if (!isWanted) return;
      last.value = { to, answer };
      const isDone = answer.type === "error" ? !PASSING.includes(answer.code) : isFinal(answer);
      if (!isDone) timer = setTimeout(ask, RETRY);
    };
    void ask();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  });
  return computed(() => (last.value?.to === text.value ? last.value?.answer : undefined));
}
