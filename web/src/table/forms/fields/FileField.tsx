// A JSON file from disk. Only the keys that the schema lists are sent.

import { useState } from "preact/hooks";
import { isTable, type Schema, stated } from "../schema";
import { Labelled } from "./Frame";
import type { FieldProps } from "./props";

async function contentsOf(file: File, schema: Schema) {
  const data: unknown = JSON.parse(await file.text());
  if (!isTable(data) || !schema.required?.every((key) => key in data)) throw new SyntaxError();
  return stated(Object.keys(schema.properties ?? {}).map((key) => [key, data[key]]));
}

export function FileField(props: FieldProps) {
  const { schema, place, onChange } = props;
  const [unread, setUnread] = useState("");
  async function choose(file: File | undefined) {
    const contents = file && (await contentsOf(file, schema).catch(() => undefined));
    setUnread(file && !contents ? `“${file.name}” is no Universal VTT file` : "");
    onChange(contents);
  }
  return (
    <div data-unfit={unread ? "" : undefined}>
      <Labelled {...props} faults={unread ? [{ place, reason: unread }] : props.faults}>
        {(wiring) => (
          <input
            {...wiring}
            type="file"
            onChange={({ currentTarget }) => choose(currentTarget.files?.[0])}
          />
        )}
      </Labelled>
    </div>
  );
}
