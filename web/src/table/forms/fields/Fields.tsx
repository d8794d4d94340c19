// The fields of a table with known keys: the required and the usual first, the rest folded away.

import { useEffect, useState } from "preact/hooks";
import { lookUp } from "../../../shared/records";
import { capital, matches, words } from "../../../shared/text";
import { apartFrom, inside, within } from "../faults";
import { isTable, stated } from "../schema";
import { Field } from "./Field";
import { Faults } from "./Frame";
import type { FieldProps } from "./props";

/** With more optional fields than this, they are searched and only so many are drawn. */
const MANY = 12;

export function Fields({ schema, label, place, value, onChange, faults }: FieldProps) {
  const [table, fields] = [isTable(value) ? value : {}, schema.properties ?? {}];
  const [given] = useState(() => Object.keys(table));
  const [open, setOpen] = useState(false);
  const [query, setQuery] = useState("");
  const [all, setAll] = useState(false);

  // A key that it was opened with is shown even if the schema lacks it.
  const usual = (schema["x-first"] ?? []).filter((key) => lookUp(fields, key));
  const first = [...new Set([...(schema.required ?? []), ...usual, ...given])];
  const rest = Object.keys(fields).filter((key) => !first.includes(key));
  const faultsAt = (key: string) => within(faults, inside(place, key));
  const hidesFault = rest.some((key) => faultsAt(key).length);
  useEffect(() => {
    if (hidesFault) setOpen(true);
  }, [hidesFault, faults]);

  const found = rest.filter((key) => matches(query, key, fields[key]?.description));
  const listed = new Set(all ? found : found.slice(0, MANY));
  const shown = rest.filter(
    (key) => listed.has(key) || lookUp(table, key) !== undefined || faultsAt(key).length,
  );
  const field = (key: string) => (
    <Field
      key={key}
      schema={lookUp(fields, key) ?? {}}
      label={capital(words(key).replaceAll(".", " › "))}
      place={inside(place, key)}
      required={schema.required?.includes(key)}
      value={lookUp(table, key)}
      onChange={(each) => onChange(stated(Object.entries({ ...table, [key]: each })))}
      faults={faultsAt(key)}
    />
  );
  const places = [...first, ...rest].map((key) => inside(place, key));
  const filled = rest.filter((key) => lookUp(table, key) !== undefined).length;
  return (
    <div class="form-fields">
      {first.map(field)}
      {rest.length > 0 && (
        <details open={open || hidesFault} onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>
            {first.length ? "More fields" : "Fields"}
            {place && ` of “${label.toLowerCase()}”`}
            {filled > 0 && <small> {filled} given</small>}
          </summary>
          {(open || hidesFault) && (
            <div class="form-fields">
              {rest.length > MANY && (
                <input
                  type="search"
                  aria-label={`Find a field of ${label}`}
                  placeholder={`Find among ${rest.length} fields`}
                  value={query}
                  onInput={({ currentTarget }) => setQuery(currentTarget.value)}
                  onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
                />
              )}
              {shown.map(field)}
              {!found.length && <p class="caption">No field has those words.</p>}
              {found.length > MANY && (
                <button type="button" class="quiet" onClick={() => setAll(!all)}>
                  {all ? "Show fewer" : `Show all ${found.length}`}
                </button>
              )}
            </div>
          )}
        </details>
      )}
      <Faults faults={apartFrom(faults, places)} place={place} />
    </div>
  );
}
