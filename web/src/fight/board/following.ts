import { useLayoutEffect, useRef } from "preact/hooks";
import type { Camera } from "./camera";
import { boxAt } from "./geometry";
import type { Place } from "./places";
import type { BoardProps } from "./props";

/** Keeps the action in the frame, and whoever has just been picked. */
export function useFollowing(camera: Camera, places: Place[], props: BoardProps) {
  const { view, lines = [], own = [], selected } = props;
  const spaces = new Map(places.map(({ id, space }) => [id, space]));
  const spacesOf = (ids: (string | null | undefined)[]) =>
    [...new Set(ids)].map((id) => spaces.get(id ?? "")).filter((space) => space !== undefined);
  const ownTurn = own.filter((id) => id === view.turn);
  const involved = lines.flatMap((line) => [line.actor, line.target]);
  const aimedAt = lines.flatMap(({ at: [x, y] = [] }) =>
    x === undefined || y === undefined ? [] : [boxAt([x, y])],
  );
  const action = [...spacesOf([...ownTurn, ...involved, view.turn]), ...aimedAt];
  const where = action.join();
  const followed = useRef<string | undefined>(undefined);

  useLayoutEffect(() => {
    const first = followed.current === undefined;
    if (where === followed.current) for (const space of spacesOf([selected])) camera.reveal(space);
    else if (action.length || !first) camera.follow(action, !props.onSquare);
    else camera.follow(spacesOf([...own, ...spaces.keys()]));
    followed.current = where;
  }, [where, selected]);
}
