// What the board says of the things on it, in tooltips and to a screen reader.

import { words } from "../../shared/text";
import type { BattleMap, Entry, Legend } from "../../types";
import { mainPool } from "../legend";
import type { BoardProps } from "./props";

type Door = BattleMap["doors"][string];
export type Zone = BattleMap["zones"][string];
export type Roles = { own: boolean; acting: boolean; target: boolean; selected: boolean };

export const listed = (parts: unknown[]) => parts.filter(Boolean).join(", ");

export const rolesOf = (id: string, { view, own, targets, selected }: BoardProps): Roles => ({
  own: own?.includes(id) ?? false,
  acting: id === view.turn && !view.over,
  target: targets?.includes(id) ?? false,
  selected: id === selected,
});

export const heightWords = (feet: number) => `${Math.abs(feet)} ft ${feet > 0 ? "up" : "down"}`;

/** Its conditions, and whatever else sets it apart from one that stands in plain sight. */
export const stateWords = (entry: Entry) =>
  listed([
    ...entry.conditions.map(words),
    entry.elevation && heightWords(entry.elevation),
    entry.hidden && "hidden",
    entry.out_of_sight && "out of sight",
  ]);

export function combatantWords(legend: Legend, entry: Entry, roles: Roles) {
  const pool = mainPool(legend, entry);
  return listed([
    entry.name,
    entry.side,
    roles.own && "yours",
    roles.acting && "acting",
    roles.target && "target",
    pool && `${pool.left} of ${pool.most} ${words(pool.name)}`,
    stateWords(entry),
  ]);
}

export const zoneWords = (zone: Zone) =>
  listed([
    zone.gravity && `${zone.gravity} gravity`,
    zone.elevation && heightWords(zone.elevation),
    zone.difficult && "difficult",
    zone.water && "water",
    zone.cover && zone.cover !== "none" && `${words(zone.cover)} cover`,
    zone.concealment && zone.concealment !== "none" && "concealed",
  ]);

export function doorWords(name: string, door: Door) {
  const kind = door.kind === "secret" ? "secret door" : (door.kind ?? "door");
  const shut = door.locked ? "locked" : "closed";
  return `${name}: ${door.open ? "open" : shut} ${kind}`;
}
