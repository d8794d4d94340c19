import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Prose } from "../../shared/Prose";
import { matches } from "../../shared/text";
import { type Deed, extrasOf, GROUPS } from "./deeds";
import { deed as inHand, likeliest, pickDeed, squareField } from "./draft";
import { chanceOf, costOf, joined } from "./forecast";
import { deeds } from "./options";
import "./action-list.css";

/** A shorter list needs no search. */
const MANY = 8;

const textsOf = (deed: Deed) => [
  deed.name,
  deed.group,
  deed.options[0].info.does,
  ...deed.variants.flatMap(extrasOf),
];

function Choice({ deed, onPick }: { deed: Deed; onPick(deed: Deed): void }) {
  const { info } = likeliest(deed) ?? deed.options[0];
  return (
    <button
      type="button"
      class="deed"
      aria-pressed={deed === inHand.value}
      onClick={() => onPick(deed)}
    >
      <b>{deed.name}</b>
      <small class="price">{joined([chanceOf(info), costOf(info)])}</small>
      <small class="does">
        <Prose text={info.does ?? ""} />
      </small>
    </button>
  );
}

export function ActionList() {
  const [isOpen, setOpen] = useState(false);
  const [search, setSearch] = useState("");
  const opener = useRef<HTMLButtonElement>(null);
  const found = deeds.value.filter((deed) => matches(search, ...textsOf(deed)));

  useLayoutEffect(() => {
    if (isOpen) opener.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);

  function close() {
    setOpen(false);
    setSearch("");
    opener.current?.focus();
  }

  function onPick(deed: Deed | undefined) {
    pickDeed(deed);
    close();
    // On a phone the map, where the square is to be picked, is out of sight by now.
    if (squareField.value) document.querySelector(".field")?.scrollIntoView({ block: "nearest" });
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key, target } = event;
    const stops = [
      ...(event.currentTarget as Element).querySelectorAll<HTMLElement>("button, input"),
    ];
    const step = Number(key === "ArrowDown") - Number(key === "ArrowUp");
    if (key === "Escape") close();
    else if (step) stops[stops.indexOf(target as HTMLElement) + step]?.focus();
    else if (key === "Enter" && target instanceof HTMLInputElement) {
      const named = found.find((deed) => deed.name.toLowerCase().includes(search.toLowerCase()));
      if (found.length) onPick(named ?? found[0]);
    } else return;
    event.preventDefault();
  }

  return (
    <fieldset class="action-list" aria-label="Actions" onKeyDown={onKeyDown}>
      <button
        type="button"
        class="opener"
        ref={opener}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <span>{inHand.value?.name ?? "Choose an action"}</span>
        <small>{inHand.value ? "Change" : deeds.value.length}</small>
      </button>
      {isOpen && deeds.value.length > MANY && (
        <input
          type="search"
          aria-label="Find an action"
          placeholder="Find an action"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      {isOpen && (
        <div class="deeds">
          {GROUPS.map((group) => {
            const members = found.filter((deed) => deed.group === group);
            return (
              members.length > 0 && (
                <div key={group}>
                  <h3>{group}</h3>
                  {members.map((deed) => (
                    <Choice key={deed.key} deed={deed} onPick={onPick} />
                  ))}
                </div>
              )
            );
          })}
          {!found.length && <p class="caption">Nothing like that can be done now.</p>}
        </div>
      )}
    </fieldset>
  );
}
