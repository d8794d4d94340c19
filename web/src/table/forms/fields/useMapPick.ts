import { useEffect, useRef } from "preact/hooks";
import type { BoardProps } from "../../../fight/board/props";
import type { Square } from "../../../types";
import { mapTool } from "../../state/selection";

/** Takes over the map until `count` squares are picked, and then gives the focus back. */
export function useMapPick(count: number, onPicked: (squares: Square[]) => void) {
  const tool = useRef<Partial<BoardProps>>(null);
  const button = useRef<HTMLButtonElement>(null);
  // The form may change while the map waits.
  const latest = useRef(onPicked);
  latest.current = onPicked;

  const isActive = () => mapTool.value === tool.current;
  const stop = () => {
    if (isActive()) mapTool.value = undefined;
  };
  function waitFor(picked: Square[]) {
    tool.current = {
      squaresFirst: true,
      marked: picked.map((at) => ({ at, kind: "chosen" })),
      onSquare(at) {
        if (picked.length + 1 < count) return waitFor([...picked, at]);
        stop();
        latest.current([...picked, at]);
        button.current?.focus();
      },
    };
    mapTool.value = tool.current;
  }
  function start() {
    waitFor([]);
    document.querySelector<HTMLElement>(".map [role=application]")?.focus();
  }

  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent) => {
      if (key === "Escape" && isActive()) {
        stop();
        button.current?.focus();
      }
    };
    addEventListener("keydown", onKey);
    return () => {
      removeEventListener("keydown", onKey);
      stop();
    };
  }, []);
  return { button, active: isActive(), toggle: () => (isActive() ? stop() : start()) };
}
