import type { ComponentChildren } from "preact";

export function Labelled({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: its child is the control
    <label class="labelled">
      <small>{label}</small>
      {children}
    </label>
  );
}
