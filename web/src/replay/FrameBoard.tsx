import { Board } from "../fight/board/Board";
import type { Frame } from "./film";

type Props = { frame: Frame; selected?: string; onPick(id: string): void };

export function FrameBoard({ frame, ...picking }: Props) {
  return <Board view={frame.shown} before={frame.before} lines={frame.lines} {...picking} />;
}
