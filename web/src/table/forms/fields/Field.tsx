import { useContext } from "preact/hooks";
import { choicesFor } from "../choices";
import { isNested, typesOf } from "../schema";
import { EitherField } from "./EitherField";
import { Fields } from "./Fields";
import { FileField } from "./FileField";
import { Group } from "./Frame";
import { CommandContext, type FieldProps } from "./props";
import { RowsField } from "./RowsField";
import { ChoiceField, FlagField, JsonField, TextField } from "./Scalars";
import { TupleField } from "./TupleField";

/** The control that suits a schema. */
export function Field(props: FieldProps) {
  const { schema } = props;
  const choices = choicesFor(schema, useContext(CommandContext));
  if (choices) return <ChoiceField {...props} choices={choices} />;
  if (schema["x-holds"] === "map-file") return <FileField {...props} />;
  if (schema.anyOf && isNested(schema)) return <EitherField {...props} members={schema.anyOf} />;
  if (schema.prefixItems) return <TupleField {...props} />;
  if (schema.properties) {
    return (
      <Group {...props} faults={[]}>
        <Fields {...props} />
      </Group>
    );
  }
  if (schema.type === "array" || schema.type === "object") return <RowsField {...props} />;
  if (schema.type === "boolean") return <FlagField {...props} />;
  if (isNested(schema) || !typesOf(schema).length) return <JsonField {...props} />;
  return <TextField {...props} />;
}
