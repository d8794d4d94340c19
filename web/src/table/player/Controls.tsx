import { useEffect, useRef } from "preact/hooks";
import type { View } from "../../types";
import { ActionList } from "./ActionList";
import { wanted } from "./attention";
import { Dock } from "./Dock";
import { deed } from "./draft";
import { MoreFields } from "./MoreFields";
import { Movement } from "./Movement";
import { deeds } from "./options";
import { Particulars } from "./Particulars";
import { Who } from "./Who";
import "./controls.css";

/**
 * When the control in focus goes, anywhere on the table, the dock takes the focus: never a button,
 * which a key held down would press.
 */
function useFocusKeeper() {
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    const element = card.current?.closest("main");
    if (!element) return;
    let focused: Element | undefined;
    const note = ({ target }: FocusEvent) => {
      focused = element.contains(target as Node) ? (target as Element) : undefined;
    };
    const observer = new MutationObserver(() => {
      if (!focused || focused.isConnected || document.activeElement !== document.body) return;
      element.querySelector<HTMLElement>(".dock")?.focus({ preventScroll: true });
    });
    observer.observe(element, { childList: true, subtree: true });
    addEventListener("focusin", note);
    return () => {
      observer.disconnect();
      removeEventListener("focusin", note);
    };
  }, []);
  return card;
}

export function Controls({ view }: { view: View }) {
  return (
    <section
      class="card turn"
      aria-label="Your move"
      data-wanted={wanted.value}
      ref={useFocusKeeper()}
    >
      <Who view={view} />
      <Movement />
      {deeds.value.length > 0 && <ActionList />}
      {deed.value && <Particulars deed={deed.value} />}
      <Dock view={view} />
      <MoreFields />
    </section>
  );
}
