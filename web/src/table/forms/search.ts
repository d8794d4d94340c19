import { words } from "../../shared/text";

/** Whether each word of the query is in one of the texts. */
export function matches(query: string, ...texts: (string | undefined)[]) {
  const whole = words(texts.join(" ")).toLowerCase();
  return words(query)
    .toLowerCase()
    .split(/\s+/)
    .every((word) => whole.includes(word));
}
