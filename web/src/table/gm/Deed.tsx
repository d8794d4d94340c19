import type { ComponentChildren } from "preact";
import type { Command } from "../../types";
import { busy, send } from "../state/commands";

/** A button that sends one command. */
export function Deed({ command, children }: { command: Command; children: ComponentChildren }) {
  return (
    <button type="button" aria-disabled={busy.value} onClick={() => send(command)}>
      {children}
    </button>
  );
}
