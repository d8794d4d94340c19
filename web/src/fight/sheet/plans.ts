// The drawings of bodies. A figure faces the reader, so its right arm is on the left.

export type Box = [x: number, y: number, width: number, height: number, radius: number];
type Plan = Record<string, Box>;

const PLANS: Plan[] = [
  {
    head: [39, 2, 32, 36, 15],
    face: [45, 22, 20, 12, 5],
    "right-eye": [45, 12, 8, 7, 3],
    "left-eye": [57, 12, 8, 7, 3],
    throat: [48, 40, 14, 7, 3],
    torso: [32, 49, 46, 56, 9],
    groin: [38, 107, 34, 11, 5],
    "right-arm": [12, 51, 17, 56, 8],
    "left-arm": [81, 51, 17, 56, 8],
    "right-hand": [12, 109, 16, 16, 7],
    "left-hand": [82, 109, 16, 16, 7],
    "right-leg": [33, 120, 20, 62, 9],
    "left-leg": [57, 120, 20, 62, 9],
    "right-foot": [27, 184, 26, 12, 5],
    "left-foot": [57, 184, 26, 12, 5],
  },
  {
    head: [38, 6, 34, 40, 15],
    "left-eye": [44, 16, 8, 7, 3],
    "right-eye": [58, 16, 8, 7, 3],
    throat: [45, 48, 20, 10, 4],
    torso: [32, 60, 46, 112, 20],
    "left-foreleg": [12, 54, 17, 48, 8],
    "right-foreleg": [81, 54, 17, 48, 8],
    "left-hindleg": [12, 136, 17, 52, 8],
    "right-hindleg": [81, 136, 17, 52, 8],
  },
  { head: [35, 6, 40, 42, 18], torso: [40, 51, 30, 143, 14] },
  {
    engine: [24, 8, 62, 36, 12],
    cabin: [24, 47, 62, 40, 5],
    hull: [14, 90, 82, 70, 6],
    drive: [8, 163, 94, 28, 13],
  },
];

/** A body that we have no drawing for is a stack of blocks. */
function blocks(names: string[]): [string, Box][] {
  const height = Math.min(34, 196 / Math.ceil(names.length / 3));
  return names.map((name, index) => [
    name,
    [4 + (index % 3) * 35, 2 + Math.floor(index / 3) * height, 32, height * 0.94, 2],
  ]);
}

/** Where each of the named parts is drawn, in a frame of 110 by 200. */
export function partsOf(names: string[]) {
  const fits = (plan: Plan) =>
    names.length === Object.keys(plan).length && names.every((name) => Object.hasOwn(plan, name));
  const plan = PLANS.find(fits);
  return plan ? Object.entries(plan) : blocks(names);
}
