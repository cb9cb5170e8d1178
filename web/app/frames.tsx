/** Frames that show the pages which Python renders. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAppState } from "./hooks.ts";
import { queryCampaign, runAction } from "./store.ts";

/** Make the head or body `current` equal to `next`, without touching it if it is already. */
function replaceChanged(current: HTMLElement, next: HTMLElement): void {
  if (!current.isEqualNode(next)) current.replaceWith(next);
}

/** A page that can run no script. It is updated in place, so it keeps its scroll position. */
export function PreviewFrame({ html, title }: { html: string; title: string }) {
  const frame = useRef<HTMLIFrameElement>(null);
  const [loadCount, setLoadCount] = useState(0);
  useLayoutEffect(() => {
    const page = frame.current?.contentDocument;
    if (!page || !loadCount) return;
    const parsed = new DOMParser().parseFromString(html, "text/html");
    // What is typed into a preview would be neither saved nor printed.
    for (const area of parsed.querySelectorAll("textarea")) area.disabled = true;
    replaceChanged(page.head, parsed.head);
    replaceChanged(page.body, parsed.body);
  }, [html, loadCount]);
  return (
    <iframe
      ref={frame}
      class="preview-frame"
      title={title}
      sandbox="allow-same-origin"
      srcdoc='<!doctype html><html lang="en">'
      onLoad={() => setLoadCount((count) => count + 1)}
    />
  );
}

/**
 * The tracker, on one scene. Keep it mounted while `isVisible` is false, so that its players'
 * window stays connected. When it is shown after the campaign has changed, it is rendered again:
 * it then restores its encounter from the browser's storage, and offers the changes.
 */
export function TrackerFrame({ sceneId, isVisible }: { sceneId: string; isVisible: boolean }) {
  const { campaign, trackerId, isDraftRefused } = useAppState();
  const storageId = `${trackerId}/${sceneId}`;
  const [page, setPage] = useState<{ storageId: string; html: string }>();
  const html = page?.storageId === storageId ? page.html : undefined;
  useEffect(() => {
    // Without storage, the running encounter exists only in the frame.
    if (!isVisible || (html && isDraftRefused)) return;
    void runAction(async () =>
      setPage({ storageId, html: await queryCampaign("render_scene_tracker", sceneId, storageId) }),
    );
  }, [campaign, storageId, isVisible]);
  return html ? (
    <iframe class="tracker-frame" title="Tracker" srcdoc={html} hidden={!isVisible} />
  ) : null;
}
