import { Card } from "../shared/Card";
import { lookUp } from "../shared/records";
import { capital, words } from "../shared/text";
import type { Estimate, Measure as Numbers } from "../types";
import { decimal, type MeasureName, type Ruleset } from "./estimates";
import { Figure } from "./Figure";
import { Histogram } from "./Histogram";
import { Table } from "./Table";

type Props = { name: MeasureName; rulesets: Ruleset[]; fights: number };

/** A number of each fight: its mean, what each side suffered of it, and its distribution. */
export function Measure({ name, rulesets, fights }: Props) {
  const isDifference = rulesets[0]?.kind === "gap";
  const title = isDifference
    ? `Difference in ${words(name)}`
    : `${capital(words(name))} in a fight`;
  const sides = new Set(rulesets.flatMap(({ odds }) => Object.keys(odds[name].by_side)));
  const row = (label: string, pick: (numbers: Numbers) => Estimate | undefined) => (
    <tr key={label}>
      <th scope="row">{label}</th>
      {rulesets.map(({ kind, odds }) => (
        <td key={kind}>
          <Figure estimate={pick(odds[name])} format={decimal} isDifference={isDifference} />
        </td>
      ))}
    </tr>
  );
  return (
    <Card kind={name} title={title}>
      <Histogram
        title={title}
        series={rulesets.map(({ kind, odds }) => ({ kind, bars: odds[name].histogram }))}
        fights={fights}
      />
      <Table label={title} headings={["Mean", ...rulesets.map(({ label }) => label)]}>
        {row("In all", (numbers) => numbers.mean)}
        {[...sides].map((side) =>
          row(`Suffered by ${side}`, (numbers) => lookUp(numbers.by_side, side)),
        )}
      </Table>
    </Card>
  );
}
