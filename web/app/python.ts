/** The client of the Python worker. The page owns the campaign, so a crash loses nothing. */

import { readPageData, readPayloads } from "./page_data.ts";
import type { Campaign, PythonApi } from "./types.ts";

/** An error whose message is written for the user. */
export class UserError extends Error {}

class CrashError extends Error {}

/** A worker that is killed for its memory use sends no event. */
const RESPONSE_TIMEOUT_MS = 300_000;

class PythonWorker {
  readonly #worker: Worker;
  #sentCampaign: Campaign | null = null;
  #crashError: CrashError | undefined;
  #response: PromiseWithResolvers<string> | undefined;

  constructor(payloads: Record<string, string>) {
    // On file://, Chromium refuses a module worker from a blob: URL.
    const source = new TextEncoder().encode(readPageData<string>("worker")).toBase64();
    this.#worker = new Worker(`data:text/javascript;base64,${source}`, { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#response?.resolve(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#terminate(event.message ?? "the worker did not start");
    };
    this.#worker.postMessage(payloads);
  }

  /** Return the response as JSON. Only one request may be outstanding. */
  async sendRequest(campaign: Campaign | null, method: string, args: unknown[]): Promise<string> {
    if (this.#crashError) throw this.#crashError;
    const changes = campaign && diffCampaign(this.#sentCampaign, campaign);
    this.#sentCampaign = campaign ?? this.#sentCampaign;
    this.#response = Promise.withResolvers();
    this.#worker.postMessage(JSON.stringify({ changes, method, arguments: args }));
    const timer = setTimeout(() => this.#terminate("it did not respond"), RESPONSE_TIMEOUT_MS);
    return this.#response.promise.finally(() => clearTimeout(timer));
  }

  #terminate(cause: string): void {
    this.#worker.terminate();
    this.#crashError = new CrashError(cause);
    this.#response?.reject(this.#crashError);
  }
}

/** Return the parts of `current` that differ from `previous`. An unchanged entry becomes its ID. */
function diffCampaign(previous: Campaign | null, current: Campaign): object {
  const known = new Set<object>([...(previous?.ships ?? []), ...(previous?.scenes ?? [])]);
  const abbreviateEntry = (entry: { id: string }) => (known.has(entry) ? entry.id : entry);
  const abbreviated = {
    ...current,
    ships: current.ships.map(abbreviateEntry),
    scenes: current.scenes.map(abbreviateEntry),
  };
  const keys = Object.keys(current) as (keyof Campaign)[];
  return Object.fromEntries(
    keys.filter((key) => current[key] !== previous?.[key]).map((key) => [key, abbreviated[key]]),
  );
}

let worker: PythonWorker | undefined;
let lastRequest: Promise<unknown> = Promise.resolve();

async function sendWithRestart(
  ...request: Parameters<PythonWorker["sendRequest"]>
): Promise<string> {
  for (let attemptCount = 1; ; attemptCount++) {
    worker ??= new PythonWorker(await readPayloads());
    try {
      return await worker.sendRequest(...request);
    } catch (error) {
      if (!(error instanceof CrashError)) throw error;
      worker = undefined;
      if (attemptCount === 2) {
        const message = `Bogey could not do that (${error.message}). Your campaign is unchanged.`;
        throw new UserError(message, { cause: error.message });
      }
    }
  }
}

/** Call `method` on `campaign`, after every earlier request. A crashed worker is restarted once. */
export async function callPython<Method extends keyof PythonApi>(
  campaign: Campaign | null,
  method: Method,
  ...args: Parameters<PythonApi[Method]>
): Promise<ReturnType<PythonApi[Method]>> {
  const request = lastRequest.then(() => sendWithRestart(campaign, method, args));
  lastRequest = request.catch(() => {});
  const response = JSON.parse(await request);
  if ("error" in response) throw new UserError(response.error);
  if ("traceback" in response) throw new Error(response.traceback);
  return response.result;
}
