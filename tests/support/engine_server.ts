/**
 * Runs the tracker's modules, without their views, on the ruleset and the catalog of the page whose
 * path is the argument. Each line of input is a `Request`, and gets one line of output.
 */

import { globSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";

/**
 * `name` is an export of any module. The mode `call` passes it only `values`. `select` passes the
 * current encounter first, and `change` also stores the result as the referee's change.
 */
type Request = [mode: "call" | "select" | "change", name: string, values: unknown[]];

const page = readFileSync(process.argv[2], "utf8");
const [catalogJson, rulesModule] = page
  .matchAll(/<script [^>]*>(.*?)<\/script>/gs)
  .map((match) => match[1]);
Object.assign(globalThis, { document: { getElementById: () => ({ textContent: catalogJson }) } });
await import(`data:text/javascript,${encodeURIComponent(rulesModule)}`);

const { InputError } = await import("../../web/tracker/input_error.ts");
const { ruleset } = await import("../../web/tracker/ruleset.ts");
const { parseScene } = await import("../../web/tracker/saving/scene_reader.ts");
const { changeEncounter, startEncounter, store } = await import("../../web/tracker/store.ts");

let randomState = 1;
/** The generator mulberry32. */
Math.random = () => {
  randomState = (randomState + 0x6d2b79f5) | 0;
  let bits = Math.imul(randomState ^ (randomState >>> 15), 1 | randomState);
  bits = (bits + Math.imul(bits ^ (bits >>> 7), 61 | bits)) ^ bits;
  return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
};

const functions: Record<string, CallableFunction> = {
  getRuleset: () => ruleset,
  getStore: () => store,
  getEncounter: () => store.encounter,
  openScene: (scene: unknown) => startEncounter(parseScene(scene)),
  seedRandom: (seed: number) => {
    randomState = seed;
  },
};
const patterns = ["../../web/tracker/{,state/,saving/,summaries/}*.ts", "dice_probes.ts"];
for (const path of globSync(patterns, { cwd: import.meta.dirname })) {
  Object.assign(functions, await import(`./${path}`));
}

function runRequest([mode, name, values]: Request): unknown {
  const run = functions[name];
  if (mode === "call") return run(...values);
  if (mode === "select") return run(store.encounter, ...values);
  return changeEncounter(name, (encounter) => run(encounter, ...values));
}

for await (const line of createInterface({ input: process.stdin })) {
  try {
    console.log(JSON.stringify({ result: runRequest(JSON.parse(line)) ?? null }));
  } catch (error) {
    const key = error instanceof InputError ? "refusal" : "error";
    console.log(
      JSON.stringify({
        [key]: key === "error" ? (error as Error).stack : (error as Error).message,
      }),
    );
  }
}
