// A side is told by its shape as well as its colour.

const WIDTHS = { large: 2, huge: 3, gargantuan: 4, colossal: 6 };
const OUTLINES = [
  "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0",
  "M-.65-.92h1.3q.27 0 .27.27v1.3q0 .27-.27.27h-1.3q-.27 0-.27-.27v-1.3q0-.27.27-.27",
  "M0-1.15L1.15 0 0 1.15-1.15 0z",
  "M-.55-.95h1.1L1.1 0 .55.95h-1.1L-1.1 0z",
  "M0-1.1L1.05-.3.65.95h-1.3L-1.05-.3z",
];
/** The wording of the values and conditions of the fight that is being drawn. */
let legend;
const wordingOf = (name) => (Object.hasOwn(legend.conditions, name) ? legend.conditions[name] : {});
const sidesSeen = [];

function sideOf(entry) {
  if (!sidesSeen.includes(entry.side)) sidesSeen.push(entry.side);
  return sidesSeen.indexOf(entry.side) % OUTLINES.length;
}

const widthOf = (entry) => WIDTHS[entry.size] ?? 1;
const downAs = (entry) => Object.keys(legend.conditions).find((name) => wordingOf(name).down && entry.conditions.includes(name));

const initialsByName = new Map();

/** Two letters, or a letter and a number, that no other name has been given. */
function initials(name) {
  if (!initialsByName.has(name)) {
    const parts = name.match(/\p{L}+|\d+/gu) ?? ["?"], [first, ...rest] = parts[0], last = parts.at(-1);
    const seconds = [...(parts.length > 1 ? [/\d/.test(last) ? last : [...last][0]] : []), ...rest, ""];
    const taken = new Set(initialsByName.values());
    initialsByName.set(name, first + (seconds.find((each) => !taken.has(first + each)) ?? seconds[0]));
  }
  return initialsByName.get(name);
}

function emblem(entry) {
  const state = downAs(entry) ? "down" : entry.hidden || entry.out_of_sight ? "unseen" : "";
  return s("g", { class: `emblem side-${sideOf(entry)} ${state}` },
    s("path", { d: OUTLINES[sideOf(entry)] }),
    s("text", { y: 0.3, "font-size": Math.min(0.85, 1.9 / initials(entry.name).length) }, initials(entry.name)),
    state === "down" && s("path", { class: "strike", d: "M-.9.9L.9-.9" }));
}

const badge = (entry) => s("svg", { class: "badge", viewBox: "-1.2 -1.2 2.4 2.4", "aria-hidden": true }, emblem(entry));

/** The pool that a fight wears down first, if the viewer may know it. */
function mainPool(entry) {
  const pool = legend.labels.find(({ key, gauge, maximum }) => gauge && maximum && key in entry);
  return pool && { name: pool.key, left: entry[pool.key], most: entry[pool.maximum] };
}

const share = (left, most) => Math.max(0, Math.min(1, left / most));
