// Dragging a token by mouse or touch.

import type { Signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { BattleMap, Square } from "../../types";
import { type Camera, SLIP } from "./camera";
import { boxAt, isOn, keepOn, type Point, same, squareAt } from "./geometry";
import type { Place } from "./places";
import type { BoardProps } from "./props";

/** A token in hand, and the square that it would be put down on. */
export type Carried = { place: Place; to: Square };
type Press = { place: Place; pointer: number; pixel: Point; square: Square };

export const canMove = (id: string, { canDrag, onDrop, squaresFirst }: BoardProps) =>
  Boolean(onDrop && !squaresFirst && canDrag?.(id));

export function putDown(carried: Signal<Carried | undefined>, props: BoardProps) {
  const held = carried.value;
  carried.value = undefined;
  if (held && !same(held.to, held.place.at) && canMove(held.place.id, props)) {
    props.onDrop?.(held.place.id, held.to);
  }
}

/** The name in `data-KEY` of the thing that an event is on. */
export const nameUnder = ({ target }: Event, key: string) =>
  (target instanceof Element && target.closest(`[data-${key}]`)?.getAttribute(`data-${key}`)) ||
  undefined;

export function useDragging(
  camera: Camera,
  places: Place[],
  carried: Signal<Carried | undefined>,
  props: BoardProps & { map: BattleMap },
) {
  const press = useRef<Press | undefined>(undefined);
  const dragged = useRef(false);

  function cancel() {
    press.current = undefined;
    carried.value = undefined;
  }

  function onPointerDown(event: PointerEvent) {
    cancel();
    dragged.current = false;
    const id = nameUnder(event, "id");
    const place = places.find((each) => each.id === id);
    if (!place || !event.isPrimary || event.button || !canMove(place.id, props)) return;
    const square = squareAt(camera.pointAt(event));
    press.current = { place, pointer: event.pointerId, pixel: [event.x, event.y], square };
  }

  function onPointerMove(event: PointerEvent & { currentTarget: Element }) {
    if (press.current?.pointer !== event.pointerId || !event.buttons) return;
    const { place, pixel, square } = press.current;
    const slip = event.pointerType === "touch" ? 3 * SLIP : SLIP;
    if (!dragged.current && Math.hypot(event.x - pixel[0], event.y - pixel[1]) <= slip) return;
    dragged.current = true;
    event.currentTarget.setPointerCapture(event.pointerId);
    const [x, y] = squareAt(camera.pointAt(event));
    const width = place.width;
    const to = keepOn(props.map, [place.at[0] + x - square[0], place.at[1] + y - square[1]], width);
    if (carried.value && same(carried.value.to, to)) return;
    carried.value = { place, to };
    camera.reveal(boxAt(to, width));
  }

  /** A token that is let go off the map stays where it was. */
  function onPointerUp(event: PointerEvent) {
    if (isOn(props.map, camera.pointAt(event))) putDown(carried, props);
    cancel();
  }

  /** Else the browser takes a quick drag for a fling, and spends the next tap on stopping it. */
  function onTouchMove(event: TouchEvent) {
    if (dragged.current) event.preventDefault();
  }

  function onClickCapture(event: MouseEvent) {
    if (dragged.current) event.stopPropagation();
    dragged.current = false;
  }

  return {
    onPointerDown,
    onPointerMove,
    onPointerUp,
    onPointerCancel: cancel,
    onTouchMove,
    onClickCapture,
  };
}
