import { useLayoutEffect, useRef } from "preact/hooks";
import { address } from "../replay/address";
import { Masthead } from "../shared/Masthead";
import type { CheckData } from "../types";
import { BeforeAndAfter } from "./BeforeAndAfter";
import { Report } from "./Report";
import "./check.css";

/** The link that was followed is gone, so the focus goes to the way back. */
function useFocusOnWayBack(open?: string) {
  const last = useRef(open);
  useLayoutEffect(() => {
    if (last.current === open) return;
    const back = open ? ".back" : `.files [data-file="${CSS.escape(last.current ?? "")}"]`;
    document.querySelector<HTMLElement>(back)?.focus();
    last.current = open;
  }, [open]);
}

export function CheckPage(data: CheckData) {
  const fight = data.fights.find(({ file }) => file === address.value.get("fight"));
  useFocusOnWayBack(fight?.file);
  return (
    <>
      <Masthead title={data.title}>
        <p class="change">
          Under test: <b>{data.change.join("; ")}</b>
        </p>
      </Masthead>
      {fight ? <BeforeAndAfter key={fight.file} fight={fight} /> : <Report {...data} />}
    </>
  );
}
