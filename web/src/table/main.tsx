import { keepCast } from "../fight/cast";
import { start } from "../shared/start";
import { TablePage } from "./TablePage";

// The seat's token is in the fragment.
addEventListener("hashchange", () => location.reload());
// The end of the token tells the seats of one browser apart.
keepCast(location.pathname + location.search + location.hash.slice(-4));
start(TablePage);
