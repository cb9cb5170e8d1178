/** The worker that runs Python. Its first message holds the payloads, and each later one a request. */

import type { PyodideConfig } from "pyodide";
import { decodePayload, type RuntimePayloads, startPyodide } from "./pyodide.ts";

type Payloads = RuntimePayloads & Record<"libraries" | "package", string>;
type FileSystem = Parameters<NonNullable<PyodideConfig["fsInit"]>>[0];

const NEWLINE = 0x0a;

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
  const pyodide = await startPyodide(payloads, async (fileSystem, { sitePackages }) => {
    for (const payload of [payloads.libraries, payloads.package]) {
      writeFiles(fileSystem, sitePackages, await decodePayload(payload).bytes());
    }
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
