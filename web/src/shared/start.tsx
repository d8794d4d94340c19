import { type FunctionComponent, render } from "preact";
import { restoreTheme } from "./theme";
import "./base.css";

/** Draws a page from the data that it holds. */
export function start<Data extends object>(Page: FunctionComponent<Data>) {
  const data: Data = JSON.parse(document.getElementById("data")?.textContent ?? "{}");
  restoreTheme();
  render(<Page {...data} />, document.body.appendChild(document.createElement("div")));
}
