// The log as one list of lines. It only grows, so each step is gone through once.

import type { Line } from "../../types";

export type Step = { lines: Line[] };
export type Row = { line: Line; step: number; undone: boolean };

export class Rows {
  readonly all: Row[] = [];
  /** For each step, how many rows there are up to its end. */
  private readonly ends: number[] = [];
  private readonly standing = new Map<string, Row[]>();

  /** Takes in the steps that are new. */
  catchUp(steps: Step[]) {
    for (const { lines } of steps.slice(this.ends.length)) {
      for (const line of lines) this.add({ line, step: this.ends.length, undone: false });
      this.ends.push(this.all.length);
    }
  }

  endOf(step: number) {
    return this.ends[step] ?? 0;
  }

  private add(row: Row) {
    const { command, undoes } = row.line;
    this.all.push(row);
    if (undoes) {
      for (const earlier of this.standing.get(undoes) ?? []) earlier.undone = true;
      this.standing.delete(undoes);
    }
    if (command) {
      const rows = this.standing.get(command) ?? [];
      rows.push(row);
      this.standing.set(command, rows);
    }
  }
}

export type Group = { key: number; step: number; rows: { at: number; row: Row }[] };

/** The rows from `first` up to `end`, in runs that share a step and a command. */
export function groupsOf(all: Row[], first: number, end: number) {
  const together = (one?: Row, other?: Row) =>
    one?.step === other?.step && one?.line.command === other?.line.command;
  // A run is never cut, so that its key stays the same as the window moves.
  let start = first;
  while (start > 0 && start < end && together(all[start - 1], all[start])) start--;
  const groups: Group[] = [];
  all.slice(start, end).forEach((row, offset) => {
    const at = start + offset;
    if (!offset || !together(all[at - 1], row)) groups.push({ key: at, step: row.step, rows: [] });
    groups.at(-1)?.rows.push({ at, row });
  });
  return groups;
}
