import { Badge } from "../../fight/Emblem";
import type { View } from "../../types";
import { entryOf, nameOf, playable } from "../state/fight";
import { acting, actor, play } from "./actor";
import { turnTitle } from "./attention";
import { Chooser } from "./fields";
import { joined } from "./forecast";
import { isLoaded, options, whyNone } from "./options";
import "./who.css";

function actionsLeft({ actions }: View) {
  if (!actions) return "";
  const kinds = (["standard", "move", "swift"] as const).filter((kind) => actions[kind]);
  const left = [...kinds, ...(actions.feet ? [`${actions.feet} ft`] : [])];
  return left.length ? `Actions left: ${left.join(", ")}` : "No action left";
}

function situationOf(view: View, id: string | undefined) {
  const isStuck = isLoaded.value && !options.value.length && !view.pending;
  if (whyNone.value) return whyNone.value;
  if (id && id === acting.value) {
    return joined([
      view.over && "The fight is over",
      isStuck ? "Waiting for another's answer." : actionsLeft(view),
    ]);
  }
  if (view.over) return "The fight is over.";
  if (!view.fighting) return id ? "Out of combat: act at any time." : "There is no fight.";
  if (!id) return "You are watching.";
  return view.turn ? `Waiting for ${nameOf(view.turn)}.` : "Waiting for the others.";
}

/** Whom the controls play, and whether it is their turn. */
export function Who({ view }: { view: View }) {
  const [id, entry] = [actor.value, entryOf(actor.value)];
  return (
    <div class="playing">
      {entry && <Badge entry={entry} />}
      <p>
        <b>{id && (id === acting.value && !view.over ? turnTitle(id) : nameOf(id))}</b>
        <small>{situationOf(view, id)}</small>
      </p>
      {id && playable.value.length > 1 && (
        <Chooser
          label="Play"
          value={id}
          choices={playable.value.map((each) => [each, nameOf(each)])}
          onChange={play}
        />
      )}
    </div>
  );
}
