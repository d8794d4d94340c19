// The address's fragment says what is open, and follows the timeline.

import { signal } from "@preact/signals";

/** Browsers limit how often the address may change, so it follows a drag only once that rests. */
const REST = 150;

const read = () => new URLSearchParams(location.hash.slice(1));

/** Where the reader last went, by a link or by the browser's history. */
export const address = signal(read());
let timer: number | undefined;

addEventListener("popstate", () => clearTimeout(timer));
addEventListener("hashchange", () => {
  address.value = read();
});

export const linkTo = (parts: Record<string, string | number>) =>
  `#${new URLSearchParams(Object.entries(parts).map(([key, value]) => [key, String(value)]))}`;

/** Returns how to call it off. */
export function showInAddress(link: string) {
  const own = setTimeout(() => history.replaceState(null, "", link), REST);
  timer = own;
  return () => clearTimeout(own);
}

export function numberIn(parts: URLSearchParams, name: string) {
  const number = Number.parseInt(parts.get(name) ?? "", 10);
  return Number.isNaN(number) ? undefined : number;
}
