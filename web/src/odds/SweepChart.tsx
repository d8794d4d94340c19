import { PercentAxis } from "../shared/PercentAxis";
import { lookUp } from "../shared/records";
import { roomFor, useWidth } from "../shared/useWidth";
import type { SweepData } from "../types";
import { boundsOf, percent } from "./estimates";

const [HEIGHT, LEFT, TOP, BOTTOM] = [260, 40, 12, 24];

/** Where each value lies, from 0 to 1: numbers to scale, and anything else evenly. */
function placesOf(values: unknown[]) {
  const numbers = values.every((each) => typeof each === "number") ? values : [...values.keys()];
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  return numbers.map((each) => (most > least ? (each - least) / (most - least) : 0.5));
}

/** One side's rate of wins at each value, with its interval, and the aim. */
export function SweepChart({ sweep: { sweep, side, aim, key }, values, nearest }: SweepData) {
  const [holder, width] = useWidth();
  const labelWidth = roomFor(values);
  const margin = Math.min(width / 4, Math.max(16, labelWidth / 2));
  const y = (part?: number | null) => TOP + (1 - (part ?? 0)) * (HEIGHT - TOP - BOTTOM);
  const places = placesOf(sweep.map(({ value }) => value));
  const points = sweep
    .flatMap(({ odds }, index) => {
      const rate = lookUp(odds.wins, side)?.rate;
      const x = LEFT + margin + (places[index] ?? 0) * (width - LEFT - 2 * margin);
      return rate ? { rate, x, label: values[index] } : [];
    })
    .sort((a, b) => a.x - b.x);
  const labelled = points.filter(({ label }) => label === nearest);
  for (const point of points) {
    if (labelled.every(({ x }) => Math.abs(x - point.x) >= labelWidth)) labelled.push(point);
  }
  return (
    <div ref={holder}>
      <svg
        class="chart sweep-chart"
        height={HEIGHT}
        role="img"
        aria-label={`${side} wins, by ${key}`}
      >
        <PercentAxis marks={[0, 0.25, 0.5, 0.75, 1]} from={LEFT} to={width} y={y} />
        {aim && <path class="aim" d={`M${LEFT} ${y(aim.target)}H${width}`} />}
        <polyline
          class="curve"
          points={points.map(({ x, rate }) => `${x},${y(rate.value)}`).join(" ")}
        />
        {points.map(({ x, rate, label }) => (
          <g key={label} class={`point ${label === nearest ? "other" : "own"}`}>
            <title>{`${label}: ${percent(rate.value)} (${boundsOf(rate, percent)})`}</title>
            <path class="span" d={`M${x} ${y(rate.low)}V${y(rate.high)}`} />
            <circle cx={x} cy={y(rate.value)} r={5} />
          </g>
        ))}
        {labelled.map(({ x, label }) => (
          <text key={label} x={x} y={HEIGHT - 5} text-anchor="middle">
            {label}
          </text>
        ))}
      </svg>
      {aim && (
        <p class="caption">
          The dashed line is the aim, {percent(aim.target)}. The hollow point, at {nearest}, is the
          nearest to it.
        </p>
      )}
    </div>
  );
}
