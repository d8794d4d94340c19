// How the user last pressed something, to tell a double click from two, and a tap from a click.

/** A key has no place: its spot is the control that it is pressed `on`. */
export type Press = { x: number; y: number; by: string; on?: EventTarget | null };

/** The two taps of a double one land within this many pixels. */
const SLOP = 24;

export let lastPress: Press = { x: 0, y: 0, by: "keyboard" };

function note(press: Press) {
  lastPress = press;
}

addEventListener(
  "pointerdown",
  ({ clientX, clientY, pointerType }) => note({ x: clientX, y: clientY, by: pointerType }),
  true,
);
addEventListener("keydown", ({ target }) => note({ x: 0, y: 0, by: "keyboard", on: target }), true);

export const isSameSpot = (one: Press, other: Press) =>
  one.by === other.by && one.on === other.on && Math.hypot(one.x - other.x, one.y - other.y) < SLOP;

let lastShift: { press: Press; until: number } | undefined;

/** The last press has moved things, so the second click of a double one would land on something else. */
export function noteShift(lasting: number) {
  lastShift = { press: lastPress, until: performance.now() + lasting };
}

export const isEcho = () =>
  !!lastShift &&
  lastPress.by !== "keyboard" &&
  isSameSpot(lastShift.press, lastPress) &&
  performance.now() < lastShift.until;
