// How the user last pressed something, to tell a double click from two, and a tap from a click.

export type Press = { x: number; y: number; by: string };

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
addEventListener("keydown", () => note({ x: 0, y: 0, by: "keyboard" }), true);

export const isSameSpot = (one: Press, other: Press) =>
  one.by === other.by && Math.hypot(one.x - other.x, one.y - other.y) < SLOP;
