import type { Line } from "../../types";

type Props = { steps: { lines: Line[] }[]; current: number; onSeek?(step: number): void };

export function Log({ steps, current }: Props) {
  const lines = steps.slice(0, current + 1).flatMap((step) => step.lines);
  return <div class="log">{lines.map((line) => line.text).join(" ")}</div>;
}
