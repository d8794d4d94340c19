import { useSignal } from "@preact/signals";
import { capital, words } from "../../shared/text";
import type { GmCatalog } from "../../types";
import { Labelled } from "../Labelled";
import { busy } from "../state/commands";
import { view } from "../state/fight";
import { askForSquare } from "./board";
import { bringIn, type Newcomer } from "./newcomers";
import { TextField } from "./TextField";

/** No template has this name. */
const PASTED = " ";

function Templates({ label, names = [] }: { label: string; names?: string[] }) {
  if (!names.length) return null;
  return (
    <optgroup label={label}>
      {names.map((name) => (
        <option key={name} value={name}>
          {capital(words(name))}
        </option>
      ))}
    </optgroup>
  );
}

export function AddCombatant({ catalog }: { catalog?: GmCatalog }) {
  const [template, name, side] = [useSignal(""), useSignal(""), useSignal("")];
  const sides = new Set(Object.values(view.value?.combatants ?? {}).map((each) => each.side));
  const onMap = !!view.value?.map;

  function filledIn(form: HTMLFormElement): Newcomer {
    const filled = new FormData(form);
    const pasted = { stat_block: String(filled.get("block")) };
    return {
      source: template.value === PASTED ? pasted : { template: template.value },
      name: name.value.trim(),
      side: side.value.trim(),
      count: Number(filled.get("count")),
      hidden: filled.has("hidden"),
    };
  }

  function add(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const form = event.currentTarget;
    // The form is read as the square is picked, so that a refused one can be mended meanwhile.
    if (onMap) askForSquare("Pick the newcomer's square", (at) => bringIn(filledIn(form), at));
    else void bringIn(filledIn(form));
  }

  return (
    <form onSubmit={add}>
      <div class="row">
        <Labelled label="Creature">
          <select
            required
            value={template.value}
            onChange={({ currentTarget }) => {
              template.value = currentTarget.value;
            }}
          >
            <option value="">Choose…</option>
            <option value={PASTED}>Paste a stat block</option>
            <Templates label="This scenario's" names={catalog?.templates} />
            <Templates label="Bestiary" names={catalog?.bestiary} />
          </select>
        </Labelled>
        <TextField label="Side" text={side} suggestions={[...sides]} required />
      </div>
      <div class="row" hidden={template.value !== PASTED}>
        <Labelled label="Stat block">
          <textarea name="block" rows={6} spellcheck={false} required={template.value === PASTED} />
        </Labelled>
      </div>
      <div class="row">
        <TextField label="Name" text={name} hint="its own" />
        <Labelled label="How many">
          <input type="number" name="count" min={1} defaultValue="1" required />
        </Labelled>
      </div>
      <div class="row">
        <button type="submit" class="primary" aria-disabled={busy.value}>
          {onMap ? "Pick its square…" : "Add to the fight"}
        </button>
        <label class="tick">
          <input type="checkbox" name="hidden" /> Hidden
        </label>
      </div>
    </form>
  );
}
