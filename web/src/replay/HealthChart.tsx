import { useMemo } from "preact/hooks";
import { useCast } from "../fight/cast";
import { mainPool, useLegend } from "../fight/legend";
import { Card } from "../shared/Card";
import { share } from "../shared/numbers";
import { PercentAxis } from "../shared/PercentAxis";
import { useWidth } from "../shared/useWidth";
import type { Entry, Legend } from "../types";
import type { Round } from "./film";

const DASHES = ["", "6 3", "2 3", "8 3 2 3"];
const MOST_LINES = 12;
const MOST_LETTERS = 12;
const LABEL_HEIGHT = 13;
const [LEFT, RIGHT, TOP, BOTTOM] = [40, 124, 8, 22];

type Series = { id: string; entry: Entry; points: [round: number, part: number][] };
type Props = { rounds: Round[]; step: number; selected?: string; onSeek(step: number): void };

function seriesOf(rounds: Round[], legend: Legend) {
  const found = new Map<string, Series>();
  for (const [round, { view }] of rounds.entries()) {
    for (const [id, entry] of Object.entries(view.combatants)) {
      const pool = (found.has(id) || found.size < MOST_LINES) && mainPool(legend, entry);
      if (!pool) continue;
      const points = found.get(id)?.points ?? [];
      points.push([round, share(pool.left, pool.most)]);
      found.set(id, { id, entry, points });
    }
  }
  return [...found.values()];
}

/** The end stays, since that is where "Palace guard 1" and "Palace guard 2" differ. */
function shortened(name: string) {
  const letters = [...name];
  const over = letters.length - MOST_LETTERS;
  return over > 0 ? letters.toSpliced(MOST_LETTERS - 4, over + 1, "…").join("") : name;
}

/** Labels of lines that end together are pushed apart, and each keeps room for those above it. */
function labelHeights(series: Series[], y: (part: number) => number) {
  const ends = series.map(({ id, points }) => ({ id, at: y(points.at(-1)?.[1] ?? 0) }));
  const heights = new Map<string, number>();
  let below = Number.POSITIVE_INFINITY;
  for (const [index, { id, at }] of ends.sort((a, b) => b.at - a.at).entries()) {
    const highest = TOP + (ends.length - 1 - index) * LABEL_HEIGHT;
    below = Math.max(highest, Math.min(at, below - LABEL_HEIGHT));
    heights.set(id, below);
  }
  return heights;
}

function Lines({ series, rounds, step, selected, onSeek }: Props & { series: Series[] }) {
  const cast = useCast();
  const [holder, width] = useWidth();
  const height = Math.max(150, series.length * LABEL_HEIGHT + BOTTOM);
  const span = width - LEFT - RIGHT;
  const x = (round: number) => LEFT + (round / Math.max(1, rounds.length - 1)) * span;
  const y = (part: number) => TOP + (1 - part) * (height - TOP - BOTTOM);
  const labels = labelHeights(series, y);
  const every = Math.ceil(rounds.length / Math.max(1, span / 36));
  const now = Math.max(
    0,
    rounds.findLastIndex((round) => round.step <= step),
  );

  function seek(event: MouseEvent) {
    const across = event.clientX - (holder.current?.getBoundingClientRect().left ?? 0) - LEFT;
    onSeek(rounds[Math.round(share(across, span) * (rounds.length - 1))]?.step ?? 0);
  }

  return (
    <div ref={holder}>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: Page Up and Page Down go from round to round */}
      <svg
        class="chart"
        height={height}
        role="img"
        aria-label="Health over the rounds"
        onClick={seek}
      >
        <PercentAxis marks={[0, 0.5, 1]} from={LEFT} to={width - RIGHT} y={y} />
        {rounds.map(
          ({ label }, round) =>
            round % every === 0 && (
              <text key={x(round)} x={x(round)} y={height - 5} text-anchor="middle">
                {label}
              </text>
            ),
        )}
        <path class="cursor" d={`M${x(now)} ${TOP}V${height - BOTTOM}`} />
        {series.map(({ id, entry, points }, index) => {
          const allies = series.slice(0, index).filter((each) => each.entry.side === entry.side);
          const dashes = DASHES[allies.length % DASHES.length];
          const label = labels.get(id) ?? 0;
          return (
            <g key={id} class={`side-${cast.sideOf(entry.side)}`}>
              <title>{entry.name}</title>
              <polyline
                class={id === selected ? "series chosen" : "series"}
                data-id={id}
                stroke-dasharray={dashes}
                points={points.map(([round, part]) => `${x(round)},${y(part)}`).join(" ")}
              />
              <path
                class="series"
                stroke-dasharray={dashes}
                d={`M${width - RIGHT + 10} ${label}h21`}
              />
              <text x={width - RIGHT + 35} y={label + 4}>
                {shortened(entry.name)}
              </text>
            </g>
          );
        })}
      </svg>
    </div>
  );
}

/** Each combatant's main pool, round by round. */
export function HealthChart(props: Props) {
  const legend = useLegend();
  const series = useMemo(() => seriesOf(props.rounds, legend), [props.rounds, legend]);
  if (!series.length) return null;
  return (
    <Card kind="trend" title="Health by round">
      <Lines series={series} {...props} />
    </Card>
  );
}
