import type { ComponentProps } from "preact";
import { words } from "../../shared/text";
import { useLegend, wordingOf } from "../legend";
import type { SheetEditor } from "./editor";
import { Value } from "./Value";

export function Chip(props: ComponentProps<typeof Value>) {
  return (
    <li>
      {props.label.name} <Value {...props} />
    </li>
  );
}

type Props = { name: string; edit?: SheetEditor };

export function Condition({ name, edit }: Props) {
  const does = wordingOf(useLegend(), name)?.does;
  function lift({ currentTarget }: { currentTarget: HTMLElement }) {
    // The button is about to go, and the focus would go with it.
    currentTarget.closest<HTMLElement>(".sheet-body")?.focus({ preventScroll: true });
    edit?.lift(name);
  }
  return (
    <li class="condition" title={does || undefined}>
      {words(name)}
      {edit && (
        <button type="button" class="lift" aria-label={`Lift ${words(name)}`} onClick={lift}>
          ×
        </button>
      )}
    </li>
  );
}
