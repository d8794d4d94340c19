import { start } from "../shared/start";
import type { OddsData, SweepData } from "../types";
import { OddsPage } from "./OddsPage";
import { SweepPage } from "./SweepPage";
import "./odds.css";

start((data: OddsData | SweepData) =>
  data.type === "odds" ? <OddsPage {...data} /> : <SweepPage {...data} />,
);
