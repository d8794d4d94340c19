import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** A chart is drawn at its holder's width and not scaled to it, so that its text stays legible. */
export function useWidth() {
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(300);
  useLayoutEffect(() => {
    const element = holder.current;
    if (!element) return;
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [holder, width] as const;
}

const LETTER_WIDTH = 7;

/** The pixels that each label of an axis needs. */
export const roomFor = (labels: string[]) =>
  (Math.max(...labels.map((label) => label.length)) + 1) * LETTER_WIDTH;
