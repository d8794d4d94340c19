// A fight with no map, drawn as its sides facing each other.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { share } from "../../shared/numbers";
import { lookUp } from "../../shared/records";
import { words } from "../../shared/text";
import type { Entry, Line, View } from "../../types";
import { useCast } from "../cast";
import { Badge } from "../Emblem";
import { downAs, mainPool, useLegend } from "../legend";
import { attackLook, isAttack } from "./LastStep";
import type { BoardProps } from "./props";
import { classesOf } from "./Token";
import { rolesOf, stateWords } from "./wording";
import "./sides.css";

type Member = [id: string, entry: Entry];
type CardProps = { member: Member; props: BoardProps; tabStop: boolean; onFocus(): void };

const byName = new Intl.Collator("en", { numeric: true }).compare;

function FighterCard({ member: [id, entry], props, tabStop, onFocus }: CardProps) {
  const legend = useLegend();
  const roles = rolesOf(id, props);
  const pool = mainPool(legend, entry);
  const attacks = props.lines?.filter((line) => isAttack(line) && line.target === id) ?? [];
  const struck = attacks.map(attackLook).includes("hit") ? "struck" : "";
  return (
    <button
      type="button"
      class={`token ${classesOf(roles)} ${struck} ${downAs(legend, entry) ? "is-down" : ""}`}
      data-id={id}
      aria-pressed={roles.selected}
      tabIndex={tabStop ? 0 : -1}
      onFocus={onFocus}
      onClick={() => props.onPick?.(id)}
    >
      <Badge entry={entry} />
      <span class="called">{entry.name}</span>
      {pool && (
        <span class="health">
          <span class="meter">
            <span style={{ width: `${100 * share(pool.left, pool.most)}%` }} />
          </span>
          <small>{`${pool.left}/${pool.most}`}</small>
        </span>
      )}
      <span class="remarks">
        {roles.acting && <b class="note-acting">▶ acting</b>}
        {roles.own && <b>★ yours</b>}
        {roles.target && <b class="note-target">◎ target</b>}
        {attacks.length > 0 && <b class={struck && "note-target"}>{struck ? "hit" : "missed"}</b>}
        <small>{stateWords(entry)}</small>
      </span>
    </button>
  );
}

/** Up and down go through a side, which is one Tab stop. Left and right stay a replay's. */
function stepThrough(event: KeyboardEvent & { currentTarget: HTMLElement }) {
  const step = lookUp({ ArrowUp: -1, ArrowDown: 1 }, event.key);
  if (!step) return;
  const cards = [...event.currentTarget.querySelectorAll("button")];
  const index = cards.findIndex((card) => card.matches(":focus"));
  cards.at((index + step) % cards.length)?.focus();
  event.preventDefault();
}

function Camp({ side, members, props }: { side: string; members: Member[]; props: BoardProps }) {
  const legend = useLegend();
  const [focused, setFocused] = useState<string | undefined>(undefined);
  const ranks = useRef<HTMLUListElement>(null);
  const ids = members.map(([id]) => id);
  const firstHere = (wanted: (string | null | undefined)[]) =>
    wanted.find((id) => id != null && ids.includes(id));
  const involved = props.lines?.filter(isAttack).flatMap((line) => [line.target, line.actor]) ?? [];
  const watched = firstHere([
    ...(props.targets ?? []),
    ...involved,
    props.view.turn,
    props.selected,
  ]);
  const tabStop = firstHere([focused, watched, ids[0]]);
  const standing = members.filter(([, entry]) => !downAs(legend, entry)).length;

  // Scrolls the side alone, where scrollIntoView would move the page too.
  useLayoutEffect(() => {
    const list = ranks.current;
    const card = list?.children[ids.indexOf(watched ?? "")];
    if (!list || !card) return;
    const [outer, inner] = [list.getBoundingClientRect(), card.getBoundingClientRect()];
    if (inner.top < outer.top || inner.bottom > outer.bottom) {
      list.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 2;
    }
  }, [watched]);

  return (
    <div class={`camp side-${useCast().sideOf(side)}`}>
      <p class="camp-head">
        <span class="banner">{side}</span>
        <small>{`${standing}/${members.length} standing`}</small>
      </p>
      <ul ref={ranks} aria-label={side} onKeyDown={stepThrough}>
        {members.map((member) => (
          <li key={member[0]}>
            <FighterCard
              member={member}
              props={props}
              tabStop={member[0] === tabStop}
              onFocus={() => setFocused(member[0])}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}

function Attack({ line, view }: { line: Line; view: View }) {
  const [actor, target] = [line.actor, line.target].map((id) => lookUp(view.combatants, id));
  if (!actor || !target) return null;
  return (
    <li class={`shot ${attackLook(line)}`}>
      <Badge entry={actor} />
      {actor.name}
      <span class="arrow" role="img" aria-label="attacks">
        ⟶
      </span>
      <Badge entry={target} />
      {target.name}
      {line.outcome && <span class="arrow">{words(line.outcome)}</span>}
    </li>
  );
}

export function Sides(props: BoardProps) {
  const { view, lines = [] } = props;
  const everyone = Object.entries(view.combatants).sort(([, a], [, b]) => byName(a.name, b.name));
  const sides = Map.groupBy(everyone, ([, entry]) => entry.side);
  return (
    <div class="sides">
      <ul class="attacks" aria-label="Attacks">
        {lines.filter(isAttack).map((line, index) => (
          <Attack key={index} line={line} view={view} />
        ))}
      </ul>
      <div class="camps">
        {[...sides]
          .sort(([a], [b]) => byName(a, b))
          .map(([side, members]) => (
            <Camp key={side} side={side} members={members} props={props} />
          ))}
      </div>
      <p class="caption">This fight has no map.</p>
    </div>
  );
}
