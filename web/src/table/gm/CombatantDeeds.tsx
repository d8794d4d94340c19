import { useSignal } from "@preact/signals";
import { busy, send } from "../state/commands";
import { entryOf, view } from "../state/fight";
import { selected } from "../state/selection";
import { askForSquare, place } from "./board";
import { CommandButton } from "./CommandButton";
import { TextField } from "./TextField";

/** The rarer deeds for the selected combatant. Each button says who that is. */
export function CombatantDeeds({ conditions }: { conditions?: string[] }) {
  const [condition, lasts] = [useSignal(""), useSignal("")];
  const [target, entry] = [selected.value, entryOf(selected.value)];
  if (!target || !entry) return <p class="caption">Pick a combatant.</p>;
  const { name, hidden } = entry;

  async function impose(event: Event, target: string) {
    event.preventDefault();
    const [sent, duration] = [condition.value, lasts.value.trim() || null];
    const done = await send({ do: "set-condition", target, condition: sent, duration });
    if (done && condition.value === sent) condition.value = "";
  }

  return (
    <>
      <div class="row">
        {view.value?.fighting && (
          <CommandButton command={{ do: "set-turn", target }}>Give {name} the turn</CommandButton>
        )}
        <CommandButton command={hidden ? { do: "reveal", target } : { do: "hide", target }}>
          {hidden ? "Reveal" : "Hide"} {name}
        </CommandButton>
        {view.value?.map && (
          <button
            type="button"
            onClick={() => askForSquare(`Pick a square for ${name}`, (at) => place(target, at))}
          >
            Place {name}…
          </button>
        )}
        <CommandButton command={{ do: "restore", target }}>Make {name} whole</CommandButton>
        <CommandButton command={{ do: "remove-combatant", target }} thenFocus="gm-combatant">
          Remove {name}
        </CommandButton>
      </div>
      <form class="row" onSubmit={(event) => impose(event, target)}>
        <TextField label="Condition" text={condition} suggestions={conditions} required />
        <TextField
          label="Lasts"
          text={lasts}
          hint="no end"
          suggestions={["1 round", "1 min", "10 min", "1 h"]}
        />
        <button type="submit" aria-disabled={busy.value}>
          Put on {name}
        </button>
      </form>
      <p class="caption">To change a number or lift a condition, press it on the sheet.</p>
    </>
  );
}
