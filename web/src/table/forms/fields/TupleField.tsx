// A fixed row of values, such as a square, which can also be picked on the map.

import type { Square } from "../../../types";
import { view } from "../../state/fight";
import { apartFrom, within } from "../faults";
import type { Json } from "../schema";
import { Field } from "./Field";
import { Group } from "./Frame";
import type { FieldProps } from "./props";
import { useMapPick } from "./useMapPick";

const ENDS = ["x1", "y1", "x2", "y2"];
const PLACES = new Map([
  ["square", { labels: ["x", "y"], hint: "Pick a square." }],
  ["area", { labels: ENDS, hint: "Pick two opposite corners." }],
  ["line", { labels: ENDS, hint: "Pick two squares. It joins their top left corners." }],
]);

export function TupleField(props: FieldProps) {
  const { schema, value, onChange, place, faults } = props;
  const members = schema.prefixItems ?? [];
  const values = members.map((_, index) => (Array.isArray(value) ? (value[index] ?? "") : ""));
  const kind = PLACES.get(schema["x-holds"] ?? "");
  const pick = useMapPick(members.length / 2, (squares: Square[]) => onChange(squares.flat()));
  const placeOf = (index: number) => `${place}[${index}]`;
  function set(index: number, member: Json | undefined) {
    const next = values.with(index, member ?? "");
    onChange(next.every((each) => each === "") ? undefined : next);
  }
  return (
    <Group {...props} faults={apartFrom(faults, [...members.keys()].map(placeOf))}>
      <div class="form-tuple">
        {members.map((member, index) => (
          <Field
            key={placeOf(index)}
            schema={member}
            label={kind?.labels[index] ?? String(index + 1)}
            place={placeOf(index)}
            value={values[index] === "" ? undefined : values[index]}
            onChange={(each) => set(index, each)}
            faults={within(faults, placeOf(index))}
          />
        ))}
        {kind && view.value?.map && (
          <button type="button" ref={pick.button} aria-pressed={pick.active} onClick={pick.toggle}>
            Pick on map
          </button>
        )}
      </div>
      <p class="caption" role="status">
        {pick.active && kind?.hint}
      </p>
    </Group>
  );
}
