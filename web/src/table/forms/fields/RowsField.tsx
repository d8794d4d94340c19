// A list, or a table whose keys the user gives.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { apartFrom, inside, within } from "../faults";
import { asText, isTable, type Json, stated } from "../schema";
import { Field } from "./Field";
import { Group } from "./Frame";
import type { FieldProps } from "./props";

type Row = { id: number; key: string; value: Json | undefined };

let lastId = 0;
const newRow = (key = "", value?: Json): Row => ({ id: ++lastId, key, value });

function rowsOf(value: Json | undefined): Row[] {
  if (isTable(value)) return Object.entries(value).map(([key, each]) => newRow(key, each));
  // A single name stands for a list of one.
  return (Array.isArray(value) ? value : value == null ? [] : [value]).map((it) => newRow("", it));
}

export function RowsField(props: FieldProps) {
  const { schema, label, place, onChange, faults } = props;
  const isList = schema.type === "array";
  const [rows, setRows] = useState(() => rowsOf(props.value ?? (props.required ? [""] : [])));
  const box = useRef<HTMLDivElement>(null);
  const toFocus = useRef("");
  useLayoutEffect(() => {
    if (toFocus.current) box.current?.querySelector<HTMLElement>(toFocus.current)?.focus();
    toFocus.current = "";
  });

  const isFilled = (row: Row) => (row.value ?? "") !== "" || row.key !== "";
  const filled = rows.filter(isFilled);
  const placeOf = (row: Row) =>
    isList
      ? `${place}[${rows.slice(0, rows.indexOf(row)).filter(isFilled).length}]`
      : inside(place, row.key);
  const isRepeated = (row: Row) => row.key && rows.find(({ key }) => key === row.key) !== row;

  function update(next: Row[]) {
    setRows(next);
    const given = next.filter(isFilled);
    if (!isList) onChange(stated(given.map(({ key, value }) => [key, value ?? null])));
    else onChange(given.length ? given.map(({ value }) => value ?? null) : undefined);
  }
  const edit = (row: Row, change: Partial<Row>) =>
    update(rows.map((each) => (each === row ? { ...row, ...change } : each)));
  function add() {
    toFocus.current = ":scope > .form-row:last-of-type :is(input, select, textarea, summary)";
    update([...rows, newRow()]);
  }
  function remove(row: Row) {
    toFocus.current = ":scope > p > button";
    update(rows.filter((each) => each !== row));
  }

  const isEmptied = Array.isArray(props.value) && !props.value.length;
  return (
    <Group {...props} faults={apartFrom(faults, filled.map(placeOf))}>
      <div class="form-rows" ref={box}>
        {rows.map((row, index) => (
          <div class="form-row" key={row.id} data-unfit={isRepeated(row) ? "" : undefined}>
            {!isList && (
              <Field
                schema={schema.propertyNames ?? { type: "string" }}
                label={`Name ${index + 1}`}
                place={`${place}[${index}].name`}
                value={row.key || undefined}
                onChange={(key) => edit(row, { key: asText(key) })}
                faults={isRepeated(row) ? [{ place: "", reason: "this is given twice" }] : []}
              />
            )}
            <Field
              schema={schema.items ?? (schema.additionalProperties || {})}
              label={`${isList ? label : "Value"} ${index + 1}`}
              required={!isList}
              place={placeOf(row)}
              value={row.value === "" ? undefined : row.value}
              onChange={(value) => edit(row, { value })}
              faults={isFilled(row) ? within(faults, placeOf(row)) : []}
            />
            <button
              type="button"
              aria-label={`Remove ${index + 1} from ${label}`}
              onClick={() => remove(row)}
            >
              ×
            </button>
          </div>
        ))}
        <p>
          <button type="button" aria-label={`Add to ${label}`} onClick={add}>
            Add
          </button>
          {isList && !rows.length && !props.required && !schema.default && (
            <button
              type="button"
              class="quiet"
              aria-pressed={isEmptied}
              title="Send an empty list, rather than leave it out"
              onClick={() => onChange(isEmptied ? undefined : [])}
            >
              Set to none
            </button>
          )}
        </p>
      </div>
    </Group>
  );
}
