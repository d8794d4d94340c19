import { introduce } from "../fight/cast";
import { start } from "../shared/start";
import type { ReplayData } from "../types";
import { ReplayPage } from "./ReplayPage";

start((data: ReplayData) => {
  introduce(data.film.cast);
  return <ReplayPage {...data} />;
});
