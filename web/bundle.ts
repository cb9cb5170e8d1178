/** Bundles the tracker's script and stylesheet into the Python package, which inlines them. */

import { build } from "esbuild";

await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: { tracker: "tracker/main.tsx" },
  outdir: "../generator/tracker/bundle",
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2024",
  logLevel: "warning",
});
