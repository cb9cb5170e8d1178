import type { ComponentChildren } from "preact";
import { Button } from "./button.tsx";
import "./notice.css";

export interface NoticeAction {
  label: string;
  onSelect: () => void;
}

interface NoticeProps {
  tone?: "info" | "warning" | "error";
  actions?: NoticeAction[];
  /** Adds a button that dismisses the notice. */
  onDismiss?: () => void;
  children: ComponentChildren;
}

/** A message with a button for each of `actions`, in a live region for screen readers. */
export function Notice({ tone = "info", actions = [], onDismiss, children }: NoticeProps) {
  return (
    <div class={`notice is-${tone}`} role={tone === "info" ? "status" : "alert"}>
      <p>{children}</p>
      <div class="row">
        {actions.map(({ label, onSelect }) => (
          <Button key={label} onClick={onSelect}>
            {label}
          </Button>
        ))}
        {onDismiss && <Button onClick={onDismiss}>Dismiss</Button>}
      </div>
    </div>
  );
}
