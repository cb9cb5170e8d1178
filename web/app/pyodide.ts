/** Starts Pyodide from the page's payloads, with no request. */

import { loadPyodide, type PyodideConfig, type PyodideInterface } from "pyodide";
// @ts-expect-error: Pyodide ships no declaration for its Emscripten module.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

export type RuntimePayloads = Record<"wasm" | "standardLibrary", string>;

export function decodePayload(base64: string, type = "application/octet-stream"): Response {
  // WebKit cannot read a Blob in a worker that has a data: URL.
  const compressed = new Response(Uint8Array.fromBase64(base64)).body;
  return new Response(compressed?.pipeThrough(new DecompressionStream("gzip")), {
    headers: { "Content-Type": type },
  });
}

export function startPyodide(
  payloads: RuntimePayloads,
  fsInit?: PyodideConfig["fsInit"],
): Promise<PyodideInterface> {
  // Pyodide fetches these two files, and has no option to be given their contents.
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? decodePayload(payloads.wasm, "application/wasm")
      : decodePayload(payloads.standardLibrary);
  const loading = loadPyodide({
    createPyodideModule,
    indexURL: "bogey:/",
    lockFileContents: JSON.stringify({ info, packages: {} }),
    fsInit,
  });
  return Promise.race([loading, watchInstantiation()]);
}

/** Reject if WebAssembly cannot be instantiated. Pyodide only logs that, and never settles. */
function watchInstantiation(): Promise<never> {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    addEventListener("unhandledrejection", ({ reason }) => reject(reason));
    WebAssembly.instantiateStreaming = (...args) => {
      const instantiation = instantiateStreaming(...args);
      instantiation.catch(reject);
      return instantiation;
    };
  });
}
