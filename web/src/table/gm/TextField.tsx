import type { Signal } from "@preact/signals";
import { useId } from "preact/hooks";
import { Labelled } from "../Labelled";

type Props = {
  label: string;
  text: Signal<string>;
  hint?: string;
  suggestions?: string[];
  required?: boolean;
};

export function TextField({ label, text, hint, suggestions, required }: Props) {
  const list = useId();
  return (
    <>
      <Labelled label={label}>
        <input
          type="text"
          autocomplete="off"
          autocapitalize="off"
          list={suggestions && list}
          placeholder={hint}
          required={required}
          value={text.value}
          onInput={({ currentTarget }) => {
            text.value = currentTarget.value;
          }}
        />
      </Labelled>
      <datalist id={list}>
        {suggestions?.map((each) => (
          <option key={each} value={each} />
        ))}
      </datalist>
    </>
  );
}
