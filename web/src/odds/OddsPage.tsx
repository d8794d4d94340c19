import { Card } from "../shared/Card";
import { Masthead } from "../shared/Masthead";
import { count } from "../shared/text";
import type { OddsData } from "../types";
import { Combatants } from "./Combatants";
import { measuresIn, type Ruleset } from "./estimates";
import { Firing } from "./Firing";
import { Lines } from "./Lines";
import { Measure } from "./Measure";
import { Wins } from "./Wins";

function Panels({ rulesets, fights }: { rulesets: Ruleset[]; fights: number }) {
  return (
    <div class="panels">
      <Wins rulesets={rulesets} />
      {measuresIn(rulesets).map((name) => (
        <Measure key={name} name={name} rulesets={rulesets} fights={fights} />
      ))}
    </div>
  );
}

export function OddsPage(data: OddsData) {
  const { name, fights, seed, confidence, odds, against, difference, differing } = data.simulation;
  const own: Ruleset = { kind: "own", label: "These rules", odds };
  const rulesets: Ruleset[] = against
    ? [own, { kind: "other", label: data.against, odds: against }]
    : [own];
  const gap: Ruleset | undefined = difference
    ? { kind: "gap", label: "Difference", odds: difference }
    : undefined;
  return (
    <>
      <Masthead title={name}>
        <span class="seat">
          {count(fights, "fight")}, seed {seed}; {confidence * 100}% intervals
        </span>
      </Masthead>
      <main class="report">
        <Lines kind="verdicts" lines={data.verdicts} />
        {data.changes.length > 0 && (
          <Card kind="compared" title="The rules compared">
            <Lines kind="changes" lines={data.changes} />
          </Card>
        )}
        {against && (
          <p>
            {rulesets.map(({ kind, label }) => (
              <span key={kind} class={`key ${kind}`}>
                {label}
              </span>
            ))}
          </p>
        )}
        <Panels rulesets={rulesets} fights={fights} />
        <Combatants ruleset={own} fights={fights} />
        {gap && (
          <>
            <div class="part">
              <h2>Paired differences</h2>
              <p class="caption">
                These rules less the others. * marks an interval that excludes 0.
              </p>
            </div>
            <Panels rulesets={[gap]} fights={fights} />
            {!!differing && <Combatants ruleset={gap} fights={fights} />}
          </>
        )}
        <Firing {...data} />
        <Lines kind="notes" lines={data.notes} />
      </main>
    </>
  );
}
