// Mistakes that the compiler catches. The build fails if one of them gets through.

import type { Seat } from "./seat.js";
import type { FightEvent, View } from "./types.js";

export function mistakes(seat: Seat, event: FightEvent, view: View): void {
  // @ts-expect-error: there is no such command.
  seat.submit({ do: "atack", actor: "vex", target: "rook" });
  // @ts-expect-error: a target is an id.
  seat.submit({ do: "attack", actor: "vex", target: 3 });
  // @ts-expect-error: the start of a turn has no amount.
  if (event.event === "turn-started") event.amount;
  // @ts-expect-error: there may be no prompt.
  view.pending.kind;
}
