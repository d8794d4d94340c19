import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Prose } from "../../shared/Prose";
import { lookUp } from "../../shared/records";
import { capital, matches, words } from "../../shared/text";
import { actor } from "../player/actor";
import { selected } from "../state/selection";
import { CommandForm, type Filled } from "./CommandForm";
import { catalog, catalogTrouble, type Form, loadCatalog } from "./catalog";

// These outlast the component, so that folding it away loses nothing.
const query = signal("");
const opened = signal<string>();
const drafts = new Map<string, Filled>();

const GROUPS = [
  { title: "For the GM", action: false },
  { title: "A combatant’s actions", action: true },
];

/** An action is for whoever is being played, and a GM's command for whoever is selected. */
function blank(name: string, form: Form | undefined): Filled {
  if (form?.action) return { do: name, actor: actor.peek() };
  const isAimed = form?.schema.properties?.target?.["x-holds"] === "combatant";
  return { do: name, ...(isAimed && { target: selected.peek() }) };
}

function CommandList({ onOpen }: { onOpen(name: string): void }) {
  useEffect(() => void loadCatalog(), []);
  const all = Object.entries(catalog.value?.commands ?? {});
  const byName = all.filter(([name]) => matches(query.value, name));
  const byText = all.filter(([name, { schema }]) => matches(query.value, name, schema.description));
  const found = [...new Set([...byName, ...byText])];
  return (
    <>
      <input
        type="search"
        aria-label="Find a command"
        placeholder="Find a command"
        value={query}
        onInput={({ currentTarget }) => {
          query.value = currentTarget.value;
        }}
        onKeyDown={({ key }) => key === "Enter" && found[0] && onOpen(found[0][0])}
      />
      <p class="caption" role="status">
        {catalogTrouble.value || (catalog.value && !found.length && "No command has those words.")}
      </p>
      <div class="command-list">
        {GROUPS.map(({ title, action }) => {
          const members = found.filter(([, form]) => form.action === action);
          return (
            members.length > 0 && (
              <section key={title}>
                <h3>{title}</h3>
                {members.map(([name, { schema }]) => (
                  <button type="button" key={name} value={name} onClick={() => onOpen(name)}>
                    <b>{capital(words(name))}</b>{" "}
                    <small>
                      <Prose text={schema.description ?? ""} />
                    </small>
                  </button>
                ))}
              </section>
            )
          );
        })}
      </div>
    </>
  );
}

/** Every command that the fight's rules accept: a list, and the form of the one that is picked. */
export function AllCommands() {
  const box = useRef<HTMLDivElement>(null);
  const moved = useRef(false);
  const [clearings, setClearings] = useState(0);
  const name = opened.value;
  function open(next: string | undefined) {
    moved.current = true;
    opened.value = next;
  }
  useLayoutEffect(() => {
    if (moved.current) box.current?.querySelector<HTMLElement>("input, h3[tabindex]")?.focus();
    moved.current = false;
  });
  function clear(name: string) {
    drafts.delete(name);
    setClearings(clearings + 1);
  }
  return (
    <div class="all-commands" ref={box}>
      {name === undefined ? (
        <CommandList onOpen={open} />
      ) : (
        <>
          <div class="form-head">
            <h3 tabIndex={-1}>{capital(words(name))}</h3>
            <button type="button" class="quiet" onClick={() => clear(name)}>
              Clear
            </button>
            <button type="button" class="quiet" onClick={() => open(undefined)}>
              All commands
            </button>
          </div>
          <CommandForm
            key={`${name} ${clearings}`}
            initial={drafts.get(name) ?? blank(name, lookUp(catalog.peek()?.commands ?? {}, name))}
            onEdit={(command) => drafts.set(name, command)}
            onSent={() => drafts.delete(name)}
          />
        </>
      )}
    </div>
  );
}
