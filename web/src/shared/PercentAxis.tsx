import "./chart.css";

type Props = { marks: number[]; from: number; to: number; y(part: number): number };

/** A chart's level lines, each with its percentage. */
export function PercentAxis({ marks, from, to, y }: Props) {
  return marks.map((part) => (
    <g key={part}>
      <path class="axis" d={`M${from} ${y(part)}H${to}`} />
      <text x={from - 5} y={y(part) + 4} text-anchor="end">
        {Math.round(part * 100)}%
      </text>
    </g>
  ));
}
