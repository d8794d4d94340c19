import { PercentAxis } from "../shared/PercentAxis";
import { roomFor, useWidth } from "../shared/useWidth";
import type { Bar } from "../types";
import { percent } from "./estimates";

const MOST_BARS = 24;
const [HEIGHT, LEFT, TOP, BOTTOM] = [160, 40, 10, 22];

type Props = { title: string; series: { kind: string; bars: Bar[] }[]; fights: number };

const written = (value: number) => String(value).replace("-", "−");

/** Each bin is named by all the values that it holds. */
function binsOf(values: number[]) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const size = Math.ceil((most - least + 1) / MOST_BARS);
  return Array.from({ length: Math.floor((most - least) / size) + 1 }, (_, index) => {
    const from = least + index * size;
    const to = from + size - 1;
    return { from, to, name: size > 1 ? `${written(from)} to ${written(to)}` : written(from) };
  });
}

export function Histogram({ title, series, fights }: Props) {
  const [holder, width] = useWidth();
  const bins = binsOf(series.flatMap(({ bars }) => bars.map((bar) => bar.value))).map((bin) => ({
    name: bin.name,
    shares: series.map(({ kind, bars }) => {
      const held = bars.filter(({ value }) => bin.from <= value && value <= bin.to);
      return { kind, part: held.reduce((sum, bar) => sum + bar.fights, 0) / fights };
    }),
  }));
  const tallest = Math.max(...bins.flatMap(({ shares }) => shares.map(({ part }) => part)));
  const peak = Math.ceil(tallest * 10) / 10;
  const y = (part: number) => TOP + (1 - part / peak) * (HEIGHT - TOP - BOTTOM);
  const labelWidth = roomFor(bins.map(({ name }) => name));
  const slot = (width - LEFT - labelWidth / 2) / Math.max(bins.length, 4);
  const thickness = (slot * 0.8) / series.length;
  const every = Math.ceil(labelWidth / slot);
  return (
    <div ref={holder}>
      <svg class="chart" height={HEIGHT} role="img" aria-label={title}>
        <PercentAxis marks={[0, peak / 2, peak]} from={LEFT} to={width} y={y} />
        {bins.map(({ name, shares }, index) => (
          <g key={name} class="bin" transform={`translate(${LEFT + slot * index})`}>
            {shares.map(
              ({ kind, part }, which) =>
                part > 0 && (
                  <rect
                    key={kind}
                    class={`column-bar ${kind}`}
                    x={slot * 0.1 + thickness * which}
                    y={y(part)}
                    width={thickness * 0.9}
                    height={y(0) - y(part)}
                  >
                    <title>{`${name}: ${percent(part)}`}</title>
                  </rect>
                ),
            )}
            {index % every === 0 && (
              <>
                <path class="tick-mark" d={`M${slot / 2} ${y(0)}v5`} />
                <text x={slot / 2} y={HEIGHT - 4} text-anchor="middle">
                  {name}
                </text>
              </>
            )}
          </g>
        ))}
      </svg>
    </div>
  );
}
