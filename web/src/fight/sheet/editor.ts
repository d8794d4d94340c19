/** Whose value it is: the combatant's own, or that of one of its parts or pieces of gear. */
export type Owner = { part?: string; weapon?: string; armor?: string; item?: string };

/** A value, as `set-value` names it. */
export type Where = Owner & { name: string };

/** What makes a sheet editable in place. */
export type SheetEditor = {
  canSet(where: Where): boolean;
  /** Says whether the value was taken. */
  set(where: Where, value: number): Promise<boolean>;
  /** A limb's conditions follow its numbers, so only a combatant's are lifted. */
  lift(condition: string): void;
};
