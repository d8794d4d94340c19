import type { Entry } from "../../types";

export function Sheet({ entry }: { entry?: Entry }) {
  return <p class="name">{entry?.name ?? "Pick a combatant."}</p>;
}
