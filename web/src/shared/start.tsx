import { type FunctionComponent, render } from "preact";
import { restoreTheme } from "./theme";
import "./base.css";

/** The page holds its data as JSON, gzipped, in base 64. */
function unpack(packed: string) {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  const text = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(text).json();
}

/** Draws a page from the data that it holds. */
export async function start<Data extends object>(Page: FunctionComponent<Data>) {
  restoreTheme();
  const data: Data = await unpack(document.getElementById("data")?.textContent ?? "");
  render(<Page {...data} />, document.body.appendChild(document.createElement("div")));
}
