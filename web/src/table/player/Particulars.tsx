import { Prose } from "../../shared/Prose";
import { lookUp } from "../../shared/records";
import { capital, signed, words } from "../../shared/text";
import type { Option } from "../../types";
import { Labelled } from "../Labelled";
import { entryOf, isGm, nameOf } from "../state/fight";
import { selected } from "../state/selection";
import { actor } from "./actor";
import { type Deed, extrasOf, targetOf } from "./deeds";
import { draft, extras, isFoe, option, pick, pickTarget, variants } from "./draft";
import { Chooser, Tick, Ticks } from "./fields";
import { chanceOf, joined } from "./forecast";
import { preview } from "./preview";
import { Stated } from "./Stated";

function targetsOf(deed: Deed) {
  const own = entryOf(actor.value)?.side;
  const aimed = new Map(deed.options.map((each) => [targetOf(each) ?? "", each.info]));
  return [...aimed]
    .sort(([a], [b]) => Number(isFoe(b)) - Number(isFoe(a)))
    .map(([id, info]): [string, string] => {
      const tie = id === actor.value ? "self" : entryOf(id)?.side === own ? "ally" : "down";
      return [id, joined([nameOf(id), !isFoe(id) && tie, chanceOf(info)])];
    });
}

function Target({ deed }: { deed: Deed }) {
  const choices = targetsOf(deed);
  const target = (option.value && targetOf(option.value)) ?? "";
  return (
    <Chooser
      isWide
      label="Target"
      value={target}
      choices={target ? choices : [["", "Choose…"], ...choices]}
      onChange={pickTarget}
    />
  );
}

/** Picking a token only opens its sheet, so this makes it the target. */
export function AimAtSelected({ deed }: { deed: Deed }) {
  const id = selected.value;
  const isOffered = deed.options.some((each) => each.target === id);
  if (!id || !isOffered || id === draft.value.target) return null;
  return (
    <button type="button" onClick={() => pickTarget(id)}>
      Aim at {nameOf(id)}
    </button>
  );
}

function Amount({ name, most }: { name: string; most: number }) {
  const amounts = Array.from({ length: most }, (_, index) => String(index + 1));
  return (
    <Chooser
      label={`Amount of ${words(name)}`}
      value={String(lookUp(draft.value.extras ?? {}, name) ?? 1)}
      choices={amounts.map((each) => [each, each])}
      onChange={(amount) => pick({ extras: { ...draft.value.extras, [name]: Number(amount) } })}
    />
  );
}

function Extra({ variant }: { variant: Option }) {
  const [name = ""] = extrasOf(variant);
  const others = Object.fromEntries(extras.value.filter(([each]) => each !== name));
  return (
    <Tick
      checked={extras.value.some(([each]) => each === name)}
      onChange={(on) => pick({ extras: on ? { ...others, [name]: 1 } : others })}
    >
      <span title={variant.info.does}>{capital(words(name))}</span>
    </Tick>
  );
}

function OwnRoll({ dice }: { dice: string }) {
  return (
    <Labelled kind="control" label={`Own ${dice}`}>
      <input
        type="text"
        inputMode="decimal"
        placeholder="not rolled"
        value={draft.value.faces ?? ""}
        onInput={(event) => pick({ faces: event.currentTarget.value })}
      />
    </Labelled>
  );
}

/** All that can be picked about the deed in hand. */
export function Particulars({ deed }: { deed: Deed }) {
  const listed = option.value;
  const { does, aims = [], dice } = (listed ?? deed.options[0]).info;
  const most = [listed, ...variants.value].flatMap((each) =>
    Object.entries(each?.info.amounts ?? {}),
  );
  const amounts = most.filter(([name]) => extras.value.some(([each]) => each === name));
  const ticked = variants.value.filter((each) =>
    extras.value.some(([name]) => extrasOf(each).includes(name)),
  );
  const modifiers = preview.value?.info.modifiers?.filter(({ value }) => value) ?? [];
  const isAimed = !!deed.options[0].target;
  return (
    <>
      <p class="caption">
        <Prose text={does ?? ""} />
      </p>
      <div class="row">
        {isAimed && !(draft.value.stated?.targets && listed?.feature) && <Target deed={deed} />}
        {aims.length > 0 && (
          <Chooser
            label="Limb"
            value={draft.value.aim ?? ""}
            choices={["", ...aims].map((part) => [part, words(part) || "anywhere"])}
            onChange={(aim) => pick({ aim })}
          />
        )}
        {dice && (isGm.value || !!entryOf(actor.value)?.own_dice) && <OwnRoll dice={dice} />}
      </div>
      {variants.value.length > 0 && (
        <Ticks label="Options">
          {variants.value.map((each) => (
            <Extra key={String(extrasOf(each))} variant={each} />
          ))}
        </Ticks>
      )}
      {ticked.map((each) => (
        <p class="caption" key={String(extrasOf(each))}>
          <Prose text={each.info.does ?? ""} />
        </p>
      ))}
      {amounts.length > 0 && (
        <div class="row">
          {amounts.map(([name, most]) => (
            <Amount key={name} name={name} most={most} />
          ))}
        </div>
      )}
      {listed && <Stated option={listed} deed={deed} />}
      {dice && (
        <p class="caption modifiers">
          {joined(modifiers.map(({ name, value }) => `${words(name)} ${signed(value)}`))}
        </p>
      )}
    </>
  );
}
