// A value that may be written in several shapes, such as a name or a table.

import { useState } from "preact/hooks";
import { isTable, type Json, type Schema, typesOf } from "../schema";
import { Field } from "./Field";
import type { FieldProps } from "./props";

const SHAPES = new Map([
  ["array", "a list"],
  ["object", "a table"],
  ["boolean", "yes or no"],
]);
const shapeOf = (schema: Schema) => SHAPES.get(typesOf(schema)[0] ?? "") ?? "one value";
const typeOf = (value: Json | undefined) =>
  Array.isArray(value) ? "array" : isTable(value) ? "object" : typeof value;

export function EitherField(props: FieldProps & { members: Schema[] }) {
  const { members, schema, value, onChange, label } = props;
  const fitting = members.findIndex((each) => typesOf(each).includes(typeOf(value)));
  const [chosen, setChosen] = useState(Math.max(0, fitting));
  const [setAside] = useState(new Map<number, Json | undefined>());
  function choose(index: number) {
    setAside.set(chosen, value);
    setChosen(index);
    onChange(setAside.get(index));
  }
  return (
    <div class="form-either">
      <Field
        {...props}
        key={chosen}
        schema={{ description: schema.description, ...members[chosen] }}
      />
      <select
        aria-label={`How to give ${label}`}
        value={chosen}
        onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
      >
        {members.map((each, index) => (
          <option key={index} value={index}>
            as {shapeOf(each)}
          </option>
        ))}
      </select>
    </div>
  );
}
