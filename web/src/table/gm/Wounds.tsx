import { useSignal } from "@preact/signals";
import { entryOf } from "../state/fight";
import { selected } from "../state/selection";
import { CommandButton } from "./CommandButton";
import { TextField } from "./TextField";

/** Damage and healing for the selected combatant. The amount outlasts any change of it. */
export function Wounds() {
  const typed = useSignal("5");
  const [target, amount] = [selected.value, typed.value];
  const name = entryOf(target)?.name;
  return (
    <div class="row wounds">
      <TextField label="Points or dice" text={typed} hint="2d6+1" />
      {target ? (
        <>
          <CommandButton command={{ do: "damage", target, amount }}>Damage {name}</CommandButton>
          <CommandButton command={{ do: "heal", target, amount }}>Heal {name}</CommandButton>
        </>
      ) : (
        <p class="caption">Pick a combatant to damage or heal.</p>
      )}
    </div>
  );
}
