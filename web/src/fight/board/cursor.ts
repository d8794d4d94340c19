// The keyboard's place on the map, and what its keys do.

import type { Signal } from "@preact/signals";
import { lookUp } from "../../shared/records";
import type { BattleMap, Square } from "../../types";
import type { Camera } from "./camera";
import { type Carried, canMove, putDown } from "./dragging";
import { boxAt, holds, keepOn, middle, type Point, squareAt } from "./geometry";
import type { Place } from "./places";
import type { BoardProps } from "./props";

/** A square, and the token or the door there that it has singled out. */
export type Cursor = { at: Square; token?: string; door?: string };

export type Scene = {
  props: BoardProps & { map: BattleMap };
  places: Place[];
  camera: Camera;
  cursor: Signal<Cursor | undefined>;
  carried: Signal<Carried | undefined>;
};

export const ZOOM_STEP = 1.4;
const LONG_STRIDE = 5;
const ARROWS: Record<string, Point> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};

/** The tokens on the cursor's square, beginning with the one that Enter would pick. */
export function tokensAt({ at, token }: Cursor, places: Place[]) {
  const here = places.filter(({ space }) => holds(space, at)).reverse();
  return here.sort((a, b) => Number(b.id === token) - Number(a.id === token));
}

export function startingCursor({ props: { view, selected, own = [] }, places }: Scene): Cursor {
  const ids = [...own.filter((id) => id === view.turn), selected, view.turn, ...own];
  const place = ids.map((id) => places.find((each) => each.id === id)).find(Boolean) ?? places[0];
  return place ? { at: place.at, token: place.id } : { at: [0, 0] };
}

function moveTo({ cursor, carried, camera, props }: Scene, next: Cursor) {
  const held = carried.value;
  const at = keepOn(props.map, next.at, held?.place.width);
  cursor.value = { ...next, at };
  if (held) carried.value = { ...held, to: at };
  camera.reveal(boxAt(at));
}

/** The one after `index`, or before it, going round. */
const neighbour = <T>(all: T[], index: number, back: boolean) =>
  all.at(back ? Math.max(index, 0) - 1 : (index + 1) % all.length);

function nextToken(scene: Scene, from: Cursor, back: boolean) {
  const inOrder = scene.places.toSorted((a, b) => a.at[1] - b.at[1] || a.at[0] - b.at[0]);
  const [current] = tokensAt(from, scene.places);
  const next = neighbour(inOrder, current ? inOrder.indexOf(current) : -1, back);
  if (next) moveTo(scene, { at: next.at, token: next.id });
}

function nextDoor(scene: Scene, from: Cursor, back: boolean) {
  const doors = Object.entries(scene.props.map.doors);
  const index = doors.findIndex(([name]) => name === from.door);
  const next = neighbour(doors, index, back);
  if (next) moveTo(scene, { at: squareAt(middle(next[1].at)), door: next[0] });
}

function choose({ props, places, carried }: Scene, cursor: Cursor, squareOnly: boolean) {
  const [token] = tokensAt(cursor, places);
  if (carried.value) putDown(carried, props);
  else if (squareOnly) props.onSquare?.(cursor.at);
  else if (cursor.door !== undefined && props.onDoor) props.onDoor(cursor.door);
  else if (token && !props.squaresFirst) props.onPick?.(token.id);
  else props.onSquare?.(cursor.at);
}

function pickUp(scene: Scene, cursor: Cursor) {
  const [place] = tokensAt(cursor, scene.places);
  if (!place || !canMove(place.id, scene.props)) return;
  scene.carried.value = { place, to: place.at };
  moveTo(scene, { at: place.at });
}

/** Whether the key was the map's. */
export function pressKey(scene: Scene, event: KeyboardEvent) {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const { camera, carried } = scene;
  const cursor = scene.cursor.value ?? startingCursor(scene);
  const [key, shift] = [event.key.toLowerCase(), event.shiftKey];
  const arrow = lookUp(ARROWS, key);
  if (arrow) {
    const [[x, y], stride] = [cursor.at, shift ? LONG_STRIDE : 1];
    moveTo(scene, { at: [x + arrow[0] * stride, y + arrow[1] * stride] });
  } else if (key === "enter" || key === " ") {
    if (!event.repeat) choose(scene, cursor, shift);
  } else if (key === "t") nextToken(scene, cursor, shift);
  else if (key === "d") nextDoor(scene, cursor, shift);
  else if (key === "m") pickUp(scene, cursor);
  else if (key === "escape" && carried.value) carried.value = undefined;
  else if (key === "+" || key === "=") camera.zoomBy(ZOOM_STEP, middle(boxAt(cursor.at)));
  else if (key === "-") camera.zoomBy(1 / ZOOM_STEP, middle(boxAt(cursor.at)));
  else if (key === "0") camera.fit();
  else return false;
  return true;
}
