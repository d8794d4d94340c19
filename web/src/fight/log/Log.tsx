import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Line } from "../../types";
import { LogLine } from "./LogLine";
import "./log.css";

type Props = { steps: { lines: Line[] }[]; current: number; onSeek?(step: number): void };

export function Log({ steps, current, onSeek }: Props) {
  const [opened] = useState(() => new WeakSet<Line>());
  const log = useRef<HTMLDivElement>(null);
  const first = Math.max(0, current - 40);
  useLayoutEffect(() => {
    const latest = log.current?.querySelector<HTMLElement>(".current");
    if (log.current && latest) log.current.scrollTop = latest.offsetTop - 8;
  }, [current]);
  return (
    <div class="log" ref={log}>
      {steps.slice(first, current + 1).map((step, offset) => (
        <div key={first + offset} class={`step ${first + offset === current ? "current" : ""}`}>
          {step.lines.map((line, index) => (
            <LogLine
              key={index}
              line={line}
              undone={false}
              opened={opened}
              tabbable={!onSeek || first + offset === current}
            />
          ))}
        </div>
      ))}
    </div>
  );
}
