import { useState } from "preact/hooks";
import { Card } from "../../shared/Card";
import type { GmCatalog } from "../../types";
import { AllCommands } from "../forms/AllCommands";
import { busy, change } from "../state/commands";
import { entryOf, view } from "../state/fight";
import { selected } from "../state/selection";
import { AddCombatant } from "./AddCombatant";
import { CombatantDeeds } from "./CombatantDeeds";
import { CommandButton } from "./CommandButton";
import { MapBar } from "./MapBar";
import { Seats } from "./Seats";
import { Steps } from "./Steps";
import { useRoute } from "./useRoute";
import { Wounds } from "./Wounds";
import "./gm-tools.css";

function Play() {
  const now = view.value;
  const acting = now?.fighting && entryOf(now.turn);
  return (
    <div class="row play">
      <CommandButton command={{ do: "undo" }}>Undo</CommandButton>
      <CommandButton command={{ do: "redo" }}>Redo</CommandButton>
      {!now?.fighting && (
        <CommandButton command={{ do: "pass-time", duration: "8 h", rest: true }}>
          Rest 8 hours
        </CommandButton>
      )}
      {acting && (
        <button
          type="button"
          title="The tactics play the rest of this turn"
          aria-disabled={busy.value}
          onClick={() => change({ type: "auto", turn: true })}
        >
          Autoplay {acting.name}
        </button>
      )}
    </div>
  );
}

/** One fold is open at a time. The others are only hidden, so that what was typed stays. */
function Folds() {
  const [open, setOpen] = useState<string>();
  const [used, setUsed] = useState<string[]>([]);
  const catalog = useRoute<GmCatalog>(open && "catalog", open);
  const name = entryOf(selected.value)?.name ?? "Combatant";
  const folds = [
    { id: "combatant", title: name, body: <CombatantDeeds conditions={catalog?.conditions} /> },
    { id: "add", title: "Add", body: <AddCombatant catalog={catalog} /> },
    { id: "steps", title: "Steps", body: <Steps shown={open === "steps"} /> },
    {
      id: "seats",
      title: "Seats",
      body: <Seats shown={open === "seats"} players={catalog?.players} />,
    },
    { id: "more", title: "More", body: <AllCommands /> },
  ];

  function toggle(id: string) {
    setOpen(id === open ? undefined : id);
    if (!used.includes(id)) setUsed([...used, id]);
  }

  return (
    <>
      <div class="folds">
        {folds.map(({ id, title }) => (
          <button
            key={id}
            type="button"
            id={`gm-${id}`}
            aria-expanded={id === open}
            aria-controls={`gm-${id}-fold`}
            onClick={() => toggle(id)}
          >
            <span>{title}</span>
          </button>
        ))}
      </div>
      {folds.map(({ id, body }) => (
        <div key={id} id={`gm-${id}-fold`} class="fold" hidden={id !== open}>
          {used.includes(id) && body}
        </div>
      ))}
    </>
  );
}

export function GmTools() {
  const fighting = view.value?.fighting;
  return (
    <Card kind="gm" title="Game master">
      <div class="scene">
        <CommandButton command={fighting ? { do: "end-fight" } : { do: "start-fight" }}>
          {fighting ? "End the fight" : "Start a fight"}
        </CommandButton>
      </div>
      <Wounds />
      <Play />
      <Folds />
      <MapBar />
    </Card>
  );
}
