import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Fault } from "../../shared/errors";
import { Prose } from "../../shared/Prose";
import { lookUp } from "../../shared/records";
import { capital, words } from "../../shared/text";
import type { Rejection } from "../../types";
import { SETTLE } from "../state/commands";
import { catalog, catalogTrouble, loadCatalog } from "./catalog";
import { faultsOf } from "./faults";
import { Fields } from "./fields/Fields";
import { CommandContext } from "./fields/props";
import { sendCommand } from "./requests";
import { isTable, type Schema, type Table } from "./schema";
import "./forms.css";

export type Filled = Table & { do: string };

type Props = {
  /** The command, with the values that the form opens on. It is read once. */
  initial: { do: string };
  submitLabel?: string;
  /** In place of sending it. If this gives a rejection, the form shows that at its fields. */
  onSubmit?(command: Filled): unknown;
  onEdit?(command: Filled): void;
  onSent?(): void;
};

const isRefusal = (outcome: unknown): outcome is Rejection =>
  isTable(outcome) && "code" in outcome && "reason" in outcome;

function fieldsOf(command: object): Table {
  const { do: _do, id: _id, revision: _revision, info: _info, ...fields } = command as Table;
  return fields;
}

const missingIn = (fields: Table, schema: Schema): Fault[] =>
  (schema.required ?? [])
    .filter((key) => lookUp(fields, key) === undefined)
    .map((place) => ({ place, reason: "this is needed" }));

export function CommandForm({ initial, submitLabel, onSubmit, onEdit, onSent }: Props) {
  const [fields, setFields] = useState(() => fieldsOf(initial));
  const [faults, setFaults] = useState<Fault[]>([]);
  const [done, setDone] = useState(false);
  const [sending, setSending] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  const focusOn = (selector: string) => form.current?.querySelector<HTMLElement>(selector)?.focus();

  useEffect(() => void loadCatalog(), []);
  useLayoutEffect(() => {
    if (faults.length) focusOn('[aria-invalid="true"], .form-group > .problem');
  }, [faults]);

  const [known, name] = [catalog.value, capital(words(initial.do))];
  const own = known && lookUp(known.commands, initial.do)?.schema;
  if (!own) {
    const waiting = known ? `No rule in play has the command “${initial.do}”.` : "Loading…";
    return <p class="caption">{catalogTrouble.value || waiting}</p>;
  }
  const schema = { ...own, properties: { ...own.properties, ...known.common.properties } };

  async function submit(event: Event) {
    event.preventDefault();
    if (sending) return;
    if (form.current?.querySelector("[data-unfit]")) {
      return focusOn('[data-unfit] [aria-invalid="true"]');
    }
    const missing = missingIn(fields, schema);
    setDone(false);
    if (missing.length) return setFaults(missing);
    setSending(true);
    const settled = new Promise((resolve) => setTimeout(resolve, SETTLE));
    const outcome = await (onSubmit ?? sendCommand)({ ...fields, do: initial.do });
    setFaults(isRefusal(outcome) ? faultsOf(outcome) : []);
    if (!isRefusal(outcome)) {
      setDone(!onSubmit);
      onSent?.();
      await settled;
    }
    setSending(false);
  }
  function edit(next: Table) {
    setFields(next);
    setDone(false);
    onEdit?.({ ...next, do: initial.do });
  }

  return (
    <form class="command-form" aria-label={name} ref={form} onSubmit={submit}>
      <p>
        <Prose text={schema.description ?? ""} />
      </p>
      <CommandContext.Provider value={fields}>
        <Fields
          schema={schema}
          label={name}
          place=""
          value={fields}
          onChange={(next) => edit(isTable(next) ? next : {})}
          faults={faults}
        />
      </CommandContext.Provider>
      <p class="form-end">
        <button type="submit" class="primary" aria-disabled={sending}>
          {submitLabel ?? name}
        </button>
        <span role="status">{done && "Done."}</span>
      </p>
    </form>
  );
}
