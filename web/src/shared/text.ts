export const words = (name: unknown) => String(name).replace(/[-_]/g, " ");

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const signed = (number: number) => (number < 0 ? `−${-number}` : `+${number}`);

export const whole = (number: number) => number.toLocaleString("en");

export const count = (number: number, noun: string) =>
  `${whole(number)} ${noun}${number === 1 ? "" : "s"}`;

/** Whether each word of the query is in one of the texts. */
export function matches(query: string, ...texts: (string | undefined)[]) {
  const whole = words(texts.join(" ")).toLowerCase();
  return words(query)
    .toLowerCase()
    .split(/\s+/)
    .every((word) => whole.includes(word));
}
