/** The state, and Python's answers about it, for components. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { getState, queryCampaign, runAction, type State, subscribe } from "./store.ts";
import type { PythonApi, ScenePreview, ShipPreview } from "./types.ts";

const TYPING_PAUSE_MS = 150;

export function useAppState(): State {
  const [, setState] = useState(getState);
  useLayoutEffect(() => {
    setState(getState());
    return subscribe(() => setState(getState()));
  }, []);
  return getState();
}

/**
 * Return the latest result of `method`, which is called again whenever the campaign changes. At
 * most one call is outstanding, so fast typing skips the intermediate values.
 */
export function useQuery<Method extends keyof PythonApi>(
  method: Method,
  ...args: Parameters<PythonApi[Method]>
): ReturnType<PythonApi[Method]> | undefined {
  const { campaign } = useAppState();
  const [result, setResult] = useState<ReturnType<PythonApi[Method]>>();
  const queue = useRef({ isRunning: false, nextArgs: null as typeof args | null }).current;

  async function runQueries(): Promise<void> {
    queue.isRunning = true;
    while (queue.nextArgs) {
      const currentArgs = queue.nextArgs;
      queue.nextArgs = null;
      setResult(await runAction(() => queryCampaign(method, ...currentArgs)));
    }
    queue.isRunning = false;
  }

  useLayoutEffect(() => {
    queue.nextArgs = campaign && args;
    if (!queue.isRunning) void runQueries();
  }, [campaign, ...args]);
  useLayoutEffect(
    () => () => {
      queue.nextArgs = null;
    },
    [],
  );
  return result;
}

interface DelayedResult<Value> {
  value?: Value;
  error?: string;
  /** Whether it is the result for the current `inputs`. */
  isCurrent: boolean;
}

/** Return the latest result of `compute`, which is called once `inputs` have stopped changing. */
export function useDelayedResult<Value>(
  compute: () => Promise<Value>,
  inputs: unknown[],
): DelayedResult<Value> {
  const [result, setResult] = useState<{ value?: Value; error?: string; inputs: unknown[] }>();
  useEffect(() => {
    let isCancelled = false;
    const timer = setTimeout(async () => {
      const outcome = await compute().then(
        (value) => ({ value }),
        ({ message }: Error) => ({ error: message }),
      );
      if (!isCancelled) setResult({ ...outcome, inputs });
    }, TYPING_PAUSE_MS);
    return () => {
      isCancelled = true;
      clearTimeout(timer);
    };
  }, inputs);
  return { ...result, isCurrent: inputs.every((input, index) => input === result?.inputs[index]) };
}

/** Return the ship's values, errors and handout, or undefined until the first arrive. */
export function useShipPreview(shipId: string, ruleset: string): ShipPreview | undefined {
  const preview = useQuery("preview_ship", shipId, ruleset);
  return preview?.id === shipId ? preview : undefined;
}

/** Return the scene's errors and throws, or undefined until the first arrive. */
export function useScenePreview(sceneId: string): ScenePreview | undefined {
  const preview = useQuery("preview_scene", sceneId);
  return preview?.id === sceneId ? preview : undefined;
}
