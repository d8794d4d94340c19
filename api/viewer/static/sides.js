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
