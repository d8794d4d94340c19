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
