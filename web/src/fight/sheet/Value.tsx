import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { words } from "../../shared/text";
import type { Label } from "../../types";
import type { Owner, SheetEditor, Where } from "./editor";
import type { Values } from "./notes";

type EditableProps = { name: string; value: number; set(value: number): Promise<boolean> };

/** A number that turns into a field. Enter sets it, and Escape changes nothing. */
function Editable({ name, value, set }: EditableProps) {
  const [typed, setTyped] = useState<string>();
  const button = useRef<HTMLButtonElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const refocus = useRef(false);
  const editing = typed !== undefined;

  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
    if (refocus.current) button.current?.focus();
    refocus.current = false;
  }, [editing]);

  function close() {
    refocus.current = !!input.current?.form?.contains(document.activeElement);
    setTyped(undefined);
  }

  async function submit(event: Event) {
    event.preventDefault();
    if (Number(typed) === value || (await set(Number(typed)))) close();
  }

  if (!editing) {
    return (
      <button
        type="button"
        class="value"
        ref={button}
        aria-label={`${name} ${value}: change`}
        onClick={() => setTyped(`${value}`)}
      >
        {value}
      </button>
    );
  }
  return (
    <form class="value" onSubmit={submit} onKeyDown={(event) => event.key === "Escape" && close()}>
      <input
        type="number"
        required
        ref={input}
        aria-label={name}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="primary">
        Set
      </button>
      <button type="button" aria-label="Cancel" onClick={close}>
        ×
      </button>
    </form>
  );
}

type Props = { label: Label; values: Values; owner?: Owner; edit?: SheetEditor };

/** A value, with its maximum if it has one. */
export function Value({ label, values, owner, edit }: Props) {
  const draw = (key: string, name: string) => {
    const where: Where = { ...owner, name: key };
    const value = values[key];
    if (typeof value !== "number" || !edit?.canSet(where)) return `${value}`;
    const fullName = [...Object.values(owner ?? {}).map(words), name].join(" ");
    return <Editable name={fullName} value={value} set={(number) => edit.set(where, number)} />;
  };
  return (
    <b>
      {draw(label.key, label.name)}
      {label.maximum && label.maximum in values && (
        <> / {draw(label.maximum, `${label.name} at most`)}</>
      )}
    </b>
  );
}
