import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { lookUp } from "../../shared/records";
import { capital, words } from "../../shared/text";
import type { BattleMap } from "../../types";
import { view } from "../state/fight";
import { door, leaveMap, question } from "./board";
import { CommandButton } from "./CommandButton";
import "./map-bar.css";

type BarProps = { title: string; onMap?: boolean; children?: ComponentChildren };

/** It takes the focus, or hands it to the map, and gives it back when it closes. */
function Bar({ title, onMap, children }: BarProps) {
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const map = document.querySelector<HTMLElement>('.field [role="application"]');
    if (onMap) map?.scrollIntoView({ block: "center" });
    (onMap ? map : bar.current?.querySelector("button"))?.focus({ preventScroll: true });
    const onKey = ({ key }: KeyboardEvent) => key === "Escape" && leaveMap();
    addEventListener("keydown", onKey);
    return () => {
      removeEventListener("keydown", onKey);
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, [onMap]);
  return (
    <div class="map-bar" role="dialog" aria-label={title} ref={bar}>
      <b role="status">{title}</b>
      {children}
      <button type="button" id="gm-leave-map" class="quiet" onClick={leaveMap}>
        {onMap ? "Cancel" : "Done"}
      </button>
    </div>
  );
}

function DoorMenu({ name, seen }: { name: string; seen: BattleMap["doors"][string] }) {
  const { open, locked = false, kind } = seen;
  const state = `${open ? "open" : "closed"}${locked ? ", locked" : ""}`;
  return (
    <Bar title={`${capital(words(name))}: ${state}`}>
      <CommandButton command={{ do: "set-door", door: name, open: !open }}>
        {open ? "Close" : "Open"}
      </CommandButton>
      <CommandButton command={{ do: "set-door", door: name, locked: !locked }}>
        {locked ? "Unlock" : "Lock"}
      </CommandButton>
      {kind === "secret" && (
        <CommandButton command={{ do: "reveal", target: name }} thenFocus="gm-leave-map">
          Reveal
        </CommandButton>
      )}
    </Bar>
  );
}

/** Floats over the page while the GM is at a door, or is picking a square. */
export function MapBar() {
  const seen = lookUp(view.value?.map?.doors ?? {}, door.value);
  if (question.value) return <Bar key={question.value} title={question.value} onMap />;
  return door.value && seen ? <DoorMenu key={door.value} name={door.value} seen={seen} /> : null;
}
