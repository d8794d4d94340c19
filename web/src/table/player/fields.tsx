import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import "./fields.css";

type ChooserProps = {
  label: string;
  choices: [value: string, text: string][];
  value: string;
  isWide?: boolean;
  onChange(value: string): void;
};

export function Chooser({ label, choices, value, isWide, onChange }: ChooserProps) {
  const id = useId();
  return (
    <div class={isWide ? "control wide" : "control"}>
      <label for={id}>
        <small>{label}</small>
      </label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {choices.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

type TickProps = { checked: boolean; onChange(on: boolean): void; children: ComponentChildren };

export function Tick({ checked, onChange, children }: TickProps) {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

export function Ticks({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <fieldset class="ticks">
      <legend>
        <small>{label}</small>
      </legend>
      {children}
    </fieldset>
  );
}
