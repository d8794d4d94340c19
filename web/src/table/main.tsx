import { start } from "../shared/start";
import { TablePage } from "./TablePage";

// The seat's token is in the fragment.
addEventListener("hashchange", () => location.reload());
start(TablePage);
