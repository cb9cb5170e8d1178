import { Icon, type IconName } from "../../components/icon.tsx";
import type { Badge } from "../summaries/direction.ts";
import "./status_badge.css";

const ICONS: Partial<Record<Badge["kind"], IconName>> = { locked: "lock", jamming: "jam" };

/** A status, in the colour of the enclosing side. Each `kind` has a shape of its own. */
export function StatusBadge({ kind, text }: Pick<Badge, "kind" | "text">) {
  const icon = ICONS[kind];
  return (
    <span class={`badge is-${kind}`}>
      {icon && <Icon name={icon} />}
      <span class="truncated">{text}</span>
    </span>
  );
}

/** An arrowhead that points right for our side's throws, and left for theirs. */
export function DirectionArrow() {
  return <span class="direction-arrow" />;
}
