/** The headings of the matrix: a ship's name, state, distance and main roll. */

import { useMemo } from "preact/hooks";
import { Button } from "../../components/button.tsx";
import { joinClassNames } from "../../components/class_names.ts";
import { TextField } from "../../components/field.tsx";
import { Icon } from "../../components/icon.tsx";
import { splitLabel } from "../../components/labels.ts";
import { formatDistanceInput, parseSignedDistance } from "../fields.ts";
import { formatDistance } from "../formatting.ts";
import { ruleset } from "../ruleset.ts";
import { setDistance, stepShip } from "../state/movement.ts";
import { isPresent, listOpponents } from "../state/participants.ts";
import { usesDistances } from "../state/ranges.ts";
import { bringInShip } from "../state/rounds.ts";
import { setEngaging } from "../state/ships.ts";
import { coversAllTargets, MAIN_ACTION } from "../state/targets.ts";
import type { Encounter, Participant } from "../state/types.ts";
import { summarizeDirection } from "../summaries/direction.ts";
import { summarizeShip } from "../summaries/ship.ts";
import { runChange, runGuardedChange, tryChange } from "./commands.ts";
import type { ShipProps } from "./props.ts";
import { RollForm } from "./roll_form.tsx";
import { ArcButtons, listSecondaryStates, StateMenu } from "./state_controls.tsx";
import { StatusBadge } from "./status_badge.tsx";
import { openDialog } from "./view_store.ts";

interface HeadingProps extends ShipProps {
  isLeftToRoll: boolean;
}

/** `target` is the ship at which an aimed roll is made. */
export function ColumnHeading(props: HeadingProps & { target: Participant | undefined }) {
  const { encounter, ship, target } = props;
  const { hasRolled } = summarizeShip(encounter, ship.id);
  const aimedTarget = coversAllTargets(encounter, MAIN_ACTION, ship) ? undefined : target;
  return (
    <div class="column-heading">
      <ShipTitle {...props} />
      <ShipMarks {...props} notes={aimedTarget ? [`Aimed at ${aimedTarget.name}`] : []} />
      <div class="heading-controls">
        <StateMenu encounter={encounter} ship={ship} />
        <ArcButtons encounter={encounter} ship={ship} />
      </div>
      {!isPresent(ship) && <BringInButton ship={ship} />}
      {isPresent(ship) &&
        target &&
        (hasFoundAll(encounter, ship) ? (
          <p class="roll-form is-compact">
            <small>Nothing more to find</small>
          </p>
        ) : (
          <RollForm
            encounter={encounter}
            attempt={{ actionIndex: 0, observerId: ship.id, targetId: aimedTarget?.id ?? null }}
            isRepeat={hasRolled}
            isCompact
          />
        ))}
    </div>
  );
}

export function RowHeading(props: HeadingProps) {
  const { encounter, ship } = props;
  const { canEngage, arrivalText, bogeyText, bandText } = summarizeShip(encounter, ship.id);
  const facts = [
    arrivalText ?? bogeyText,
    ...listSecondaryStates(encounter, ship),
    bandText,
  ].filter(Boolean);
  return (
    <div class="row-heading">
      <ShipTitle {...props} />
      <small class="truncated" title={facts.join(" · ")}>
        {facts.join(" · ")}
      </small>
      <ShipMarks {...props} notes={[]} />
      <div class="row-heading-controls">
        <div class="heading-controls">
          <StateMenu encounter={encounter} ship={ship} />
          {canEngage && (
            <Button
              class="is-icon"
              icon="lock"
              aria-label={`${ship.name}: Engaging`}
              title="Engaging: it tries for a lock when you roll for its side"
              aria-pressed={ship.isEngaging}
              onClick={() =>
                runChange("Engaging", (current) => setEngaging(current, ship.id, !ship.isEngaging))
              }
            />
          )}
        </div>
        {usesDistances(encounter) && <DistanceStepper encounter={encounter} ship={ship} />}
      </div>
    </div>
  );
}

export function BringInButton({ ship }: { ship: Participant }) {
  return (
    <Button
      aria-label={`Bring in now: ${ship.name}`}
      onClick={() => runChange("arrival", (current) => bringInShip(current, ship.id))}
    >
      Bring in now
    </Button>
  );
}

/** The distance from our first ship, between the buttons that step it. */
export function DistanceStepper({ encounter, ship: { id, name, position } }: ShipProps) {
  const distance = summarizeShip(encounter, id).distance ?? position.distance;
  return useMemo(() => renderDistanceStepper(id, name, distance), [id, name, distance]);
}

function renderDistanceStepper(id: number, name: string, distance: number) {
  const renderStep = (isCloser: boolean) => (
    <Button
      class="is-icon"
      icon={isCloser ? "minus" : "plus"}
      aria-label={`${name}: ${isCloser ? "closer" : "farther"}`}
      title={`${isCloser ? "Closer to" : "Farther from"} our first ship`}
      isRepeatable
      onClick={() =>
        runGuardedChange(`move of ${name}`, (current) => stepShip(current, id, isCloser))
      }
    />
  );
  return (
    <div class="distance-stepper">
      {renderStep(true)}
      <TextField
        label={`${name}: distance in ${ruleset.distanceUnit}`}
        title={`Distance from our first ship, in ${ruleset.distanceUnit}`}
        value={formatDistanceInput(distance)}
        isCompact
        selectsOnFocus
        onApply={(text) =>
          tryChange(`move of ${name}`, (current) =>
            setDistance(current, id, parseSignedDistance(text, "Distance")),
          )
        }
      />
      {renderStep(false)}
    </div>
  );
}

function hasFoundAll(encounter: Encounter, ship: Participant): boolean {
  return listOpponents(encounter, ship).every(({ id }) => {
    const { isKnown, nextThrow, reason } = summarizeDirection(encounter, ship.id, id);
    return isKnown && !nextThrow && !reason;
  });
}

function ShipTitle({ encounter, ship, isLeftToRoll }: HeadingProps) {
  const { label, hasRolled } = summarizeShip(encounter, ship.id);
  const { stem, suffix } = splitLabel(label);
  return (
    <div class="ship-title">
      <Button
        variant="plain"
        class="side-text"
        title={`Edit ${ship.name}`}
        onClick={() => openDialog({ name: "ship", shipId: ship.id })}
      >
        <span class="truncated">{stem}</span>
        {suffix && <span>{suffix}</span>}
      </Button>
      <small class={joinClassNames("roll-mark", hasRolled && "is-done")}>
        <Icon name="check" /> {hasRolled ? "rolled" : isLeftToRoll && "to roll"}
      </small>
    </div>
  );
}

/** What is being done to the ship, and then `notes` and the ship's own. */
function ShipMarks({ encounter, ship, notes }: ShipProps & { notes: string[] }) {
  const summary = summarizeShip(encounter, ship.id);
  const isOurs = ship.side === "ours";
  const text = [
    isOurs && summary.arrivalText,
    ...summary.warnings,
    ...notes,
    isOurs && summary.distance && `At ${formatDistance(summary.distance)}`,
    ...(isOurs ? listSecondaryStates(encounter, ship) : []),
    ship.isEngaging && "Engaging",
    ...summary.notes,
  ]
    .filter(Boolean)
    .join(" · ");
  return (
    <div class={`ship-marks ${isOurs ? "theirs" : "ours"}`}>
      {!isOurs && <ArcButtons encounter={encounter} ship={ship} />}
      {summary.afflictions.map(({ kind, text }) => (
        <StatusBadge key={text} kind={kind} text={text} />
      ))}
      {/* Preact writes an empty string again on every render, which invalidates the layout. */}
      <small class="truncated" title={text}>
        {summary.warnings.length > 0 && <Icon name="warning" />} {text || null}
      </small>
    </div>
  );
}
