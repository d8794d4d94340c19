// Writing on the map. It keeps its size on the screen at any zoom.

import type { BattleMap } from "../../types";
import type { Camera } from "./camera";
import { zoneBox } from "./Ground";
import { middle } from "./geometry";
import type { Place } from "./places";
import type { BoardProps } from "./props";
import { heightWords, rolesOf, type Zone, zoneWords } from "./wording";

/** In pixels: a letter's usual width, a line's height, and the gap to an edge. */
const [LETTER, LINE, INSET] = [6.6, 13, 4];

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
  const upright = height > width && text.length * LETTER > width - INSET;
  const [along, across] = upright ? [height, width] : [width, height];
  const lines = wrapped(text, Math.floor((along - INSET) / LETTER), Math.floor(across / LINE));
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

type Props = { places: Place[]; camera: Camera; props: BoardProps };

/** The names of those who matter now, and the height of any who is off the floor. */
export function TokenLabels({ places, camera, props }: Props) {
  const shrink = `scale(${1 / camera.scale.value})`;
  return places.map(({ id, entry, spot }) => {
    const { acting, selected, target } = rolesOf(id, props);
    const named = acting || selected || (target && props.targets?.length === 1);
    if (!named && !entry.elevation) return null;
    const lines = named ? wrapped(entry.name, 18, 1) : [];
    if (entry.elevation) lines.push(heightWords(entry.elevation));
    // On the last row there is no room below.
    const above = spot[3] > (props.view.map?.height ?? 0) - 0.5;
    const place = `translate(${middle(spot)[0]} ${above ? spot[1] - (acting ? 0.25 : 0) : spot[3]})`;
    return (
      <text key={id} class="nameplate" transform={`${place} ${shrink}`}>
        {lines.map((line, index) => (
          <tspan
            key={line}
            x={0}
            y={above ? (index + 1 - lines.length) * LINE - INSET : (index + 1) * LINE}
          >
            {line}
          </tspan>
        ))}
      </text>
    );
  });
}
