import { type ComponentChildren, Fragment } from "preact";
import { signed, words } from "../../shared/text";
import type { Entry } from "../../types";
import { Badge } from "../Emblem";
import { useLegend } from "../legend";
import { Chip, Condition } from "./Chips";
import type { SheetEditor } from "./editor";
import { Figure } from "./Figure";
import { Gear } from "./Gear";
import { isIdle, limbState, numbersOf, qualitiesOf } from "./notes";
import { Pools } from "./Pools";
import "./sheet.css";

function Section({
  title,
  of,
  children,
}: {
  title: string;
  of: unknown[];
  children: ComponentChildren;
}) {
  return of.length ? (
    <>
      <h3>{title}</h3>
      {children}
    </>
  ) : null;
}

function Facts({ title, rows }: { title: string; rows: { name: string; items: string[] }[] }) {
  return (
    <Section title={title} of={rows}>
      <dl>
        {rows.map(({ name, items }) => (
          <Fragment key={name}>
            <dt>{words(name)}</dt>
            <dd>{items.join(" · ")}</dd>
          </Fragment>
        ))}
      </dl>
    </Section>
  );
}

type Props = { entry?: Entry; edit?: SheetEditor };

/** All that the viewer knows of one combatant. With `edit`, the values at rest are there too. */
export function Sheet({ entry, edit }: Props) {
  const legend = useLegend();
  if (!entry) return <p class="caption">Pick a combatant.</p>;

  const numbers = numbersOf(legend, entry).filter((label) => !label.gauge);
  const telling = numbers.filter((label) => label.always || !isIdle(label, entry));
  const idle = numbers.filter(
    (label) => !telling.includes(label) && edit?.canSet({ name: label.key }),
  );
  const limbs = Object.entries(entry.limbs);
  const hurt = limbs.filter(([, limb]) => limbState(legend, limb) !== "sound");
  const armor = Object.entries(entry.armor);
  const weapons = Object.entries(entry.weapons).filter(([name]) => name !== "unarmed");
  const items = Object.entries(entry.items ?? {});
  const modifiers = Object.entries(
    (entry.modifiers ?? {}) as Record<string, { value: number; on: string[] }>,
  );
  const chip = (label: (typeof numbers)[number]) => (
    <Chip key={label.key} label={label} values={entry} edit={edit} />
  );

  return (
    // Keyed, so that a number half typed for one combatant is never set on the next.
    <div class="sheet-body" key={entry.name} tabIndex={-1}>
      <Figure entry={entry} />
      <div>
        <p class="name">
          <Badge entry={entry} />
          <b>{entry.name}</b>
          <small>{entry.side}</small>
        </p>
        <Pools entry={entry} edit={edit} />
        <ul class="chips">
          {entry.conditions.map((name) => (
            <Condition key={name} name={name} edit={edit} />
          ))}
          {[...telling, ...idle].map(chip)}
        </ul>
        <Facts title="Qualities" rows={qualitiesOf(legend, entry)} />
        <Section title="Wounds" of={hurt}>
          <Gear kind="part" pieces={hurt} edit={edit} />
        </Section>
        <Facts
          title="Modifiers"
          rows={modifiers.map(([name, { value, on }]) => ({
            name,
            items: [`${signed(value)} on ${on.join(", ")}`],
          }))}
        />
        <Section title="Armor" of={armor}>
          <Gear kind="armor" pieces={armor} edit={edit} />
        </Section>
        <Section title="Weapons" of={weapons}>
          <Gear kind="weapon" pieces={weapons} held={Object.values(entry.holding)} edit={edit} />
        </Section>
        <Section title="Items" of={items}>
          <Gear kind="item" pieces={items} edit={edit} />
        </Section>
        {edit && (
          <details class="limbs">
            <summary>Every limb</summary>
            <Gear kind="part" pieces={limbs} edit={edit} />
          </details>
        )}
      </div>
    </div>
  );
}
