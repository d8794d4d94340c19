import { Card } from "../shared/Card";
import type { Estimate } from "../types";
import { outcomes, percent, type Ruleset } from "./estimates";
import { Figure } from "./Figure";

type Props = { label: string; rate: Estimate; kind: Ruleset["kind"]; least: number; most: number };

function Interval({ label, rate, kind, least, most }: Props) {
  const x = (value?: number | null) =>
    `${2 + (((value ?? rate.value) - least) / (most - least)) * 96}%`;
  return (
    <div class={`interval ${kind}`}>
      <span>{label}</span>
      <Figure estimate={rate} format={percent} isDifference={kind === "gap"} />
      <svg height={16} aria-hidden="true">
        <line class="axis" x1="2%" x2="98%" y1={8} y2={8} />
        <line class="zero" x1={x(0)} x2={x(0)} y1={0} y2={16} />
        <line class="span" x1={x(rate.low)} x2={x(rate.high)} y1={8} y2={8} />
        <circle cx={x(rate.value)} cy={8} r={5} />
      </svg>
    </div>
  );
}

export function Wins({ rulesets }: { rulesets: Ruleset[] }) {
  const rows = rulesets.flatMap(({ kind, label, odds }) =>
    outcomes(odds).map(([outcome, rate]) => ({
      outcome,
      rate,
      kind,
      label: kind === "other" ? `under ${label}` : outcome,
    })),
  );
  const isDifference = rulesets[0]?.kind === "gap";
  const reach = Math.max(0.05, ...rows.flatMap(({ rate }) => [-(rate.low ?? 0), rate.high ?? 0]));
  const scale = isDifference ? { least: -reach, most: reach } : { least: 0, most: 1 };
  return (
    <Card kind="wins" title={isDifference ? "Difference in wins" : "Wins"}>
      {[...Map.groupBy(rows, (row) => row.outcome).values()].flat().map(({ outcome, ...row }) => (
        <Interval key={`${row.kind} ${outcome}`} {...row} {...scale} />
      ))}
    </Card>
  );
}
