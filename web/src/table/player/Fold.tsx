import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

/** Its content is drawn only while it is open, so a form in it starts from the present picks. */
export function Fold({ title, children }: { title: string; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="more" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && children}
    </details>
  );
}
