import { start } from "../shared/start";
import { CheckPage } from "./CheckPage";

start(CheckPage);
