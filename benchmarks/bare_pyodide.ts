/** The baseline for the app's start: Pyodide with no package, from a page of the same kind. */

import { startPyodide } from "../web/app/pyodide.ts";

const pyodide = await startPyodide(
  JSON.parse(document.getElementById("payloads")?.textContent ?? ""),
);
pyodide.runPython("1 + 1");
Object.assign(window, { startSeconds: performance.now() / 1000 });
