import { Board } from "../fight/board/Board";
import type { BoardProps } from "../fight/board/props";
import type { Frame } from "./film";

type Props = { frame: Frame } & Pick<BoardProps, "selected" | "onPick" | "picture" | "seen">;

export function FrameBoard({ frame, ...rest }: Props) {
  return <Board view={frame.shown} before={frame.before} lines={frame.lines} {...rest} />;
}
