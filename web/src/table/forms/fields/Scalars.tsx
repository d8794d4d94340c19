import { useState } from "preact/hooks";
import { words } from "../../../shared/text";
import { type Choice, suggestionsFor } from "../choices";
import { asText, fromText, type Json } from "../schema";
import { Labelled } from "./Frame";
import type { FieldProps } from "./props";

const EXAMPLES = new Map([
  ["duration", "such as 3 rounds or 8 h"],
  ["distance", "such as 30 ft or 9 m"],
]);

/** The text stays as it was typed for as long as it means the field's value. */
function useTyped(value: Json | undefined, meaning: (text: string) => Json | undefined) {
  const [typed, setTyped] = useState(asText(value));
  return [asText(meaning(typed)) === asText(value) ? typed : asText(value), setTyped] as const;
}

export function TextField(props: FieldProps) {
  const { schema, value, onChange } = props;
  const [text, setText] = useTyped(value, (typed) => fromText(schema, typed));
  const suggestions = [...new Set(suggestionsFor(schema))];
  const onInput = ({ currentTarget }: { currentTarget: { value: string } }) => {
    setText(currentTarget.value);
    onChange(fromText(schema, currentTarget.value));
  };
  // A phone's keypad has no minus sign.
  const counts = schema.type === "integer" && (schema.minimum ?? -1) >= 0;
  return (
    <Labelled {...props}>
      {(wiring) =>
        schema["x-holds"] === "long-text" ? (
          <textarea {...wiring} rows={4} value={text} onInput={onInput} spellcheck={false} />
        ) : (
          <>
            <input
              {...wiring}
              value={text}
              onInput={onInput}
              placeholder={asText(schema.default) || EXAMPLES.get(schema["x-holds"] ?? "")}
              inputMode={counts ? "numeric" : undefined}
              autocomplete="off"
              autocapitalize="off"
              list={suggestions.length ? `${wiring.id}-list` : undefined}
            />
            <datalist id={`${wiring.id}-list`}>
              {suggestions.map((each) => (
                <option key={each} value={each} />
              ))}
            </datalist>
          </>
        )
      }
    </Labelled>
  );
}

export function ChoiceField(props: FieldProps & { choices: Choice[] }) {
  const { schema, value, onChange, choices, required } = props;
  const text = asText(value);
  // A pick stays even if what it names has gone, and never slips to another.
  const isListed = !text || choices.some((each) => each.value === text);
  const usual = asText(schema.default);
  const blank = usual ? `${words(usual)} (default)` : required ? "Choose…" : "";
  return (
    <Labelled {...props}>
      {(wiring) => (
        <select
          {...wiring}
          value={text}
          onChange={({ currentTarget }) => onChange(fromText(schema, currentTarget.value))}
        >
          <option value="">{blank}</option>
          {(isListed ? choices : [...choices, { value: text, label: text }]).map((each) => (
            <option key={each.value} value={each.value}>
              {each.label}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

const YES_OR_NO = [
  { value: "true", label: "yes" },
  { value: "false", label: "no" },
];

/** With no default, saying no differs from saying nothing. */
export function FlagField(props: FieldProps) {
  const { schema, value, onChange } = props;
  if (typeof schema.default !== "boolean") return <ChoiceField {...props} choices={YES_OR_NO} />;
  return (
    <Labelled {...props}>
      {(wiring) => (
        <input
          {...wiring}
          type="checkbox"
          checked={Boolean(value ?? schema.default)}
          onChange={({ currentTarget }) => onChange(currentTarget.checked)}
        />
      )}
    </Labelled>
  );
}

function fromJson(text: string): Json | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return text.trim() ? text : undefined;
  }
}

/** For a value of any shape. */
export function JsonField(props: FieldProps) {
  const [text, setText] = useTyped(props.value, fromJson);
  return (
    <Labelled {...props}>
      {(wiring) => (
        <textarea
          {...wiring}
          rows={1}
          placeholder="text or JSON"
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => {
            setText(currentTarget.value);
            props.onChange(fromJson(currentTarget.value));
          }}
        />
      )}
    </Labelled>
  );
}
