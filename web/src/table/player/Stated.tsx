// What an option leaves to be stated: several targets, and with no map what a map would give.

import { words } from "../../shared/text";
import type { Option } from "../../types";
import { Labelled } from "../Labelled";
import { nameOf, view } from "../state/fight";
import { type Deed, targetOf } from "./deeds";
import { draft, isFoe, state } from "./draft";
import { Chooser, Tick, Ticks } from "./fields";

const DEGREES = ["none", "quarter", "half", "three-quarters", "nine-tenths", "total"];

const stated = (field: string) => draft.value.stated?.[field];

function Degree({ label, field }: { label: string; field: string }) {
  return (
    <Chooser
      label={label}
      value={String(stated(field) ?? "none")}
      choices={DEGREES.map((each) => [each, words(each)])}
      onChange={(degree) => state(field, degree === "none" ? undefined : degree)}
    />
  );
}

function Fact({ label, field }: { label: string; field: string }) {
  return (
    <Tick checked={!!stated(field)} onChange={(on) => state(field, on || undefined)}>
      {label}
    </Tick>
  );
}

function Distance({ listed }: { listed: unknown }) {
  return (
    <Labelled kind="control" label="Distance (ft)">
      <input
        type="number"
        min={0}
        step={5}
        placeholder={String(listed ?? "in range")}
        value={String(stated("distance") ?? "")}
        onInput={({ currentTarget: { value } }) =>
          state("distance", value ? Number(value) : undefined)
        }
      />
    </Labelled>
  );
}

type PeopleProps = { label: string; field: string; among: string[]; given?: unknown };

function People({ label, field, among, given }: PeopleProps) {
  const ticked = [stated(field) ?? given ?? []].flat();
  const others = (id: string) => ticked.filter((each) => each !== id);
  return (
    <Ticks label={label}>
      {among.map((id) => (
        <Tick
          key={id}
          checked={ticked.includes(id)}
          onChange={(on) => state(field, on ? [...others(id), id] : others(id))}
        >
          {nameOf(id)}
        </Tick>
      ))}
    </Ticks>
  );
}

export function Stated({ option, deed }: { option: Option; deed: Deed }) {
  const { states = [], most_targets: most = 1 } = option.info;
  const takes = (field: string) => states.includes(field);
  const everyone = Object.keys(view.value?.combatants ?? {});
  const given = option.targets ?? (option.feature ? option.target : undefined);
  const offered = deed.options.flatMap((each) => targetOf(each) ?? []);
  return (
    <>
      {states.length > 0 && (
        <div class="row">
          {takes("distance") && <Distance listed={option.distance} />}
          {takes("cover") && <Degree label="Cover" field="cover" />}
          {takes("concealment") && <Degree label="Concealment" field="concealment" />}
          {takes("flanking") && <Fact label="Flanking" field="flanking" />}
          {takes("into_melee") && <Fact label="Into melee" field="into_melee" />}
        </div>
      )}
      {most > 1 ? (
        <People
          label={`Whom it affects, up to ${most}`}
          field="targets"
          among={offered.length ? offered : everyone}
          given={given}
        />
      ) : (
        takes("targets") && (
          <People label="Whom it catches" field="targets" among={everyone} given={given} />
        )
      )}
      {takes("openings") && (
        <People
          label="Who takes an attack of opportunity"
          field="openings"
          among={everyone.filter(isFoe)}
        />
      )}
    </>
  );
}
