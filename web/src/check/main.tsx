import { introduce } from "../fight/cast";
import { start } from "../shared/start";
import type { CheckData } from "../types";
import { CheckPage } from "./CheckPage";

start((data: CheckData) => {
  for (const { before, after } of data.fights) introduce([...before.cast, ...after.cast]);
  return <CheckPage {...data} />;
});
