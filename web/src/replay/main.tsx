import { start } from "../shared/start";
import { ReplayPage } from "./ReplayPage";

start(ReplayPage);
