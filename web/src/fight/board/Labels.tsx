// Writing on the map. It keeps its size on the screen at any zoom.

import type { BattleMap } from "../../types";
import type { Camera } from "./camera";
import { zoneBox } from "./Ground";
import { type Box, contains, middle, overlap, type Point } from "./geometry";
import type { Place } from "./places";
import type { BoardProps } from "./props";
import { heightWords, rolesOf, type Zone, zoneWords } from "./wording";

/** In pixels: a letter's usual width, a line's height, and the gap to an edge. */
const [LETTER, LINE, INSET] = [7, 13, 4];
/** In squares: the room for the pointer over whoever acts, and the gap beside a token. */
const [POINTER, GAP] = [0.25, 0.1];
const LONGEST_NAME = 18;

/** The text in lines of so many letters, cut short where it has no room. */
function wrapped(text: string, letters: number, most: number) {
  if (letters < 3) return [];
  const lines = text.match(new RegExp(`\\S.{0,${letters - 1}}(?=\\s|$)|\\S+`, "gu")) ?? [];
  return lines.slice(0, most).map((line, index) => {
    const cut = line.length > letters || (index === most - 1 && lines.length > most);
    return cut ? `${line.slice(0, letters - 1)}…` : line;
  });
}

function ZoneLabel({ zone, scale }: { zone: Zone; scale: number }) {
  const [left, top, right, bottom] = zoneBox(zone);
  const [width, height] = [(right - left) * scale, (bottom - top) * scale];
  const text = zoneWords(zone);
  const within = (along: number, across: number) =>
    wrapped(text, Math.floor((along - INSET) / LETTER), Math.floor(across / LINE));
  const level = within(width, height);
  const upright = height > width && level.join(" ") !== text;
  const lines = upright ? within(height, width) : level;
  const corner = upright ? `translate(${right} ${top}) rotate(90)` : `translate(${left} ${top})`;
  return (
    <text class="zone-label" transform={`${corner} scale(${1 / scale})`}>
      {lines.map((line, index) => (
        <tspan key={line} x={INSET} y={(index + 1) * LINE}>{`${line} `}</tspan>
      ))}
    </text>
  );
}

export function ZoneLabels({ zones, camera }: Pick<BattleMap, "zones"> & { camera: Camera }) {
  return Object.entries(zones)
    .filter(([, zone]) => zoneWords(zone))
    .map(([name, zone]) => <ZoneLabel key={name} zone={zone} scale={camera.scale.value} />);
}

/** Where a label of this size goes: below its token, or else on a side where it hides no other. */
function roomBeside(
  [left, top, right, bottom]: Box,
  [width, height]: Point,
  isFree: (box: Box) => boolean,
) {
  const [x, y] = middle([left, top, right, bottom]);
  const corners: Point[] = [
    [x - width / 2, bottom],
    [x - width / 2, top - height - POINTER],
    [right + GAP, y - height / 2],
    [left - width - GAP, y - height / 2],
  ];
  return corners.map(([x, y]): Box => [x, y, x + width, y + height]).find(isFree);
}

type Props = { places: Place[]; camera: Camera; props: BoardProps & { map: BattleMap } };

/** The height of any who is off the floor and, where there is room, the names that matter now. */
export function TokenLabels({ places, camera, props }: Props) {
  const scale = camera.scale.value;
  const taken = places.map(({ spot }) => spot);
  const isFree = (box: Box) =>
    contains([0, 0, props.map.width, props.map.height], box) &&
    !taken.some((each) => overlap(each, box));

  return places.map(({ id, entry, spot }) => {
    const { acting, selected, target } = rolesOf(id, props);
    const height = entry.elevation ? [heightWords(entry.elevation)] : [];
    const wanted = [
      ...(acting || selected || target ? wrapped(entry.name, LONGEST_NAME, 1) : []),
      ...height,
    ];
    if (!wanted.length) return null;
    const letters = Math.max(...wanted.map((line) => line.length));
    const room = roomBeside(
      spot,
      [(letters * LETTER) / scale, (wanted.length * LINE) / scale],
      isFree,
    );
    if (room) taken.push(room);
    const [x, y] = room
      ? [middle(room)[0], room[1]]
      : [middle(spot)[0], spot[3] - LINE / 2 / scale];
    return (
      <text key={id} class="nameplate" transform={`translate(${x} ${y}) scale(${1 / scale})`}>
        {(room ? wanted : height).map((line, index) => (
          <tspan key={line} x={0} y={(index + 1) * LINE - 1}>
            {line}
          </tspan>
        ))}
      </text>
    );
  });
}
