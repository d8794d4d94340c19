import { useState } from "preact/hooks";
import { lookUp } from "../shared/records";
import { words } from "../shared/text";
import type { View } from "../types";
import { Badge } from "./Emblem";
import { downAs, mainPool, useLegend } from "./legend";
import "./order.css";

type Props = {
  view: View;
  selected?: string;
  onPick(id: string): void;
  /** Whether ← and → go through it too. In a replay they step. */
  sideways?: boolean;
};

/** One Tab stop, which the arrows go through. */
export function Order({ view, selected, onPick, sideways }: Props) {
  const legend = useLegend();
  const ids = new Set([...view.order, ...Object.keys(view.combatants)]);
  const [focused, setFocused] = useState<string>();
  const tabStop = [focused, selected, view.turn, ...ids].find((id) => lookUp(view.combatants, id));

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const strides = {
      ArrowUp: -1,
      ArrowDown: 1,
      ...(sideways && { ArrowLeft: -1, ArrowRight: 1 }),
    };
    const stride = lookUp(strides, event.key);
    if (!stride || event.altKey) return;
    event.preventDefault();
    const all = [...event.currentTarget.querySelectorAll("button")];
    all.at((all.indexOf(event.target as HTMLButtonElement) + stride) % all.length)?.focus();
  }

  return (
    <ol class="order" aria-label="Initiative order" onKeyDown={onKeyDown}>
      {[...ids].map((id) => {
        const entry = lookUp(view.combatants, id);
        if (!entry) return null;
        const pool = mainPool(legend, entry);
        const note = downAs(legend, entry) ?? (entry.hidden ? "hidden" : undefined);
        return (
          <li key={id}>
            <button
              type="button"
              aria-pressed={id === selected}
              data-id={id}
              onFocus={() => setFocused(id)}
              onBlur={() => setFocused(undefined)}
              tabIndex={id === tabStop ? 0 : -1}
              onClick={() => onPick(id)}
            >
              {id === view.turn && !view.over && (
                <span class="now" role="img" aria-label="acting">
                  ▶
                </span>
              )}
              <Badge entry={entry} />
              <span class="who">{entry.name}</span>
              <small>{note ? words(note) : pool && `${pool.left}/${pool.most}`}</small>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
