import type { ComponentChildren } from "preact";
import type { Command } from "../../types";
import { busy, send } from "../state/commands";

type Props = {
  command: Command;
  /** The id of what takes the focus, if the command does away with its own button. */
  thenFocus?: string;
  children: ComponentChildren;
};

/** A button that sends one command. */
export function CommandButton({ command, thenFocus, children }: Props) {
  async function onClick() {
    if ((await send(command)) && thenFocus) document.getElementById(thenFocus)?.focus();
  }
  return (
    <button type="button" aria-disabled={busy.value} onClick={onClick}>
      {children}
    </button>
  );
}
