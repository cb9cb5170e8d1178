/** The worker that runs Python. Its first message holds the payloads, and each later one a request. */

import { loadPyodide, type PyodideConfig } from "pyodide";
// @ts-expect-error: Pyodide ships no declaration for its Emscripten module.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

type Payloads = Record<"wasm" | "standardLibrary" | "libraries" | "package", string>;
type FileSystem = Parameters<NonNullable<PyodideConfig["fsInit"]>>[0];

const NEWLINE = 0x0a;

function decodePayload(base64: string, type = "application/octet-stream"): Response {
  const compressed = new Blob([Uint8Array.fromBase64(base64)]).stream();
  return new Response(compressed.pipeThrough(new DecompressionStream("gzip")), {
    headers: { "Content-Type": type },
  });
}

/** Write the files of `archive`, whose format `packager/payloads.py` defines, below `directory`. */
function writeFiles(fileSystem: FileSystem, directory: string, archive: Uint8Array): void {
  let offset = archive.indexOf(NEWLINE) + 1;
  const sizes: Record<string, number> = JSON.parse(
    new TextDecoder().decode(archive.subarray(0, offset)),
  );
  for (const [name, size] of Object.entries(sizes)) {
    const path = `${directory}/${name}`;
    fileSystem.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fileSystem.writeFile(path, archive.subarray(offset, offset + size));
    offset += size;
  }
}

async function startPython(payloads: Payloads): Promise<(request: string) => string> {
  // Pyodide fetches these two files, and has no option to be given their contents.
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? decodePayload(payloads.wasm, "application/wasm")
      : decodePayload(payloads.standardLibrary);
  const pyodide = await loadPyodide({
    createPyodideModule,
    indexURL: "bogey:/",
    lockFileContents: JSON.stringify({ info, packages: {} }),
    async fsInit(fileSystem, { sitePackages }) {
      for (const payload of [payloads.libraries, payloads.package]) {
        writeFiles(fileSystem, sitePackages, await decodePayload(payload).bytes());
      }
    },
  });
  return pyodide.pyimport("generator.app.dispatch").Dispatcher();
}

let dispatcher: ReturnType<typeof startPython> | undefined;

self.onmessage = async ({ data }) => {
  try {
    if (dispatcher) {
      postMessage((await dispatcher)(data));
    } else {
      dispatcher = startPython(data);
      await dispatcher;
    }
  } catch (error) {
    // Python reports its own exceptions in its response, so the interpreter itself has failed.
    reportError(error);
  }
};
