import { lookUp } from "../shared/records";
import { words } from "../shared/text";
import type { View } from "../types";
import { Badge } from "./Emblem";
import { downAs, mainPool, useLegend } from "./legend";
import "./order.css";

type Props = { view: View; selected?: string; onPick(id: string): void };

export function Order({ view, selected, onPick }: Props) {
  const legend = useLegend();
  const ids = new Set([...view.order, ...Object.keys(view.combatants)]);
  return (
    <ol class="order" aria-label="Initiative order">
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
