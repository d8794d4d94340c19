import { useLayoutEffect } from "preact/hooks";
import type { Round } from "./film";
import type { Playhead } from "./playhead";

/** Opens the dice of the current step and goes to them, or closes them if all are open. */
function toggleDice() {
  const dice = [...document.querySelectorAll<HTMLDetailsElement>(".log .current details")];
  const open = dice.some((each) => !each.open);
  for (const each of dice) each.open = open;
  if (open) dice[0]?.querySelector("summary")?.focus();
}

export function keysFor({ step, last, jump, playOrPause }: Playhead, rounds: Round[]) {
  return {
    ArrowLeft: () => jump(step - 1),
    ArrowRight: () => jump(step + 1),
    PageUp: () => jump(rounds.findLast((round) => round.step < step)?.step ?? 0),
    PageDown: () => jump(rounds.find((round) => round.step > step)?.step ?? last),
    Home: () => jump(0),
    End: () => jump(last),
    " ": playOrPause,
    d: toggleDice,
  };
}

/** The keys work wherever the focus is, unless what has it uses them itself. */
export function useKeys(keys: Record<string, () => void>) {
  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      const act = keys[event.key] ?? keys[event.key.toLowerCase()];
      const presses = event.key === " " && document.activeElement?.matches("button, summary");
      const modified = event.altKey || event.ctrlKey || event.metaKey;
      if (!act || presses || modified || event.defaultPrevented) return;
      event.preventDefault();
      act();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [keys]);
}
