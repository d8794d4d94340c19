// The part of JSON Schema in which the server describes a command.

export type Json = string | number | boolean | null | Json[] | Table;
export type Table = { [key: string]: Json | undefined };

export type Schema = {
  type?: string | string[];
  description?: string;
  default?: Json;
  enum?: (string | number)[];
  minimum?: number;
  anyOf?: Schema[];
  items?: Schema;
  prefixItems?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  propertyNames?: Schema;
  additionalProperties?: Schema | false;
  /** What the value stands for, such as a door or a square. */
  "x-holds"?: string;
  /** The optional fields that are usually given. */
  "x-first"?: string[];
};

export const isTable = (value: unknown): value is Table =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The JSON types that it admits. None means any. */
export function typesOf(schema: Schema): string[] {
  if (schema.anyOf) return schema.anyOf.flatMap(typesOf);
  return schema.enum ? ["string"] : [schema.type ?? []].flat();
}

export const isNested = (schema: Schema) =>
  typesOf(schema).some((type) => type === "array" || type === "object");

/** What was typed, as its field takes it. What fits no type stays text, for the server to refuse. */
export function fromText(schema: Schema, typed: string): Json | undefined {
  const [types, text] = [typesOf(schema), typed.trim()];
  if (!text) return undefined;
  const numeric = types.includes("integer") || types.includes("number");
  if (numeric && /^[+-]?\d{1,15}(\.\d+)?$/.test(text)) return Number(text);
  if (types.includes("boolean") && /^(true|false)$/i.test(text)) return /^t/i.test(text);
  return typed;
}

/** A value as it is typed. */
export const asText = (value: Json | undefined) =>
  typeof value === "object" ? (value ? JSON.stringify(value) : "") : String(value ?? "");

/** Without the keys that are not given, or nothing if none is. */
export function stated(entries: [string, Json | undefined][]): Table | undefined {
  const given = entries.filter(([, value]) => value !== undefined);
  return given.length ? Object.fromEntries(given) : undefined;
}
