import { Card } from "../shared/Card";
import { whole, words } from "../shared/text";
import type { Supply } from "../types";
import { excludesZero, percent, type Ruleset, tenths } from "./estimates";
import { Figure } from "./Figure";
import { Table } from "./Table";

const COLUMNS = [
  { key: "dropped", heading: "Drops", format: percent, always: true },
  { key: "died", heading: "Dies", format: percent, always: true },
  { key: "fled", heading: "Flees", format: percent, always: false },
  { key: "surrendered", heading: "Yields", format: percent, always: false },
  { key: "damage_dealt", heading: "Deals", format: tenths, always: true },
  { key: "damage_taken", heading: "Takes", format: tenths, always: true },
] as const;
const UNITS = { ammunition: " rounds", loaded: " loaded", pool: "", uses: "" };

/** A difference lists only what is starred. */
function Left({ supplies, isDifference }: { supplies: Supply[]; isDifference: boolean }) {
  const listed = supplies.filter(({ mean }) => !isDifference || excludesZero(mean));
  return (
    <ul class="supplies">
      {listed.map(({ kind, name, start, mean }) => (
        <li key={`${kind} ${name}`}>
          {words(name)}
          {UNITS[kind]}
          {!isDifference && `, of ${Number(tenths(start))}`}:{" "}
          <Figure estimate={mean} format={tenths} isDifference={isDifference} />
        </li>
      ))}
    </ul>
  );
}

export function Combatants({ ruleset, fights }: { ruleset: Ruleset; fights: number }) {
  const isDifference = ruleset.kind === "gap";
  const title = isDifference ? "Difference for each combatant" : "Each combatant";
  const all = Object.entries(ruleset.odds.combatants ?? {});
  const columns = COLUMNS.filter(
    ({ key, always }) => always || all.some(([, each]) => each[key].value),
  );
  return (
    <Card kind="combatants" title={title}>
      <Table
        label={title}
        headings={["Combatant", ...columns.map(({ heading }) => heading), "Left at the end"]}
      >
        {[...Map.groupBy(all, ([, each]) => each.side).values()].flat().map(([name, each]) => (
          <tr key={name}>
            <th scope="row">
              <b>{name}</b>
              <small>
                {each.side}
                {each.fights < fights && `, in ${whole(each.fights)} of the fights`}
              </small>
            </th>
            {columns.map(({ key, format }) => (
              <td key={key}>
                <Figure estimate={each[key]} format={format} isDifference={isDifference} />
              </td>
            ))}
            <td>
              <Left supplies={each.left} isDifference={isDifference} />
            </td>
          </tr>
        ))}
      </Table>
    </Card>
  );
}
