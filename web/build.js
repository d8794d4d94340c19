// Bundles each page's script and style into the Python package, or into the folder that is given.

import { build } from "esbuild";

const PAGES = ["replay", "check", "odds", "table"];

await build({
  entryPoints: Object.fromEntries(PAGES.map((page) => [page, `src/${page}/main.tsx`])),
  outdir: process.argv[2] ?? "../api/viewer/static",
  bundle: true,
  minify: true,
  preserveSymlinks: true,
  target: ["chrome123", "firefox120", "safari17.5"],
  lineLimit: 200,
});
