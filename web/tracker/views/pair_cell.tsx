/** One cell of the matrix: both directions of a pair, each in one line. */

import { useMemo } from "preact/hooks";
import { Button } from "../../components/button.tsx";
import { type Badge, inspectDirection, summarizeDirection } from "../summaries/direction.ts";
import { changeSelection } from "./commands.ts";
import type { DirectionProps, PairProps } from "./props.ts";
import { DirectionArrow, StatusBadge } from "./status_badge.tsx";

interface PairCellProps extends PairProps {
  isSelected: boolean;
  /** Whether the cell has room for every status in full. */
  isWide: boolean;
}

export function PairCell({ encounter, ours, theirs, isSelected, isWide }: PairCellProps) {
  const summaries = [
    summarizeDirection(encounter, ours.id, theirs.id),
    summarizeDirection(encounter, theirs.id, ours.id),
  ];
  // A move replaces the summaries, often with equal ones. A wide cell shows more than they hold.
  const content = isWide ? encounter : JSON.stringify(summaries);
  // Preact skips a node that it has already rendered, and most taps change few cells.
  return useMemo(
    () => (
      <Button
        variant="plain"
        class="pair-cell"
        aria-pressed={isSelected}
        onClick={() =>
          changeSelection({ ours: ours.id, theirs: theirs.id }, { isInspectorOpen: true })
        }
      >
        <DirectionLine encounter={encounter} observer={ours} target={theirs} isWide={isWide} />
        <DirectionLine encounter={encounter} observer={theirs} target={ours} isWide={isWide} />
      </Button>
    ),
    [content, ours.name, theirs.name, isSelected],
  );
}

type DirectionLineProps = DirectionProps & Pick<PairCellProps, "isWide">;

function DirectionLine({ encounter, observer, target, isWide }: DirectionLineProps) {
  const { isKnown, statuses, nextThrow, reason } = summarizeDirection(
    encounter,
    observer.id,
    target.id,
  );
  const badges = isWide ? statuses : omitImpliedBadges(statuses);
  const isCrowded = !isWide && badges.length > 0;
  return (
    <span
      class={`direction ${observer.side}`}
      data-observer={observer.name}
      data-target={target.name}
    >
      <DirectionArrow />
      <span class="visually-hidden">{`${observer.name} to ${target.name}:`}</span>
      {badges.map(({ name, kind, text, shortText }) => (
        <StatusBadge key={name} kind={kind} text={isWide ? text : shortText} />
      ))}
      {nextThrow && isCrowded && (
        <small class="truncated" title={`${nextThrow.label}: ${nextThrow.throwText}`}>
          next: {nextThrow.chanceText}
        </small>
      )}
      {nextThrow && !isCrowded && (
        <>
          <b class="direction-throw truncated" title={`${nextThrow.label}: ${nextThrow.throwText}`}>
            {isKnown && `${nextThrow.label} `}
            {isWide ? nextThrow.throwText : abbreviateThrows(nextThrow.throwText)}
          </b>
          <span class="direction-chance">
            {nextThrow.throwText || nextThrow.chance ? nextThrow.chanceText : "No chance"}
          </span>
        </>
      )}
      {isWide && <DirectionRemarks encounter={encounter} observer={observer} target={target} />}
      {!nextThrow && badges.length === 0 && (
        <small class="truncated" title={reason ?? undefined}>
          {reason ?? "No contact"}
        </small>
      )}
    </span>
  );
}

/** A group's chance, the chances in other states, and the detail that the sensors give. */
function DirectionRemarks({ encounter, observer, target }: DirectionProps) {
  const { nextThrow } = summarizeDirection(encounter, observer.id, target.id);
  const { alternatives, detail } = inspectDirection(encounter, observer.id, target.id);
  const text = [nextThrow?.groupChanceText, ...alternatives, detail].filter(Boolean).join(" · ");
  return text && <small class="direction-remarks truncated">{text}</small>;
}

/** Reduce the words of a list of throws to initials: `Long ≤4 · Very long ≤3` is `L≤4 VL≤3`. */
function abbreviateThrows(text: string): string {
  if (!text.includes(" · ")) return text;
  const initials = text.replace(/(\p{L})\p{Ll}+ /gu, (_, initial) => initial.toUpperCase());
  return initials.replaceAll(" · ", " ");
}

/** Of the badges that are stages of a contact, such as detected and locked, keep the last. */
function omitImpliedBadges(badges: Badge[]): Badge[] {
  const isStage = ({ kind }: Badge) => kind === "detected" || kind === "locked";
  const lastStage = badges.findLast(isStage);
  return badges.filter((badge) => !isStage(badge) || badge === lastStage);
}
