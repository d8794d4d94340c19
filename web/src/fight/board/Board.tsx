import { MapBoard } from "./MapBoard";
import type { BoardProps } from "./props";
import { Sides } from "./Sides";

/** Where a fight takes place: its map or, with none, its sides facing each other. */
export function Board(props: BoardProps) {
  const { map } = props.view;
  if (!map) return <Sides {...props} />;
  return <MapBoard key={`${map.width} ${map.height}`} {...props} map={map} />;
}
