import { useMemo } from "preact/hooks";
import { Fight } from "../fight/Fight";
import { Log } from "../fight/log/Log";
import { Sheet } from "../fight/sheet/Sheet";
import { statusOf } from "../fight/status";
import { linkTo, numberIn } from "../replay/address";
import { FrameBoard } from "../replay/FrameBoard";
import { type Reel, selectedIn, unroll } from "../replay/film";
import { type Playhead, usePlayhead } from "../replay/playhead";
import { Timeline } from "../replay/Timeline";
import { usePick } from "../replay/usePick";
import { Card } from "../shared/Card";
import { lookUp } from "../shared/records";
import type { Comparison, Difference } from "../types";

function Finding({ differences, playhead }: { differences: Difference[]; playhead: Playhead }) {
  const { step, jump } = playhead;
  const here = differences.findIndex((each) => each.step === step);
  const go = (label: string, to?: Difference) => (
    <button
      type="button"
      aria-label={`${label} difference`}
      aria-disabled={!to}
      onClick={() => to && jump(to.step)}
    >
      {label}
    </button>
  );
  return (
    <div class="finding">
      <p aria-live="polite">
        {here >= 0 && (
          <b>
            Difference {here + 1} of {differences.length}:{" "}
          </b>
        )}
        {differences[here]?.text ?? "No direct effect in this step."}
      </p>
      {go(
        "Previous",
        differences.findLast((each) => each.step < step),
      )}
      {go(
        "Next",
        differences.find((each) => each.step > step),
      )}
    </div>
  );
}

type RunProps = {
  title: "Before" | "After";
  reel: Reel;
  step: number;
  selected?: string;
  onPick(id: string): void;
};

function Run({ title, reel, step, selected, onPick }: RunProps) {
  const frame = useMemo(() => reel.at(step), [reel, step]);
  return (
    <Fight view={frame.shown} legend={reel.film.legend}>
      <Card kind={title.toLowerCase()} title={title}>
        <p class="status">
          {statusOf(frame.shown)}
          {step > reel.last && ` (its last step was ${reel.last})`}
        </p>
        <FrameBoard frame={frame} selected={selected} onPick={onPick} />
        <Log steps={reel.film.steps} current={frame.number} />
        <Sheet entry={lookUp(frame.shown.combatants, selected)} />
      </Card>
    </Fight>
  );
}

export function BeforeAndAfter({ fight }: { fight: Comparison }) {
  const [before, after] = useMemo(
    () => [unroll(fight.before), unroll(fight.after)] as const,
    [fight],
  );
  const playhead = usePlayhead(
    Math.max(before.last, after.last),
    (parts) => numberIn(parts, "step") ?? fight.differences[0]?.step ?? 0,
    (step) => linkTo({ fight: fight.file, step }),
  );
  const { step } = playhead;
  const [picked, onPick] = usePick();
  const both = { step, onPick, selected: selectedIn(before.at(step), picked) };
  const hasDice = [before, after].some((reel) => reel.at(step).lines.some((line) => line.sums));
  return (
    <main class="comparison">
      <p>
        <a class="back" href="#report">
          ‹ Report
        </a>{" "}
        · <b>{fight.file}</b>
        {fight.note && `: ${fight.note}`}
      </p>
      <Finding differences={fight.differences} playhead={playhead} />
      <Timeline playhead={playhead} rounds={before.rounds} hasDice={hasDice} />
      <div class="pair">
        <Run title="Before" reel={before} {...both} />
        <Run title="After" reel={after} {...both} />
      </div>
    </main>
  );
}
