// What stands around a field's controls: its label, its help and its faults.

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Fault } from "../../../shared/errors";
import { Prose } from "../../../shared/Prose";
import { capital } from "../../../shared/text";
import type { FieldProps } from "./props";

export function Faults({ faults, place }: { faults: Fault[]; place: string }) {
  return (
    <>
      {faults.map((fault) => {
        const rest = fault.place.slice(place.length).replace(/^\./, "");
        return (
          <p class="problem" role="alert" tabIndex={-1} key={fault.place + fault.reason}>
            <Prose text={rest ? `${rest}: ${fault.reason}` : capital(fault.reason)} />
          </p>
        );
      })}
    </>
  );
}

type Wiring = {
  id: string;
  name: string;
  "aria-describedby": string;
  "aria-invalid": boolean;
  "aria-required"?: boolean;
};

export function Labelled(props: FieldProps & { children(wiring: Wiring): ComponentChildren }) {
  const { schema, label, place, required, faults, children } = props;
  const id = useId();
  return (
    <div class="form-field">
      <label for={id}>{label}</label>
      {children({
        id,
        name: place,
        "aria-describedby": `${id}-notes`,
        "aria-invalid": faults.length > 0,
        "aria-required": required,
      })}
      <div id={`${id}-notes`}>
        <Faults faults={faults} place={place} />
        <Help {...schema} />
      </div>
    </div>
  );
}

export function Group(props: FieldProps & { children: ComponentChildren }) {
  return (
    <fieldset class="form-group" name={props.place}>
      <legend>{props.label}</legend>
      <Help {...props.schema} />
      <Faults faults={props.faults} place={props.place} />
      {props.children}
    </fieldset>
  );
}

function Help({ description }: { description?: string }) {
  return description ? (
    <p class="caption">
      <Prose text={description} />
    </p>
  ) : null;
}
