// Commands and changes in a few words, for the list of steps.

import { capital, words } from "../../shared/text";
import { entryOf } from "../state/fight";

export type Sent = { do: string; [field: string]: unknown };

const UNTOLD = ["do", "actor", "target", "id", "revision", "meta"];

export function spelled(value: unknown): string {
  if (value === null || value === undefined) return "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value) && typeof value[0] === "number") return `(${value.join(", ")})`;
  if (Array.isArray(value)) return value.map(spelled).join(", ") || "none";
  if (typeof value === "object") return Object.keys(value).map(words).join(", ") || "none";
  return typeof value === "string" ? (entryOf(value)?.name ?? value) : String(value);
}

export function headline({ actor, target, do: name }: Sent) {
  const deed = actor ? `${spelled(actor)}: ${words(name)}` : capital(words(name));
  return target ? `${deed} ${spelled(target)}` : deed;
}

export const details = (command: Sent) =>
  Object.entries(command)
    .filter(([key]) => !UNTOLD.includes(key))
    .map(([key, value]) => `${words(key)} ${spelled(value)}`)
    .join(" · ");

/** A place in a view, such as "combatants.vex.health". */
export function placeInWords(place: string) {
  const [first, id, ...rest] = place.split(".");
  if (first !== "combatants") return capital(words(place.replaceAll(".", " ")));
  return [spelled(id), ...rest.map(words)].join(" · ");
}
