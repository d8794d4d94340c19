// Which step is shown, and whether the film is playing. All of it ends with its page.

import { useLayoutEffect, useState } from "preact/hooks";
import { clamp } from "../shared/numbers";
import { address, showInAddress } from "./address";

const PACE = 900;

export type Playhead = {
  step: number;
  last: number;
  playing: boolean;
  link: string;
  jump(step: number): void;
  playOrPause(): void;
};

export function usePlayhead(
  last: number,
  stepIn: (parts: URLSearchParams) => number,
  linkOf: (step: number) => string,
): Playhead {
  const within = (step: number) => clamp(step, 0, last);
  const opened = address.value;
  const [step, setStep] = useState(within(stepIn(opened)));
  const [started, setStarted] = useState(false);
  const [playing, link] = [started && step < last, linkOf(step)];

  function jump(target: number) {
    setStarted(false);
    setStep(within(target));
  }

  function playOrPause() {
    if (step === last) setStep(0);
    setStarted(!playing);
  }

  useLayoutEffect(() => jump(stepIn(opened)), [opened]);
  useLayoutEffect(() => showInAddress(link), [link]);
  useLayoutEffect(() => {
    if (!playing) return;
    const timer = setInterval(() => setStep((now) => within(now + 1)), PACE);
    return () => clearInterval(timer);
  }, [playing]);

  return { step, last, playing, link, jump, playOrPause };
}
