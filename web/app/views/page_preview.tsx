/** Previews of the pages that Python renders, and the button that prints one. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { joinClassNames } from "../../components/class_names.ts";
import { PreviewFrame } from "../frames.tsx";
import { useAppState, useDelayedResult } from "../hooks.ts";
import { printPage } from "../output.ts";
import { queryCampaign } from "../store.ts";
import type { PageRequest } from "../types.ts";
import { ActionButton, EmptyState, Progress } from "./controls.tsx";
import "./page_preview.css";

type Orientation = "portrait" | "landscape";

const ORIENTATIONS: Record<PageRequest["kind"], Orientation> = {
  handout: "portrait",
  fleet: "portrait",
  encounter: "portrait",
  screen: "landscape",
  roster: "landscape",
};
/** The narrowest viewport, in pixels, at which a page keeps the layout that it is printed with. */
const PAGE_WIDTHS: Record<Orientation, number> = { portrait: 800, landscape: 1060 };
/** A narrower pane shows the page's layout for phones, because a scaled page would be illegible. */
const MIN_SCALED_WIDTH = 390;

interface PagePreviewProps {
  kind: PageRequest["kind"];
  /** Null if there is no page, and undefined until that is known. */
  html: string | null | undefined;
  /** Why there is no page. */
  reason?: string;
}

/** A page scaled to the pane's width. While `html` is null, the last page stays, faded. */
export function PagePreview({ kind, html, reason }: PagePreviewProps) {
  const { pythonStatus } = useAppState();
  const container = useRef<HTMLDivElement>(null);
  const lastHtml = useRef(html);
  lastHtml.current = html ?? lastHtml.current;
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry.contentRect.width));
    observer.observe(container.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  const scale = width < MIN_SCALED_WIDTH ? 1 : Math.min(width / PAGE_WIDTHS[ORIENTATIONS[kind]], 1);
  return (
    <div
      ref={container}
      class={joinClassNames("page-preview", html === null && "is-stale")}
      style={{ "--scale": scale }}
    >
      {lastHtml.current && <PreviewFrame html={lastHtml.current} title="Preview" />}
      {html === null && (
        <EmptyState title="Nothing to print yet">
          <p>{reason}</p>
        </EmptyState>
      )}
      {html === undefined && !lastHtml.current && pythonStatus !== "failed" && (
        <Progress>{pythonStatus === "ready" ? "Drawing the page…" : "Loading the rules…"}</Progress>
      )}
    </div>
  );
}

/** The preview of `request`, which follows the campaign once typing pauses. */
export function RequestedPreview({ request }: { request: PageRequest }) {
  const { campaign } = useAppState();
  const { value, error } = useDelayedResult(
    () => queryCampaign("render_page", request),
    [campaign, JSON.stringify(request)],
  );
  return <PagePreview kind={request.kind} html={error ? null : value} reason={error} />;
}

interface PrintButtonProps {
  request: PageRequest;
  label?: string;
  /** The view's main page, which Ctrl+P prints. */
  isDefault?: boolean;
  variant?: "primary" | "default";
}

/** Safari ignores a page's orientation, so the button is accompanied by it. */
export function PrintButton({ request, label, isDefault, variant }: PrintButtonProps) {
  const orientation = ORIENTATIONS[request.kind];
  return (
    <span class="print-control">
      <small class={`orientation is-${orientation}`}>{orientation}</small>
      <ActionButton
        variant={variant}
        icon="print"
        aria-label={label}
        aria-keyshortcuts={isDefault ? "Control+P" : undefined}
        action={() => printPage(request)}
      >
        Print
      </ActionButton>
    </span>
  );
}
