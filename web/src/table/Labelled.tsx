import type { ComponentChildren } from "preact";

type Props = { label: string; kind?: string; children: ComponentChildren };

export function Labelled({ label, kind = "labelled", children }: Props) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: its child is the control
    <label class={kind}>
      <small>{label}</small>
      {children}
    </label>
  );
}
