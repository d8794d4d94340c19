import { createContext } from "preact";
import type { Fault } from "../../../shared/errors";
import type { Json, Schema, Table } from "../schema";

export type FieldProps = {
  schema: Schema;
  label: string;
  /** Where it is in the command, as the server names that: `sheet.weapons[0]`. */
  place: string;
  required?: boolean;
  /** Undefined while the field is not given. */
  value: Json | undefined;
  onChange(value: Json | undefined): void;
  /** What the server found wrong with it, or with anything in it. */
  faults: Fault[];
};

/** The whole command so far. Its actor and target decide whose limbs and gear are offered. */
export const CommandContext = createContext<Table>({});
