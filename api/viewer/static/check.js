"use strict";
// Builds elements. Text only ever becomes a text node, so no name can be read as markup.

const SVG = "http://www.w3.org/2000/svg";

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter((each) => each || each === 0);
const h = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const s = (tag, attributes, ...children) => fill(document.createElementNS(SVG, tag), attributes, children);
const show = (element, ...children) => element.replaceChildren(...present(children));
const card = (name, title, ...children) =>
  h("section", { class: `card ${name}`, "aria-label": title }, h("h2", {}, title), children);
const button = (label, onclick, attributes) => h("button", { type: "button", onclick, ...attributes }, label);

const words = (name) => String(name).replace(/[-_]/g, " ");
const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);
const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

function masthead(title, note) {
  const root = document.documentElement;
  const flip = () => {
    const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    root.dataset.theme = dark ? "light" : "dark";
  };
  return h("header", {}, h("h1", {}, title), note,
    button("◐", flip, { class: "theme", "aria-label": "Switch between light and dark", title: "Light or dark" }));
}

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

// A fight with no map, drawn as its sides facing each other. The places mean nothing to the rules.

const STALL = 2.2, RANK = 1.9, HEADING = 0.6, NO_MANS_LAND = 1, LONGEST_NAME = 16;

/** `view` with a place for everyone, and the ground to draw under them. */
function faceOff(view) {
  const sides = [...Map.groupBy(Object.entries(view.combatants), ([, entry]) => entry.side)];
  const largest = Math.max(0, ...sides.map(([, members]) => members.length));
  const abreast = Math.max(6, Math.ceil(Math.sqrt(largest * 4))), width = abreast * STALL;
  const placed = [], ground = [];
  let top = 0;
  for (const [side, members] of sides) {
    const height = HEADING + Math.ceil(members.length / abreast) * RANK;
    ground.push(s("g", { class: `camp side-${sideOf(members[0][1])}` },
      s("rect", { y: top, width, height, rx: 0.2 }), s("text", { class: "banner", x: 0.25, y: top + 0.45 }, side)));
    members.forEach(([id, entry], index) => {
      const rank = Math.floor(index / abreast), inRank = Math.min(abreast, members.length - rank * abreast);
      const x = width / 2 + ((index % abreast) - (inRank - 1) / 2) * STALL, y = top + HEADING + rank * RANK + 0.15;
      const letters = [...entry.name], name = letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : entry.name;
      placed.push([id, { ...entry, size: "medium", position: [x - 0.5, y] }]);
      ground.push(s("text", { class: "nameplate", x, y: y + 1.38 }, name));
    });
    top += height + NO_MANS_LAND;
  }
  return { ...view, combatants: Object.fromEntries(placed), map: { width, height: Math.max(1, top - NO_MANS_LAND) }, ground };
}

// The map, in units of one square.

function zoneLabel(zone) {
  return [
    zone.gravity && `${zone.gravity} gravity`, zone.elevation && `${zone.elevation} ft up`,
    zone.difficult && "difficult", zone.cover !== "none" && `${words(zone.cover)} cover`,
    zone.concealment !== "none" && "concealed",
  ].filter(Boolean).join(", ");
}

function drawZone([name, zone]) {
  const [left, top, right, bottom] = zone.area, width = right - left + 1, height = bottom - top + 1;
  const kind = zone.solid ? "solid" : zone.gravity ? `gravity-${zone.gravity}` : zone.difficult ? "difficult" : "plain";
  const label = zoneLabel(zone), upright = height > width, room = Math.max(width, height) - 0.3;
  return s("g", { class: `zone ${kind}` },
    s("rect", { x: left, y: top, width, height }, s("title", {}, `${name}: ${label || "solid"}`)),
    label && s("text", {
      "font-size": Math.min(0.27, (room / label.length) * 1.9),
      transform: upright ? `translate(${left + 0.08} ${top + 0.12}) rotate(90)` : `translate(${left + 0.15} ${top + 0.33})`,
    }, label));
}

const segments = (list) => list.map(([ax, ay, bx, by]) => `M${ax} ${ay}L${bx} ${by}`).join("");

function drawGround(map) {
  const lines = [];
  for (let x = 0; x <= map.width; x++) lines.push([x, 0, x, map.height]);
  for (let y = 0; y <= map.height; y++) lines.push([0, y, map.width, y]);
  return [
    s("rect", { class: "floor", width: map.width, height: map.height }),
    Object.entries(map.zones).map(drawZone),
    s("path", { class: "grid", d: segments(lines) }),
    s("path", { class: "wall", d: segments(map.walls) }),
    Object.entries(map.doors).map(([name, door]) =>
      s("path", { class: `door ${door.open ? "open" : "shut"}`, d: segments([door.at]) },
        s("title", {}, `${name}: ${door.open ? "open" : "closed"}`))),
    map.dropped.map(({ weapon, position: [x, y] }) =>
      s("path", { class: "dropped", d: `M${x + 0.08} ${y + 0.92}l.24-.24m-.2.08l.12.12` }, s("title", {}, weapon))),
  ];
}

const centre = (entry, at = entry.position) => at.map((each) => each + widthOf(entry) / 2);

/** What the last step did: where creatures went, and who attacked whom. */
function drawDeeds(lines, view, before) {
  const reached = new Map();
  return lines.map((line) => {
    const actor = view.combatants[line.actor];
    if (actor && line.path?.length) {
      const start = reached.get(line.actor) ?? before?.[line.actor];
      reached.set(line.actor, line.path.at(-1));
      const points = [...(start ? [start] : []), ...line.path].map((at) => centre(actor, at));
      return s("g", { class: "trail" }, s("polyline", { points: points.join(" ") }),
        s("circle", { cx: points[0][0], cy: points[0][1], r: 0.12 }));
    }
    if (!actor || line.kind !== "attack-rolled") return null;
    const target = view.combatants[line.target];
    if (!target && !line.at?.length) return null;
    const [ax, ay] = centre(actor), [bx, by] = target ? centre(target) : line.at.map((each) => each + 0.5);
    const length = Math.hypot(bx - ax, by - ay), tip = Math.max(0, length - (target ? widthOf(target) * 0.4 : 0));
    const angle = (Math.atan2(by - ay, bx - ax) * 180) / Math.PI;
    return s("g", { class: `shot ${line.outcome === "miss" ? "miss" : "hit"}`, transform: `translate(${ax} ${ay}) rotate(${angle})` },
      s("path", { class: "shaft", d: `M${Math.min(tip, widthOf(actor) * 0.4)} 0H${tip}` }),
      s("path", { class: "head", d: `M${tip + 0.06} 0l-.3-.16v.32z` }));
  });
}

function drawToken(id, entry, { turn, selected, onPick }) {
  const [x, y] = centre(entry), size = widthOf(entry) * 0.39, pool = mainPool(entry);
  return s("g", { class: "token", "data-id": id, transform: `translate(${x} ${y}) scale(${size})`, onclick: () => onPick(id) },
    s("title", {}, [entry.name, ...entry.conditions.map(words)].join(", ")),
    id === selected && s("rect", { class: "chosen", x: -1.28, y: -1.28, width: 2.56, height: 2.56, rx: 0.3 }),
    emblem(entry),
    id === turn && s("path", { class: "acting", d: "M-.4-1.75h.8L0-1.15z" }),
    pool && !downAs(entry) && [
      s("rect", { class: "gauge", x: -0.9, y: 0.95, width: 1.8, height: 0.26, rx: 0.1 }),
      s("rect", { class: "gauge left", x: -0.9, y: 0.95, width: 1.8 * share(pool.left, pool.most), height: 0.26, rx: 0.1 }),
    ]);
}

function hatching() {
  const pattern = (id, size, d) =>
    s("pattern", { id, width: size, height: size, patternUnits: "userSpaceOnUse" }, s("path", { d }));
  return s("svg", { class: "patterns", "aria-hidden": true }, s("defs", {},
    pattern("rough", 0.5, "M.1.35l.12-.16.12.16"), pattern("light", 1, "M.35.6L.5.4l.15.2"),
    pattern("heavy", 1, "M.35.35l.15.2.15-.2M.35.5l.15.2.15-.2"), pattern("weightless", 1, "M.4.5a.1.1 0 1 0 .2 0a.1.1 0 1 0-.2 0"),
    pattern("hurt", 6, "M0 6L6 0"), pattern("ruined", 6, "M0 6L6 0M0 0L6 6")));
}

function createMap() {
  const ground = s("g"), squares = s("g"), deeds = s("g", { class: "deeds" }), tokens = s("g");
  const svg = s("svg", { class: "board", role: "img" }, ground, squares, tokens, deeds);
  const frame = h("div", { class: "scroll" }, svg), caption = h("p", { class: "caption" });
  let drawn, followed;
  function update(given, { lines = [], before, marked = [], ...options }) {
    const view = given.map ? given : faceOff(given), map = view.map, state = JSON.stringify(map);
    if (state !== drawn || !given.map) {
      svg.setAttribute("viewBox", `-.3 -.3 ${map.width + 0.6} ${map.height + 0.6}`);
      // Squares stay big enough to read and to tap; a map that needs more room scrolls.
      svg.style.minWidth = `${map.width * 17}px`;
      svg.style.maxHeight = `max(var(--map-height, 52vh), ${map.height * 17}px)`;
      svg.setAttribute("aria-label", given.map ? "The map" : "The sides");
      show(ground, given.map ? drawGround(map) : view.ground);
      show(caption, given.map ? [`${map.width} × ${map.height} squares`, map.gravity !== "normal" && `, ${map.gravity} gravity`] : "This fight has no map.");
      drawn = state;
    }
    show(squares, marked.map(({ at: [x, y], kind, title, onclick }) =>
      s("rect", { class: `square ${kind}`, "data-at": `${x},${y}`, x: x + 0.06, y: y + 0.06, width: 0.88, height: 0.88, rx: 0.12, onclick },
        s("title", {}, title))));
    const downFirst = Object.entries(view.combatants).sort(([, a], [, b]) => !downAs(a) - !downAs(b));
    show(tokens, downFirst.map(([id, entry]) => drawToken(id, entry, { turn: view.over ? null : view.turn, ...options })));
    show(deeds, drawDeeds(lines, view, before));
    const watched = view.combatants[options.selected], place = `${options.selected} ${watched?.position}`;
    if (watched && place !== followed) requestAnimationFrame(() => bringIntoSight(centre(watched), map));
    followed = place;
  }
  /** Scrolls the map alone, where scrollIntoView would move the page too. */
  function bringIntoSight([x, y], map) {
    const left = (x / map.width) * frame.scrollWidth, top = (y / map.height) * frame.scrollHeight;
    if (left < frame.scrollLeft || left > frame.scrollLeft + frame.clientWidth) frame.scrollLeft = left - frame.clientWidth / 2;
    if (top < frame.scrollTop || top > frame.scrollTop + frame.clientHeight) frame.scrollTop = top - frame.clientHeight / 2;
  }
  return { element: h("div", { class: "map" }, frame, caption), update };
}

// The body figure. It faces the reader, so its right arm is on the left.

const box = (x, y, w, h, r = 6) =>
  ({ d: `M${x + r} ${y}h${w - 2 * r}q${r} 0 ${r} ${r}v${h - 2 * r}q0 ${r} -${r} ${r}h${2 * r - w}q-${r} 0 -${r} -${r}v${2 * r - h}q0 -${r} ${r} -${r}z`, x: x + w / 2, y: y + h / 2 });

const FIGURES = [
  { viewBox: "0 0 110 200", parts: {
    head: box(39, 2, 32, 36, 15), face: box(45, 22, 20, 12, 5), "right-eye": box(45, 12, 8, 7, 3), "left-eye": box(57, 12, 8, 7, 3),
    throat: box(48, 40, 14, 7, 3), torso: box(32, 49, 46, 56, 9), groin: box(38, 107, 34, 11, 5),
    "right-arm": box(12, 51, 17, 56, 8), "left-arm": box(81, 51, 17, 56, 8), "right-hand": box(12, 109, 16, 16, 7), "left-hand": box(82, 109, 16, 16, 7),
    "right-leg": box(33, 120, 20, 62, 9), "left-leg": box(57, 120, 20, 62, 9), "right-foot": box(27, 184, 26, 12, 5), "left-foot": box(57, 184, 26, 12, 5) } },
  { viewBox: "0 0 110 200", parts: {
    head: box(38, 6, 34, 40, 15), "left-eye": box(44, 16, 8, 7, 3), "right-eye": box(58, 16, 8, 7, 3), throat: box(45, 48, 20, 10, 4),
    torso: box(32, 60, 46, 112, 20), "left-foreleg": box(12, 54, 17, 48, 8), "right-foreleg": box(81, 54, 17, 48, 8),
    "left-hindleg": box(12, 136, 17, 52, 8), "right-hindleg": box(81, 136, 17, 52, 8) } },
  { viewBox: "0 0 110 200", parts: { head: box(35, 6, 40, 42, 18), torso: box(40, 51, 30, 143, 14) } },
  { viewBox: "0 0 110 200", parts: {
    engine: box(24, 8, 62, 36, 12), cabin: box(24, 47, 62, 40, 5), hull: box(14, 90, 82, 70, 6), drive: box(8, 163, 94, 28, 13) } },
];

/** A body plan that we have no drawing for is a stack of blocks. */
function blocks(names) {
  const rows = Math.ceil(names.length / 3), height = Math.min(34, 196 / rows);
  const at = (index) => box(4 + (index % 3) * 35, 2 + Math.floor(index / 3) * height, 32, height - 2, 2);
  return { viewBox: "0 0 110 200", parts: Object.fromEntries(names.map((name, index) => [name, at(index)])) };
}

const isIdle = ({ key, maximum }, entry) => (maximum ? entry[key] === entry[maximum] : !entry[key]);

/** What is worth saying of a limb's or a piece of gear's values. */
const notesOn = (entry) => legend.labels.filter((label) => label.note && label.key in entry && (label.always || !isIdle(label, entry)))
  .flatMap((label) => [entry[label.key]].flat().map((value) => {
    const most = entry[label.maximum], note = label.note.replace("{value}", () => typeof value === "string" ? words(value) : value).replace("{max}", most);
    if (label.gauge && label.maximum) return `${value}/${most} ${label.name.toLowerCase()}`;
    return value < most && !label.note.includes("{max}") ? `${note} of ${most}` : note;
  }));

function limbState(limb) {
  if (limb.conditions.some((name) => wordingOf(name).ruined)) return "ruined";
  if (limb.conditions.length) return "hurt";
  return notesOn(limb).length ? "grazed" : "sound";
}

function drawFigure(entry) {
  const names = Object.keys(entry.limbs), worn = Object.values(entry.armor).filter((piece) => piece.worn !== false);
  const figure = FIGURES.find((each) => names.every((name) => name in each.parts) && names.length === Object.keys(each.parts).length) ?? blocks(names);
  const armored = new Set(worn.flatMap((piece) => piece.covers ?? [])), weak = new Set(worn.flatMap((piece) => legend.labels.flatMap((label) => (label.weakens && piece[label.key]) || [])));
  return s("svg", { class: "figure", viewBox: figure.viewBox, role: "img", "aria-label": `${entry.name}'s body` },
    Object.entries(figure.parts).map(([name, { d, x, y }]) => {
      const state = limbState(entry.limbs[name]);
      return s("g", { class: `part ${state} ${armored.has(name) ? "armored" : ""}`, "data-part": name },
        s("title", {}, `${words(name)}: ${entry.limbs[name].conditions.map(words).join(", ") || state}`),
        s("path", { class: "flesh", d }), s("path", { class: "marks", d }),
        state === "grazed" && s("circle", { class: "dot", cx: x, cy: y + (weak.has(name) ? 13 : name === "head" ? -13 : 0), r: 2.2 }),
        weak.has(name) && s("path", { class: "weak", d: `M${x} ${y - 7}l2 5 5 2-5 2-2 5-2-5-5-2 5-2z` }));
    }));
}

// The order of play, and the selected combatant's sheet.

function gauge(label, left, most, text = `${left} / ${most}`) {
  const bar = h("span");
  bar.style.width = `${share(left, most) * 100}%`;
  return h("div", { class: "pool", "data-pool": label }, h("span", {}, label), h("b", {}, text), h("div", { class: "bar" }, bar));
}

function drawOrder(view, selected, onPick) {
  const ids = [...view.order, ...Object.keys(view.combatants).filter((id) => !view.order.includes(id))];
  return h("ol", { class: "order", "aria-label": "Initiative order" }, ids.map((id) => {
    const entry = view.combatants[id], pool = mainPool(entry), acting = id === view.turn && !view.over;
    const note = downAs(entry) ?? (entry.hidden ? "hidden" : pool && `${pool.left}/${pool.most}`);
    return h("li", {}, button([acting && h("span", { class: "now", "aria-label": "acting" }, "▶"), badge(entry),
      h("span", { class: "who" }, entry.name), note && h("small", {}, words(note))],
    () => onPick(id), { "aria-pressed": String(id === selected), "data-id": id }));
  }));
}

const facts = (title, rows) => rows.length > 0 && [
  h("h3", {}, title), h("dl", {}, rows.map(([name, notes]) => [h("dt", {}, words(name)), h("dd", {}, present(notes).join(" · "))])),
];

const labelOf = (key) => legend.labels.find((label) => label.key === key);
const describe = (entry) => [notesOn(entry), entry.conditions.map(words)];

function isChip(entry, key) {
  const label = labelOf(key) ?? { key };
  if (typeof entry[key] !== "number" || legend.unused.includes(key) || legend.labels.some((each) => each.maximum === key)) return false;
  return !label.gauge && (label.always || !isIdle(label, entry));
}

function drawChip(entry, key) {
  const label = labelOf(key);
  return h("li", {}, `${label?.name ?? words(key)} `, h("b", {}, label?.maximum ? `${entry[key]} / ${entry[label.maximum]}` : entry[key]));
}

const drawGauge = (entry, { key, name, maximum }) => (maximum ? gauge(name, entry[key], entry[maximum])
  : h("div", { class: "pool", "data-pool": name }, h("span", {}, name), h("b", {}, String(entry[key]))));

// A labelled value that is text, a list or a table, such as a creature's immunities.
function wordedFacts(entry) {
  const listed = (value) => (typeof value === "string" ? [value] : Array.isArray(value) ? value : Object.entries(value).map((pair) => pair.join(" ")));
  return legend.labels.filter(({ key }) => entry[key] && ["string", "object"].includes(typeof entry[key])).map(({ key, name }) => [name, listed(entry[key])]);
}

function drawSheet(entry) {
  if (!entry) return h("p", { class: "caption" }, "Pick a combatant.");
  const held = Object.values(entry.holding);
  const hurt = Object.entries(entry.limbs).filter(([, limb]) => limbState(limb) !== "sound");
  return h("div", { class: "sheet-body" },
    h("div", { class: "portrait" }, drawFigure(entry),
      h("p", { class: "caption" }, "• grazed\n╱ impaired\n╳ ruined\n▢ armored\n✦ weak spot")),
    h("div", {},
      h("p", { class: "name" }, badge(entry), h("b", {}, entry.name), h("small", {}, entry.side)),
      legend.labels.map((label) => label.gauge && label.key in entry && drawGauge(entry, label)),
      h("ul", { class: "chips" }, entry.conditions.map((name) => h("li", { class: "condition", title: wordingOf(name).does ?? null }, words(name))),
        Object.keys(entry).map((key) => isChip(entry, key) && drawChip(entry, key))),
      facts("Qualities", wordedFacts(entry)),
      facts("Wounds", hurt.map(([name, limb]) => [name, describe(limb)])),
      facts("Modifiers", Object.entries(entry.modifiers ?? {}).map(([name, { value, on }]) => [name, [`${signed(value)} on ${on.join(", ")}`]])),
      facts("Armor", Object.entries(entry.armor).map(([name, piece]) => [name, describe(piece)])),
      facts("Weapons", Object.entries(entry.weapons).filter(([name]) => name !== "unarmed").map(([name, weapon]) => [name, [
        held.includes(name) && "in hand", describe(weapon)]]))));
}

function statusOf(view) {
  if (view.over) return view.winner ? `Over: victory for ${view.winner}` : "Over";
  if (view.round === null) return "Out of combat";
  return `Round ${view.round}${view.turn ? ` · ${view.combatants[view.turn].name}` : ""}`;
}

// The log. A line with a roll opens into its dice and named modifiers.

const TONES = { deed: "deed", harm: "grave", setback: "grave", slip: "slip" };

function drawSum({ label, dice, faces, modifiers, total }) {
  return h("table", { class: "sum" }, h("caption", {}, label),
    faces?.length > 0 && h("tr", {}, h("td", {}, faces.map((face) => h("span", { class: "die" }, face))), h("td", { colspan: 2 }, dice)),
    modifiers.map(([value, name, rule, lost]) => h("tr", { class: lost ? "lost" : null },
      h("td", {}, signed(lost || value)), h("td", {}, words(name), lost ? " (does not stack)" : ""), h("td", { class: "rule" }, rule))),
    total != null && h("tr", { class: "total" }, h("td", {}, total), h("td", { colspan: 2 }, "in all")));
}

function drawLine(line) {
  if (line.story === "heading") return h("h3", {}, line.text);
  if (line.story === "turn") return h("h4", {}, `${line.text}'s turn`);
  const text = [line.text, line.rule && [" ", h("span", { class: "rule" }, line.rule)]];
  const tone = line.path ? "deed" : TONES[line.tone] ?? "";
  if (!line.sums) return h("p", { class: tone }, text);
  return h("details", { class: tone, ontoggle: (event) => event.target.scrollIntoView({ block: "nearest" }) }, h("summary", {}, text), h("div", { class: "sums" }, line.sums.map(drawSum)));
}

const LOG_WINDOW = 40;

/** Draws the latest of `steps` up to `current`, so that a long fight costs no more than a short. */
function showLog(element, steps, current, onSeek) {
  const first = Math.max(0, current - LOG_WINDOW);
  show(element,
    first > 0 && onSeek && button("Earlier…", () => onSeek(first - 1), { class: "quiet" }),
    steps.slice(first, current + 1).map((step, offset) => h("div", { class: `step ${first + offset === current ? "current" : ""}` },
      onSeek && step.lines.length > 0 && h("a", { href: `#step=${first + offset}`, title: "Link to this step" }, first + offset),
      step.lines.map(drawLine))));
  const latest = element.lastElementChild;
  // A long step is shown from its start.
  if (latest) element.scrollTop = Math.min(element.scrollHeight, latest.offsetTop - 8);
}

// Each combatant's main pool, round by round.

const DASHES = ["", "6 3", "2 3", "8 3 2 3"];
const MOST_LINES = 12, MOST_LETTERS = 12, LABEL_HEIGHT = 10.5;

// The end stays, since that is where "Palace guard 1" and "Palace guard 2" differ.
const shortened = (name, letters = [...name]) => (letters.length > MOST_LETTERS ? letters.toSpliced(MOST_LETTERS - 4, letters.length - MOST_LETTERS + 1, "…").join("") : name);

function createChart(rounds, onSeek) {
  const [width, height, left, right, top, bottom] = [innerWidth > 900 ? 760 : 380, 150, 36, 108, 8, 22];
  const ids = [...new Set(rounds.flatMap((round) => Object.keys(round.shares)))].slice(0, MOST_LINES);
  if (!ids.length) return null;
  const x = (index) => left + (index / Math.max(1, rounds.length - 1)) * (width - left - right);
  const y = (part) => top + (1 - part) * (height - top - bottom);
  const perSide = {}, ends = [];
  const lines = ids.map((id) => {
    const known = rounds.map((round, index) => [index, round.shares[id]]).filter(([, each]) => each);
    const [, { side, name, part }] = known.at(-1), nth = (perSide[side] = (perSide[side] ?? -1) + 1);
    const dashes = DASHES[nth % DASHES.length];
    ends.push({ name, side, dashes, at: y(part) });
    return s("polyline", { class: `series side-${side}`, "data-id": id, "stroke-dasharray": dashes,
      points: known.map(([index, each]) => `${x(index).toFixed(1)},${y(each.part).toFixed(1)}`).join(" ") }, s("title", {}, name));
  });
  // Labels of lines that end together are pushed apart, and each keeps room for those above it.
  ends.sort((a, b) => b.at - a.at).forEach((end, index) => {
    const highest = top + (ends.length - 1 - index) * LABEL_HEIGHT;
    end.label = Math.max(highest, Math.min(end.at, index ? ends[index - 1].label - LABEL_HEIGHT : Infinity));
  });
  const every = Math.ceil(rounds.length / 8);
  const cursor = s("path", { class: "cursor" });
  const element = s("svg", { class: "chart", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": "Health over the rounds",
    onclick(event) {
      const across = ((event.clientX - element.getBoundingClientRect().left) / element.getBoundingClientRect().width) * width;
      onSeek(rounds[Math.round(share(across - left, width - left - right) * (rounds.length - 1))].step);
    } },
  [0, 0.5, 1].map((part) => [s("path", { class: "axis", d: `M${left} ${y(part)}H${width - right}` }),
    s("text", { x: left - 5, y: y(part) + 3, "text-anchor": "end" }, `${part * 100}%`)]),
  rounds.map((round, index) => index % every === 0 && s("text", { x: x(index), y: height - 7, "text-anchor": "middle" }, round.label)),
  cursor, lines,
  ends.map((end) => s("g", { class: `side-${end.side}` },
    s("path", { class: "series", "stroke-dasharray": end.dashes, d: `M${width - right + 10} ${end.label}h21` }),
    s("text", { x: width - right + 35, y: end.label + 3 }, shortened(end.name)))));
  function update(step, selected) {
    cursor.setAttribute("d", `M${x(Math.max(0, rounds.findLastIndex((round) => round.step <= step)))} ${top}V${height - bottom}`);
    for (const line of lines) line.classList.toggle("chosen", line.dataset.id === selected);
  }
  return { element, update };
}

// A fight as its first view and each step's changes to it. It seeks either way by applying them.

/** Makes one change, and returns the change that takes it back. One with no value removes, and one with three splices a list. */
function applyChange(view, [path, ...value]) {
  const holder = path.slice(0, -1).reduce((inner, key) => inner[key], view), key = path.at(-1);
  if (value.length > 1) {
    const [start, count, items] = value, list = holder[key];
    holder[key] = list.slice(0, start).concat(items, list.slice(start + count));
    return [path, start, items.length, list.slice(start, start + count)];
  }
  const undo = Object.hasOwn(holder, key) ? [path, holder[key]] : [path];
  // Defined and not assigned, since an id may be any text, even "__proto__".
  if (value.length) Object.defineProperty(holder, key, { value: value[0], writable: true, enumerable: true, configurable: true });
  else delete holder[key];
  return undo;
}

function createFilm({ first, steps, legend: own }) {
  const view = first, undos = [], rounds = [];
  let position = 0;
  function seek(target) {
    legend = own;
    target = Math.max(0, Math.min(steps.length - 1, target));
    while (position < target) undos[++position] = steps[position].changes.map((change) => applyChange(view, change)).reverse();
    while (position > target) undos[position--].forEach((change) => applyChange(view, change));
    return position;
  }
  function noteRound(label) {
    const pools = Object.entries(view.combatants).map(([id, entry]) => [id, entry, mainPool(entry)]).filter(([, , pool]) => pool);
    rounds.push({ label, step: position, shares: Object.fromEntries(pools.map(([id, entry, pool]) =>
      [id, { name: entry.name, side: sideOf(entry), part: share(pool.left, pool.most) }])) });
  }
  Object.values(view.combatants).forEach(sideOf);
  for (let step = 0; step < steps.length; step++) {
    seek(step);
    if (view.round !== null && view.round !== rounds.at(-1)?.label) noteRound(view.round);
  }
  noteRound("end");
  /** Where everyone stood before the current step. */
  function positionsBefore() {
    const now = position;
    seek(now - 1);
    const positions = Object.fromEntries(Object.entries(view.combatants).map(([id, entry]) => [id, entry.position]));
    seek(now);
    return positions;
  }
  seek(0);
  return { view, steps, rounds, seek, positionsBefore, get position() { return position; } };
}

// The replay: a timeline over one film, or over two side by side.

const PLAY_PACE = 900;

function createTimeline(last, roundStarts, onChange, slips = []) {
  let step = 0, timer = null;
  const slider = h("input", { type: "range", min: 0, max: last, value: 0, "aria-label": "Step", oninput: () => jump(+slider.value) });
  const place = h("a", { class: "place", title: "Link to this step" });
  const play = button("▶", () => setPlaying(!timer), { class: "primary", "aria-label": "Play", title: "Play or pause (space)" });
  function go(target) {
    step = Math.max(0, Math.min(last, target));
    slider.value = step;
    place.textContent = `${step} / ${last}`;
    place.href = onChange(step);
  }
  function jump(target) {
    setPlaying(false);
    go(target);
  }
  function setPlaying(on) {
    clearInterval(timer);
    if (on && step === last) go(0);
    timer = on ? setInterval(() => (step < last ? go(step + 1) : setPlaying(false)), PLAY_PACE) : null;
    play.textContent = on ? "❚❚" : "▶";
    play.setAttribute("aria-label", on ? "Pause" : "Play");
  }
  const keys = {
    ArrowLeft: () => jump(step - 1), ArrowRight: () => jump(step + 1), Home: () => jump(0), End: () => jump(last),
    PageUp: () => jump(roundStarts.findLast((each) => each < step) ?? 0), PageDown: () => jump(roundStarts.find((each) => each > step) ?? last),
    " ": () => setPlaying(!timer),
  };
  document.onkeydown = (event) => {
    const pressesAControl = event.key === " " && event.target.closest("button, summary");
    if (!keys[event.key] || pressesAControl || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keys[event.key]();
  };
  const control = (label, name, key) => button(label, keys[key], { "aria-label": name, title: `${name} (${key.replace("Arrow", "")})` });
  const marks = slips.map((slip) => {
    const mark = button("▼", () => jump(slip.step), { class: "slip-mark", title: slip.text, "aria-label": `Slip: ${slip.text}` });
    // The slider's thumb stops half its width short of each end.
    mark.style.left = `calc(8px + (100% - 16px) * ${slip.step / Math.max(1, last)})`;
    return mark;
  });
  const element = h("nav", { class: "timeline", "aria-label": "Timeline" },
    control("«", "Previous round", "PageUp"), control("‹", "Previous step", "ArrowLeft"), play,
    control("›", "Next step", "ArrowRight"), control("»", "Next round", "PageDown"), h("div", { class: "track" }, marks, slider), place);
  return { element, jump };
}

const hashValue = (name) => new URLSearchParams(location.hash.slice(1)).get(name);

let hashTimer;
/** Browsers limit how often the address may change, so it follows a drag only once that rests. */
function setHashSoon(hash) {
  clearTimeout(hashTimer);
  hashTimer = setTimeout(() => history.replaceState(null, "", hash), 150);
  return hash;
}

/** The panels that show one film at one step. Picking a combatant calls `onPick`. */
function createStage(film, onPick, onSeek) {
  const map = createMap(), status = h("p", { class: "status", "aria-live": "polite" });
  const order = h("div"), sheet = h("div"), log = h("div", { class: "log", tabindex: 0 });
  function update(step, picked) {
    const { view } = film, lines = film.steps[film.seek(step)].lines;
    const involved = lines.find((line) => line.kind === "damaged")?.target ?? lines.find((line) => line.actor)?.actor;
    const selected = [picked, film.position ? involved : null, view.turn, view.order[0], Object.keys(view.combatants)[0]].find((id) => id && Object.hasOwn(view.combatants, id));
    status.textContent = statusOf(view) + (step > film.position ? ` (its last step was ${film.position})` : "");
    map.update(view, { lines, before: film.positionsBefore(), selected, onPick });
    show(order, drawOrder(view, selected, onPick));
    show(sheet, drawSheet(view.combatants[selected]));
    showLog(log, film.steps, film.position, onSeek);
    return selected;
  }
  return { status, order, map: map.element, sheet, log, update };
}

function replayPage(data) {
  const film = createFilm(data.film), seek = (step) => timeline.jump(step);
  let picked = null;
  const stage = createStage(film, (id) => { picked = id === picked ? null : id; redraw(film.position); }, seek);
  const chart = createChart(film.rounds, seek);
  function redraw(step) {
    const selected = stage.update(step, picked);
    chart?.update(step, selected);
    return setHashSoon(`#step=${step}`);
  }
  const slips = film.steps.flatMap(({ lines }, step) => lines.filter((line) => line.tone === "slip").map(({ text }) => ({ step, text })));
  const timeline = createTimeline(film.steps.length - 1, film.rounds.map((round) => round.step), redraw, slips);
  show(document.body, hatching(),
    masthead(data.title, [data.viewer && h("span", { class: "seat" }, `as ${data.viewer} saw it`), stage.status]),
    h("main", { class: "fight" },
      h("div", { class: "column" }, h("section", { class: "card field", "aria-label": "Map" }, stage.order, stage.map), timeline.element,
        slips.length > 0 && card("slips", count(slips.length, "slip"), h("ol", {}, slips.map(({ step, text }) => h("li", {}, h("a", { href: `#step=${step}` }, text))))),
        chart && card("trend", "Health by round", chart.element)),
      h("div", { class: "column" }, card("sheet", "Combatant", stage.sheet), card("story", "Log", stage.log))));
  onhashchange = () => seek(Number(hashValue("step")) || 0);
  onhashchange();
  window.vambrace = { view: film.view, seek };
}

// A check's report, and a changed fight before and after.

function reportOf(data) {
  const open = (file, step) => (data.fights.some((each) => each.file === file)
    ? h("a", { href: `#${new URLSearchParams({ fight: file, ...(step == null ? {} : { step }) })}` }, file) : file);
  return h("main", { class: "report" },
    h("ul", { class: "tiles" }, data.counts.map(([verdict, label, number]) => h("li", { class: `card ${verdict}` }, h("b", {}, number.toLocaleString("en")), label))),
    data.groups.length > 0 && card("groups", "Direct effects, by rule and field", data.groups.map((group) =>
      h("article", {}, h("h3", {}, h("code", {}, group.rule), ` ${group.field} `,
        h("small", {}, `${count(group.commands, "command")} in ${count(group.recordings, "recording")}`)),
      h("ul", {}, group.examples.map((example) => h("li", {}, open(example.file, example.step), `: ${example.text}`)))))),
    data.recordings.length > 0 && card("files", "Recordings that differ",
      h("ul", {}, data.recordings.map((each) => h("li", {}, open(each.file), " ", h("b", {}, each.verdict), each.note && `: ${each.note}`))),
      data.left_out > 0 && h("p", { class: "caption" }, `And ${count(data.left_out, "more recording")}.`)));
}

function comparisonOf(fight, step) {
  const films = [fight.before, fight.after].map((film) => createFilm(structuredClone(film)));
  let picked = null, current = 0;
  const stages = films.map((film) => createStage(film, (id) => { picked = id === picked ? null : id; redraw(current); }));
  const findings = h("div", { class: "finding", "aria-live": "polite" });
  function redraw(target) {
    current = target;
    const selected = stages[0].update(target, picked);
    stages[1].update(target, selected);
    const found = fight.findings.find((each) => each.step === target), next = fight.findings.find((each) => each.step > target);
    show(findings, h("p", {}, found ? [h("b", {}, "Differs: "), found.text] : "No direct effect in this step."),
      next && button("Next difference", () => timeline.jump(next.step)));
    return setHashSoon(`#${new URLSearchParams({ fight: fight.file, step: target })}`);
  }
  const timeline = createTimeline(Math.max(...films.map((film) => film.steps.length)) - 1, films[0].rounds.map((round) => round.step), redraw);
  const element = h("main", { class: "comparison" },
    h("p", {}, h("a", { href: "#" }, "‹ Report"), " · ", h("b", {}, fight.file), fight.note && `: ${fight.note}`), findings, timeline.element,
    h("div", { class: "pair" }, stages.map((stage, index) =>
      card(index ? "after" : "before", index ? "After" : "Before", stage.status, stage.map, stage.log, stage.sheet))));
  return { element, open: () => timeline.jump(step ?? fight.findings[0]?.step ?? 0) };
}

function checkPage(data) {
  onhashchange = () => {
    const fight = data.fights.find((each) => each.file === hashValue("fight")), step = hashValue("step");
    const comparison = fight && comparisonOf(fight, step == null ? null : Number(step) || 0);
    clearTimeout(hashTimer);
    if (!comparison) document.onkeydown = null;
    show(document.body, hatching(), masthead(data.title), comparison?.element ?? reportOf(data));
    comparison?.open();
  };
  onhashchange();
}

checkPage(JSON.parse(document.getElementById("data").textContent));
