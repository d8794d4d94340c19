import type { SheetEditor, Where } from "../../fight/sheet/editor";
import { Sheet } from "../../fight/sheet/Sheet";
import { lookUp } from "../../shared/records";
import type { Entry, Settable } from "../../types";
import { send } from "../state/commands";
import { trouble } from "../state/fight";
import { useRoute } from "./useRoute";

const OWNERS = ["part", "weapon", "armor", "item"] as const;

function namesAt(settable: Settable, where: Where) {
  const owner = OWNERS.find((each) => where[each] !== undefined);
  return owner ? lookUp(settable[owner], where[owner]) : settable.own;
}

/** A view has no numbers for a limb until it is hurt. */
function withEveryLimb(entry: Entry, numbers: Settable["limbs"] = {}): Entry {
  const limbs = Object.entries(entry.limbs).map(([name, limb]) => [
    name,
    { ...lookUp(numbers, name), ...limb },
  ]);
  return { ...entry, limbs: Object.fromEntries(limbs) };
}

/** A sheet that can be changed in place. Give it its id as its `key`. */
export function GmSheet({ id, entry }: { id: string; entry: Entry }) {
  const path = `settable?${new URLSearchParams({ combatant: id })}`;
  const settable = useRoute<Settable>(trouble.value ? undefined : path, JSON.stringify(entry));
  const edit: SheetEditor = {
    canSet: (where) => !!settable && !!namesAt(settable, where)?.includes(where.name),
    set: (where, value) => send({ do: "set-value", target: id, ...where, value }),
    lift: (condition) => send({ do: "set-condition", target: id, condition, on: false }),
  };
  return <Sheet entry={withEveryLimb(entry, settable?.limbs)} edit={edit} />;
}
