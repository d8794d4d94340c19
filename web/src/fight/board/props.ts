import type { Ground, Line, Picture, Square, View } from "../../types";

/** A square that is lit, and can be picked. */
export type Marked = {
  at: Square;
  kind: "near" | "far" | "range" | "aim" | "caught" | "chosen";
  title?: string;
};

export type BoardProps = {
  view: View;
  selected?: string;
  /** The viewer's own combatants. */
  own?: string[];
  /** Those whom the action in hand is aimed at. */
  targets?: string[];
  /** The last step's lines, and where everyone stood before it. */
  lines?: Line[];
  before?: View;
  marked?: Marked[];
  picture?: Picture;
  /** The squares in sight. The others are shaded. */
  seen?: Ground["seen"];
  onPick?(id: string): void;
  /** By click, tap or keyboard. With `squaresFirst`, a token yields the square under it. */
  onSquare?(at: Square): void;
  squaresFirst?: boolean;
  onDoor?(name: string): void;
  canDrag?(id: string): boolean;
  onDrop?(id: string, at: Square): void;
};
