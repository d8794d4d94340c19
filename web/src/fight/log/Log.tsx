import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Line } from "../../types";
import { LogLine } from "./LogLine";
import { groupsOf, Rows, type Step } from "./rows";
import "./log.css";

/** So many lines are drawn at first, and so many more each time that the reader goes back. */
const PAGE = 200;
/** Within this many pixels of an end, the reader is at that end. */
const NEAR = 24;
/** At a live table, Tab stops at the dice among so many last lines. */
const TABBED = 20;

const sizeOf = (box: HTMLElement) => `${box.clientWidth} ${box.clientHeight}`;

type Props = {
  steps: Step[];
  current: number;
  /** Given in a replay, where the log keeps to the current step. */
  onSeek?(step: number): void;
};

/** The lines up to the current step. A live one follows new lines while the reader is at its end. */
export function Log({ steps, current, onSeek }: Props) {
  const rows = useMemo(() => new Rows(), [steps[0]]);
  rows.catchUp(steps);
  const end = rows.endOf(current);
  const [opened] = useState(() => new WeakSet<Line>());
  /** The first row drawn, while the reader has gone back. */
  const [back, setBack] = useState<{ first: number; at: number }>();
  const held = onSeek && back?.at !== current ? undefined : back;
  const groups = groupsOf(rows.all, held?.first ?? Math.max(0, end - PAGE), end);
  const first = groups[0]?.key ?? 0;
  const log = useRef<HTMLElement>(null);
  /** How far from the end the reader was when earlier lines were asked for. */
  const fromEnd = useRef<number | undefined>(undefined);
  const lastTop = useRef(0);
  const lastSize = useRef("");

  function scrollTo(top: number) {
    if (!log.current) return;
    log.current.scrollTop = top;
    lastTop.current = log.current.scrollTop;
    lastSize.current = sizeOf(log.current);
  }

  useLayoutEffect(() => {
    const box = log.current;
    if (!box) return;
    const follow = () => {
      // A replay shows a long step from its start.
      const latest = onSeek && box.querySelector<HTMLElement>(".current");
      scrollTo(latest ? latest.offsetTop - 8 : box.scrollHeight);
    };
    if (fromEnd.current !== undefined) scrollTo(box.scrollHeight - fromEnd.current);
    else if (!held) follow();
    fromEnd.current = undefined;
    if (held) return;
    const observer = new ResizeObserver(follow);
    observer.observe(box);
    return () => observer.disconnect();
  }, [current, end, first, held, rows]);

  function showEarlier() {
    if (log.current) fromEnd.current = log.current.scrollHeight - log.current.scrollTop;
    setBack({ first: Math.max(0, first - PAGE), at: current });
  }

  function scrolled({ currentTarget: box }: { currentTarget: HTMLElement }) {
    // Lines that wrap anew move the log too, and that is not the reader going back.
    if (!held && sizeOf(box) !== lastSize.current) return;
    if (box.scrollTop === lastTop.current) return;
    lastTop.current = box.scrollTop;
    if (box.scrollHeight - box.scrollTop - box.clientHeight < NEAR) {
      if (!onSeek) setBack(undefined);
    } else if (box.scrollTop < NEAR && first > 0) showEarlier();
    else if (!held) setBack({ first, at: current });
  }

  function toLatest() {
    log.current?.focus({ preventScroll: true });
    setBack(undefined);
  }

  const latest = groups.at(-1);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys scroll it
    <section class="log" aria-label="The fight's story" tabIndex={0} ref={log} onScroll={scrolled}>
      {first > 0 && (
        <button type="button" class="quiet" tabIndex={-1} onClick={showEarlier}>
          Earlier…
        </button>
      )}
      {groups.map((group) => {
        const isCurrent = group === latest && group.step === current;
        return (
          <div key={group.key} class={isCurrent ? "step current" : "step"}>
            {onSeek && (
              <a href={`#step=${group.step}`} tabIndex={-1} title="Link to this step">
                {group.step}
              </a>
            )}
            {group.rows.map(({ at, row }) => (
              <LogLine
                key={at}
                line={row.line}
                undone={row.undone}
                opened={opened}
                tabbable={isCurrent || (!onSeek && at >= end - TABBED)}
              />
            ))}
          </div>
        );
      })}
      {held && !onSeek && held.at < current && (
        <button type="button" class="primary latest" onClick={toLatest}>
          New lines ↓
        </button>
      )}
    </section>
  );
}
