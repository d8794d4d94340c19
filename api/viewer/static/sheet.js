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
