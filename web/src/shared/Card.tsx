import type { ComponentChildren } from "preact";

type Props = { kind: string; title: string; children: ComponentChildren };

export function Card({ kind, title, children }: Props) {
  return (
    <section class={`card ${kind}`} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
