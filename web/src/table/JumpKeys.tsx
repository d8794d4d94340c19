import { useEffect } from "preact/hooks";
import { draft, pick } from "./player/draft";
import "./jump-keys.css";

/** In the order of their digits. The focus goes to the first selector that is on the page. */
const PLACES = [
  { name: "Combatants", selectors: ['.order [tabindex="0"]'] },
  { name: "Board", selectors: ['.field [role="application"]', '.field ul [tabindex="0"]'] },
  { name: "Action", selectors: [".action-list .opener", ".dock"] },
  {
    name: "Do it, or answer",
    selectors: [".dock input", ".dock .primary", ".prompt button", ".dock"],
  },
  { name: "End turn", selectors: [".dock .end", ".dock"] },
  { name: "Sheet", selectors: [".card.sheet :is(button, summary)"] },
  { name: "Log", selectors: [".log"] },
];
const GM_PLACES = [
  ...PLACES,
  { name: "Damage", selectors: [".wounds input"] },
  { name: "GM's tools", selectors: [".folds button"] },
];
const TAKES_DIGITS = 'textarea, form select, input:not([type="checkbox"], [type="radio"])';

/**
 * A digit takes the focus to a part of the table. It presses nothing, so a stray one is harmless.
 * Escape leaves a field, where digits are typed.
 */
export function JumpKeys({ isGm }: { isGm: boolean }) {
  const places = isGm ? GM_PLACES : PLACES;
  useEffect(() => {
    function jump(event: KeyboardEvent) {
      if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
      if (event.key === "Escape" && draft.value.destination) return pick({});
      if (document.activeElement?.matches(TAKES_DIGITS)) {
        if (event.key === "Escape") document.querySelector<HTMLElement>(".dock")?.focus();
        return;
      }
      const found = places[Number(event.key) - 1]?.selectors
        .map((selector) => document.querySelector<HTMLElement>(selector))
        .find(Boolean);
      if (!found) return;
      event.preventDefault();
      found.focus();
      if (found instanceof HTMLInputElement) found.select();
    }
    addEventListener("keydown", jump);
    return () => removeEventListener("keydown", jump);
  }, [places]);
  return (
    <footer class="jump-keys caption">
      {places.map(({ name }, index) => (
        <span key={name}>
          <kbd>{index + 1}</kbd> {name}
        </span>
      ))}
    </footer>
  );
}
