import { useLayoutEffect, useMemo } from "preact/hooks";
import { Fight } from "../fight/Fight";
import { Log } from "../fight/log/Log";
import { Order } from "../fight/Order";
import { Sheet } from "../fight/sheet/Sheet";
import { statusOf } from "../fight/status";
import { Card } from "../shared/Card";
import { Masthead } from "../shared/Masthead";
import { lookUp } from "../shared/records";
import { count } from "../shared/text";
import type { Film, ReplayData } from "../types";
import { linkTo, numberIn } from "./address";
import { FrameBoard } from "./FrameBoard";
import { selectedIn, unroll } from "./film";
import { HealthChart } from "./HealthChart";
import { usePlayhead } from "./playhead";
import { type Slip, Timeline } from "./Timeline";
import { usePick } from "./usePick";
import "./replay.css";

const stepIn = (parts: URLSearchParams) => numberIn(parts, "step") ?? 0;

const slipsIn = (film: Film): Slip[] =>
  film.steps.flatMap(({ lines }, step) =>
    lines.filter((line) => line.tone === "slip").map(({ text }) => ({ step, text })),
  );

function Slips({ slips }: { slips: Slip[] }) {
  return (
    <Card kind="slips" title={count(slips.length, "slip")}>
      <ol>
        {slips.map(({ step, text }) => (
          <li key={`${step} ${text}`}>
            <a href={linkTo({ step })}>{text}</a>
          </li>
        ))}
      </ol>
    </Card>
  );
}

export function ReplayPage({ title, viewer, film, grounds, picture }: ReplayData) {
  const reel = useMemo(() => unroll(film), [film]);
  const slips = useMemo(() => slipsIn(film), [film]);
  const playhead = usePlayhead(reel.last, stepIn, (step) => linkTo({ step }));
  const { step, jump } = playhead;
  const frame = useMemo(() => reel.at(step), [reel, step]);
  const ground = grounds.findLast(([from]) => from <= step)?.[1];
  const [picked, pick] = usePick();
  const selected = selectedIn(frame, picked);

  // For the browser's console, the tests and the benchmark.
  useLayoutEffect(() => {
    Object.assign(window, { vambrace: { view: frame.after, seek: jump } });
  });

  return (
    <Fight view={frame.shown} legend={film.legend}>
      <Masthead title={title}>
        {viewer !== null && <span class="seat">as {viewer} saw it</span>}
        <p class="status" aria-live="polite">
          {statusOf(frame.shown)}
        </p>
      </Masthead>
      <main class="fight replay">
        <div class="column">
          <section class="card field" aria-label="Map">
            <Order view={frame.shown} selected={selected} onPick={pick} />
            <FrameBoard
              frame={frame}
              seen={ground?.seen}
              picture={ground?.picture && picture ? picture : undefined}
              selected={selected}
              onPick={pick}
            />
          </section>
          <Timeline
            playhead={playhead}
            rounds={reel.rounds}
            hasDice={frame.lines.some((line) => line.sums)}
            slips={slips}
          />
          {slips.length > 0 && <Slips slips={slips} />}
          <HealthChart rounds={reel.rounds} step={step} selected={selected} onSeek={jump} />
        </div>
        <div class="column">
          <Card kind="story" title="Log">
            <Log steps={film.steps} current={step} onSeek={jump} />
          </Card>
          <Card kind="sheet" title="Combatant">
            <Sheet entry={lookUp(frame.shown.combatants, selected)} />
          </Card>
        </div>
      </main>
    </Fight>
  );
}
