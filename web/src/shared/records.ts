/** An id may be any text, even "constructor", so a record is never indexed by one directly. */
export function lookUp<T>(record: Record<string, T>, id: string | null | undefined): T | undefined {
  return id != null && Object.hasOwn(record, id) ? record[id] : undefined;
}
