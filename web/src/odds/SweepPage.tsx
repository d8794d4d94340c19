import { Card } from "../shared/Card";
import { Masthead } from "../shared/Masthead";
import { lookUp } from "../shared/records";
import { count } from "../shared/text";
import type { SweepData } from "../types";
import { decimal, percent } from "./estimates";
import { Figure } from "./Figure";
import { Lines } from "./Lines";
import { SweepChart } from "./SweepChart";
import { Table } from "./Table";

function Values({ sweep: { sweep, side }, values, nearest, against }: SweepData) {
  const sides = [...new Set(sweep.flatMap(({ odds }) => Object.keys(odds.wins)))];
  const headings = ["Value", ...sides.map((each) => `${each} wins`), "Draw", "Rounds", "Deaths"];
  if (against) headings.push(`${side} less ${against}`);
  return (
    <Table label="The odds at each value" headings={headings}>
      {sweep.map(({ odds, difference }, index) => (
        <tr key={values[index]} class={values[index] === nearest ? "nearest" : undefined}>
          <th scope="row">{values[index]}</th>
          {sides.map((each) => (
            <td key={each}>
              <Figure estimate={lookUp(odds.wins, each)?.rate} format={percent} />
            </td>
          ))}
          <td>
            <Figure estimate={odds.draws.rate} format={percent} />
          </td>
          <td>
            <Figure estimate={odds.rounds.mean} format={decimal} />
          </td>
          <td>
            <Figure estimate={odds.deaths.mean} format={decimal} />
          </td>
          {difference && (
            <td>
              <Figure
                estimate={lookUp(difference.wins, side)?.rate}
                format={percent}
                isDifference
              />
            </td>
          )}
        </tr>
      ))}
    </Table>
  );
}

export function SweepPage(data: SweepData) {
  const { name, fights, seed, confidence, key, side, sweep } = data.sweep;
  return (
    <>
      <Masthead title={name}>
        <span class="seat">
          {sweep.some((point) => point.fights < fights) && "Up to "}
          {count(fights, "fight")} at each value, seed {seed}; {confidence * 100}% intervals
        </span>
      </Masthead>
      <main class="report">
        <Lines kind="verdicts" lines={data.answer} />
        <Card kind="sweep" title={`${side} wins`}>
          <p>
            At each value of <code>{key}</code>
          </p>
          <SweepChart {...data} />
        </Card>
        <Card kind="values" title="The odds at each value">
          <Values {...data} />
        </Card>
        <Lines kind="notes" lines={data.notes} />
      </main>
    </>
  );
}
