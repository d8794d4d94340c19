import type { Round } from "./film";
import { keysFor, useKeys } from "./keys";
import type { Playhead } from "./playhead";
import "./timeline.css";

export type Slip = { step: number; text: string };
type Props = { playhead: Playhead; rounds: Round[]; hasDice: boolean; slips?: Slip[] };

function SlipMarks({ slips, playhead }: { slips: Slip[]; playhead: Playhead }) {
  return [...Map.groupBy(slips, (slip) => slip.step)].map(([step, here]) => {
    const text = here.map((slip) => slip.text).join("\n");
    return (
      <button
        key={step}
        type="button"
        class="slip-mark"
        tabIndex={-1}
        title={text}
        aria-label={`Slip: ${text}`}
        style={{ "--along": step / Math.max(1, playhead.last) }}
        onClick={() => playhead.jump(step)}
      >
        ▼
      </button>
    );
  });
}

export function Timeline({ playhead, rounds, hasDice, slips = [] }: Props) {
  const { step, last, playing } = playhead;
  const keys = keysFor(playhead, rounds);
  useKeys(keys);
  const control = (sign: string, name: string, hint: string, act: () => void, look?: string) => (
    <button type="button" class={look} aria-label={name} title={`${name} (${hint})`} onClick={act}>
      {sign}
    </button>
  );
  return (
    <nav class="timeline" aria-label="Timeline">
      {control("«", "Previous round", "Page Up", keys.PageUp)}
      {control("‹", "Previous step", "←", keys.ArrowLeft)}
      {control(playing ? "❚❚" : "▶", playing ? "Pause" : "Play", "Space", keys[" "], "primary")}
      {control("›", "Next step", "→", keys.ArrowRight)}
      {control("»", "Next round", "Page Down", keys.PageDown)}
      <button
        type="button"
        class="dice"
        title="This step's dice and modifiers (D)"
        aria-disabled={!hasDice}
        onClick={keys.d}
      >
        Dice
      </button>
      <div class="scrubber">
        <div class="track">
          <SlipMarks slips={slips} playhead={playhead} />
          <input
            type="range"
            aria-label="Step"
            min={0}
            max={last}
            value={step}
            onInput={(event) => playhead.jump(event.currentTarget.valueAsNumber)}
          />
        </div>
        <a class="place" title="Link to this step" href={playhead.link}>
          {step} / {last}
        </a>
      </div>
    </nav>
  );
}
