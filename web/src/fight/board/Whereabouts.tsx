import { useLegend } from "../legend";
import { type Scene, tokensAt } from "./cursor";
import { zoneBox } from "./Ground";
import { holds, middle, same } from "./geometry";
import { combatantWords, doorWords, listed, rolesOf, zoneWords } from "./wording";

/** Says what is under the keyboard's cursor. */
export function Whereabouts({ props, places, cursor, carried }: Scene) {
  const legend = useLegend();

  function sentences() {
    if (!cursor.value) return [];
    const { at, door: singled } = cursor.value;
    const { zones, doors, dropped } = props.map;
    const beside = ([x, y]: [number, number]) =>
      Math.hypot(x - at[0] - 0.5, y - at[1] - 0.5) < 0.75;
    const mark = props.marked?.findLast((each) => same(each.at, at));
    return [
      carried.value && `Moving ${carried.value.place.entry.name}`,
      `Square ${at.join(", ")}`,
      ...Object.entries(doors)
        .filter(([name, door]) => (singled ? name === singled : beside(middle(door.at))))
        .map(([name, door]) => doorWords(name, door)),
      ...tokensAt(cursor.value, places).map(({ id, entry }) =>
        combatantWords(legend, entry, rolesOf(id, props)),
      ),
      mark && (mark.title ?? "Marked"),
      ...Object.values(zones)
        .filter((zone) => holds(zoneBox(zone), at))
        .map((zone) => listed([zone.solid && "solid", zoneWords(zone)])),
      ...dropped.filter((each) => same(each.position, at)).map((each) => `Dropped ${each.weapon}`),
    ];
  }

  return (
    <p class="whereabouts" aria-live="polite" aria-atomic="true">
      {sentences().filter(Boolean).join(" · ")}
    </p>
  );
}
