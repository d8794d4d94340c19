export const words = (name: unknown) => String(name).replace(/[-_]/g, " ");

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const signed = (number: number) => (number < 0 ? `−${-number}` : `+${number}`);

export const count = (number: number, noun: string) =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
