/** An id may be any text, even "constructor", so a record is never indexed by one directly. */
export function lookUp<T>(record: Record<string, T>, id: string | null | undefined): T | undefined {
  return id != null && Object.hasOwn(record, id) ? record[id] : undefined;
}

/** How much of `most` is left, from 0 to 1. */
export const share = (left: number, most: number) => Math.max(0, Math.min(1, left / most || 0));
