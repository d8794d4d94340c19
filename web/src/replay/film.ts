// A film, unrolled so that any step can be shown at once.

import { viewAfter } from "../fight/changes";
import { lookUp } from "../shared/records";
import type { Film, Line, View } from "../types";

export type Frame = {
  number: number;
  lines: Line[];
  before?: View;
  after: View;
  /** `after`, but in the round and turn in which the step took place. */
  shown: View;
};
/** The first step that is shown in a round, and the view at the round's start. */
export type Round = { label: string; step: number; view: View };
export type Reel = { film: Film; last: number; rounds: Round[]; at(step: number): Frame };

/** A step that also ends a turn belongs to that turn, unless it tells of nothing in it. */
function shownView(before: View | undefined, after: View, [first]: Line[]): View {
  if (!before || before.round === null || after.round === null) return after;
  const turned = before.turn !== after.turn || before.round !== after.round;
  const tells = first && (first.story ?? "line") === "line";
  return turned && tells ? { ...after, round: before.round, turn: before.turn } : after;
}

export function unroll(film: Film): Reel {
  const views: View[] = [];
  for (const step of film.steps) views.push(viewAfter(views.at(-1) ?? film.first, step.changes));
  const last = views.length - 1;

  function at(step: number): Frame {
    const number = Math.min(step, last);
    const [before, after = film.first] = [views[number - 1], views[number]];
    const lines = film.steps[number]?.lines ?? [];
    return { number, lines, before, after, shown: shownView(before, after, lines) };
  }

  const rounds = views.flatMap((view, step) => {
    if (view.round === null || view.round === views[step - 1]?.round) return [];
    const first = at(step).shown.round === view.round ? step : Math.min(step + 1, last);
    return { label: String(view.round), step: first, view };
  });
  rounds.push({ label: "end", step: last, view: at(last).after });
  return { film, last, rounds, at };
}

/** Whose sheet is open: the reader's pick, or else whoever the step is about. */
export function selectedIn({ number, lines, shown }: Frame, picked?: string) {
  const hurt = lines.find((line) => line.kind === "damaged")?.target;
  const involved = number ? (hurt ?? lines.find((line) => line.actor)?.actor) : undefined;
  return [picked, involved, shown.turn, shown.order[0], Object.keys(shown.combatants)[0]].find(
    (id): id is string => !!lookUp(shown.combatants, id),
  );
}
