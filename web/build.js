// Bundles each page's script and style into the Python package, or into the folder that is given.

import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const PAGES = ["replay", "check", "odds", "table"];
const outdir = process.argv[2] ?? "../api/viewer/static";

const { metafile } = await build({
  entryPoints: Object.fromEntries(PAGES.map((page) => [page, `src/${page}/main.tsx`])),
  outdir,
  bundle: true,
  minify: true,
  metafile: true,
  preserveSymlinks: true,
  target: ["chrome123", "firefox120", "safari17.5"],
  lineLimit: 200,
  banner: {
    js: "// It includes Preact (MIT) and D3 (ISC): see vambrace/viewer/static/LICENSES.txt.",
  },
});

const bundled = Object.keys(metafile.inputs).flatMap(
  (path) => path.match(/^node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? [],
);
const licences = [...new Set(bundled)]
  .sort()
  .map((name) => `# ${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`);
writeFileSync(`${outdir}/LICENSES.txt`, licences.join("\n"));
