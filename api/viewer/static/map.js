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
