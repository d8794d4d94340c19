import { Card } from "../shared/Card";
import { lookUp } from "../shared/records";
import { whole } from "../shared/text";
import type { OddsData } from "../types";
import { Table } from "./Table";

/** In how many fights each rule fired. The base game's rules are many, so they are folded away. */
export function Firing({ simulation, against, house_rules }: OddsData) {
  const { fired = {}, fired_against, unused } = simulation;
  const isUnused = (rule: string) => Number(unused?.includes(rule));
  const compared = (simulation.compared ?? []).toSorted((a, b) => isUnused(a) - isUnused(b));
  const times = (rule: string) => lookUp(fired, rule) ?? 0;
  const rest = Object.keys(fired)
    .filter((rule) => !compared.includes(rule))
    .sort((a, b) => times(b) - times(a));
  const listed = rest.filter((rule) => house_rules.includes(rule) && times(rule));
  const others = rest.filter((rule) => !listed.includes(rule));
  const list = (rules: string[]) => (
    <ul class="counts">
      {rules.map((rule) => (
        <li key={rule}>
          <code>{rule}</code> <b>{whole(times(rule))}</b>
        </li>
      ))}
    </ul>
  );
  return (
    <Card kind="firing" title="Fights in which each rule fired">
      {fired_against && compared.length > 0 && (
        <Table label="The rules compared" headings={["Rule compared", "These rules", against]}>
          {compared.map((rule) => (
            <tr key={rule}>
              <th scope="row">
                <code>{rule}</code> {unused?.includes(rule) && <b>unused</b>}
              </th>
              {[lookUp(fired, rule), lookUp(fired_against, rule)].map((count, index) => (
                <td key={index ? "other" : "own"}>{count === undefined ? "off" : whole(count)}</td>
              ))}
            </tr>
          ))}
        </Table>
      )}
      {listed.length > 0 && <h3>House rules and features</h3>}
      {listed.length > 0 && list(listed)}
      <details>
        <summary>The base game's rules, and those that no event named ({others.length})</summary>
        {list(others)}
      </details>
    </Card>
  );
}
