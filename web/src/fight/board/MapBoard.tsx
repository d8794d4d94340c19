import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { BattleMap } from "../../types";
import { useLegend } from "../legend";
import { Camera } from "./camera";
import { type Cursor, pressKey, type Scene, startingCursor } from "./cursor";
import { type Carried, canMove, nameUnder, useDragging } from "./dragging";
import { Doors, Dropped, Squares, ZoneTips } from "./Fittings";
import { useFollowing } from "./following";
import { Ground } from "./Ground";
import { boxAt, isOn, squareAt } from "./geometry";
import { Hand } from "./Hand";
import { TokenLabels, ZoneLabels } from "./Labels";
import { LastStep } from "./LastStep";
import { MapFoot } from "./MapFoot";
import { placesOf } from "./places";
import type { BoardProps } from "./props";
import { Shade } from "./Shade";
import { Token } from "./Token";
import { rolesOf } from "./wording";
import "./map.css";

type LayerProps = { kind: string; camera: Camera; children: ComponentChildren };

/** A drawing in units of one square. A pan changes its transform alone. */
function Layer({ kind, camera, children }: LayerProps) {
  return (
    <svg class={kind} aria-hidden="true">
      <g transform={camera.transform}>{children}</g>
    </svg>
  );
}

export function MapBoard(props: BoardProps & { map: BattleMap }) {
  const { map, view, picture, seen, marked, squaresFirst, onDoor } = props;
  const places = placesOf(view, useLegend());
  const camera = useMemo(() => new Camera(map.width, map.height), []);
  const cursor = useSignal<Cursor | undefined>(undefined);
  const carried = useSignal<Carried | undefined>(undefined);
  const scene: Scene = { props, places, camera, cursor, carried };
  const dragging = useDragging(camera, places, carried, props);
  const frame = useRef<HTMLDivElement>(null);
  const keysId = useId();
  useLayoutEffect(() => (frame.current ? camera.attach(frame.current) : undefined), []);
  useFollowing(camera, places, props);

  function onClick(event: MouseEvent) {
    const [id, door] = [nameUnder(event, "id"), nameUnder(event, "door")];
    const point = camera.pointAt(event);
    if (id !== undefined && !squaresFirst) props.onPick?.(id);
    else if (door !== undefined && onDoor && !squaresFirst) onDoor(door);
    else if (isOn(map, point)) props.onSquare?.(squareAt(point));
  }

  function onKeyDown(event: KeyboardEvent) {
    if (!pressKey(scene, event)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function onFocus() {
    cursor.value = startingCursor(scene);
    camera.reveal(boxAt(cursor.value.at));
  }

  function onBlur() {
    cursor.value = undefined;
    carried.value = undefined;
  }

  return (
    <div class="map">
      <div
        ref={frame}
        class={`frame ${squaresFirst ? "squares-first" : ""} ${onDoor ? "with-doors" : ""}`}
        style={{ aspectRatio: `${map.width + 1} / ${map.height + 1}` }}
        role="application"
        aria-label="The map"
        aria-describedby={keysId}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keys itself
        tabIndex={0}
        // A click leaves the focus where it is, so that a replay's arrow keys still step.
        onMouseDownCapture={(event) => event.preventDefault()}
        {...{ onClick, onKeyDown, onFocus, onBlur, ...dragging }}
      >
        <Layer kind="ground" camera={camera}>
          <Ground map={map} picture={picture} />
        </Layer>
        <Layer kind="board" camera={camera}>
          {seen && <Shade map={map} seen={seen} pictured={picture !== undefined} />}
          <ZoneTips zones={map.zones} />
          <ZoneLabels zones={map.zones} camera={camera} />
          <Squares marked={marked} />
          <Doors doors={map.doors} />
          <Dropped dropped={map.dropped} />
          <g>
            {places.map((place) => (
              <Token
                key={place.id}
                place={place}
                roles={rolesOf(place.id, props)}
                draggable={canMove(place.id, props)}
              />
            ))}
          </g>
          <LastStep places={places} props={props} />
          <TokenLabels places={places} camera={camera} props={props} />
          <Hand {...scene} />
        </Layer>
      </div>
      <MapFoot {...scene} keysId={keysId} />
    </div>
  );
}
