import { lookUp } from "../../shared/records";
import { Emblem } from "../Emblem";
import type { Scene } from "./cursor";
import type { Carried } from "./dragging";
import { type Box, boxAt, holds, middle, pathOf } from "./geometry";
import { into } from "./Token";

function Outline({ box: [x, y, right, bottom], kind }: { box: Box; kind: string }) {
  return <rect class={kind} x={x} y={y} width={right - x} height={bottom - y} rx={0.08} />;
}

function Ghost({ place, to }: Carried) {
  const box = boxAt(to, place.width);
  return (
    <g class="ghost">
      <path class="way" d={pathOf([[...middle(place.spot), ...middle(box)]])} />
      <Outline box={box} kind="landing" />
      <g transform={into(box)}>
        <Emblem entry={place.entry} />
      </g>
    </g>
  );
}

/** The keyboard's cursor, and the token that is being moved. */
export function Hand({ cursor, carried, places, props }: Scene) {
  const { at, token, door } = cursor.value ?? {};
  const ends = lookUp(props.map.doors, door)?.at;
  const place = places.find((each) => each.id === token && at && holds(each.space, at));
  const box = ends
    ? boxAt([middle(ends)[0] - 0.4, middle(ends)[1] - 0.4], 0.8)
    : (place?.spot ?? (at && boxAt(at)));
  return (
    <g class="hand">
      {carried.value && <Ghost {...carried.value} />}
      {box && <Outline box={box} kind="caret-edge" />}
      {box && <Outline box={box} kind="caret" />}
    </g>
  );
}
