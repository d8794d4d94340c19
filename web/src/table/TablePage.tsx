import { Board } from "../fight/board/Board";
import { Fight } from "../fight/Fight";
import { Log } from "../fight/log/Log";
import { Order } from "../fight/Order";
import { Sheet } from "../fight/sheet/Sheet";
import { statusOf } from "../fight/status";
import { Card } from "../shared/Card";
import { Masthead } from "../shared/Masthead";
import { lookUp } from "../shared/records";
import type { View } from "../types";
import { gmBoard } from "./gm/board";
import { GmSheet } from "./gm/GmSheet";
import { GmTools } from "./gm/GmTools";
import { JumpKeys } from "./JumpKeys";
import { openSheet, playerBoard } from "./player/board";
import { Controls } from "./player/Controls";
import { isGm, seat, steps, trouble, view, viewBefore } from "./state/fight";
import { ground, picture } from "./state/ground";
import { mapTool, selected } from "./state/selection";
import "./table.css";

function Field({ view }: { view: View }) {
  return (
    <section class="card field" aria-label="Map">
      <Order view={view} selected={selected.value} onPick={openSheet} sideways />
      <Board
        view={view}
        selected={selected.value}
        picture={picture.value}
        seen={ground.value?.seen}
        before={viewBefore.value}
        lines={viewBefore.value && steps.value.at(-1)?.lines}
        {...(mapTool.value ?? { ...playerBoard.value, ...(isGm.value && gmBoard.value) })}
      />
    </section>
  );
}

function OpenSheet({ view }: { view: View }) {
  const id = selected.value;
  const entry = lookUp(view.combatants, id);
  return isGm.value && id && entry ? (
    <GmSheet key={id} id={id} entry={entry} />
  ) : (
    <Sheet entry={entry} />
  );
}

export function TablePage() {
  const [now, mine] = [view.value, seat.value];
  return (
    <>
      <Masthead title={mine?.title ?? "Vambrace"}>
        <span class="seat">{mine && `as ${mine.player ?? "the GM"}`}</span>
        <p class="status" aria-live="polite">
          {now && statusOf(now)}
        </p>
        <span class="problem" role="status">
          {trouble}
        </span>
      </Masthead>
      {now && mine && (
        <Fight view={now} legend={mine.legend}>
          <main class="fight live">
            <Field view={now} />
            <div class="column">
              {/* Above the controls, whose height changes with each turn. */}
              {isGm.value && <GmTools />}
              <Controls view={now} />
              <Card kind="sheet" title="Combatant">
                <OpenSheet view={now} />
              </Card>
            </div>
            {/* Last, so that Tab goes from the map straight to the controls. */}
            <Card kind="story" title="Log">
              <Log steps={steps.value} current={steps.value.length - 1} />
            </Card>
          </main>
          <JumpKeys isGm={isGm.value} />
        </Fight>
      )}
    </>
  );
}
