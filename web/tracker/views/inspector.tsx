/** The chosen pair: what each side can do, the roll, its modifiers, and what the players see. */

import { Button } from "../../components/button.tsx";
import { joinClassNames } from "../../components/class_names.ts";
import { performAction } from "../state/actions.ts";
import { isPresent } from "../state/participants.ts";
import type { Participant } from "../state/types.ts";
import { inspectDirection, summarizeDirection, summarizePair } from "../summaries/direction.ts";
import { changeSelection, runGuardedChange } from "./commands.ts";
import { ClueMenu, DisclosureSummary, NameToggle } from "./disclosure.tsx";
import type { DirectionProps, PairProps } from "./props.ts";
import { RollForm } from "./roll_form.tsx";
import { DirectionArrow, StatusBadge } from "./status_badge.tsx";
import { openDialog, updateView, viewStore } from "./view_store.ts";
import "./inspector.css";

type InspectedAction = ReturnType<typeof inspectDirection>["actions"][number];

export function Inspector({ encounter, ours, theirs }: PairProps) {
  const { actionChoice, isInspectorOpen } = viewStore;
  const { rangeText, trend, fixedDistance, movementNote } = summarizePair(
    encounter,
    ours.id,
    theirs.id,
  );
  const rangeFacts = [rangeText, fixedDistance !== null && "fixed", trend, movementNote]
    .filter(Boolean)
    .join(" · ");
  const absentShip = [ours, theirs].find((ship) => !isPresent(ship));
  const directions = [
    { observer: ours, actions: inspectDirection(encounter, ours.id, theirs.id).actions },
    { observer: theirs, actions: inspectDirection(encounter, theirs.id, ours.id).actions },
  ];
  const { actions } = directions[actionChoice?.side === "theirs" ? 1 : 0];
  const { isKnown } = summarizeDirection(encounter, ours.id, theirs.id);
  // Until an action is tapped, the one shown is the main one, or for a contact the first open one.
  const chosen =
    actions.find(({ attempt }) => attempt.actionIndex === actionChoice?.actionIndex) ??
    actions.find(({ closedReason, hasRolls }) => isKnown && hasRolls && !closedReason) ??
    actions[0];
  const [observer, target] = actionChoice?.side === "theirs" ? [theirs, ours] : [ours, theirs];
  return (
    <section
      class={joinClassNames("inspector panel", isInspectorOpen && "is-open")}
      aria-label="Inspector"
    >
      <header>
        <h2 class="truncated">
          <span class="ours side-text">{ours.name}</span> and{" "}
          <span class="theirs side-text">{theirs.name}</span>
        </h2>
        <span class="inspector-range muted truncated" title={rangeFacts}>
          {rangeFacts}
        </span>
        {directions.map((direction) => (
          <InstantActions key={direction.observer.id} {...direction} />
        ))}
        <ClueMenu encounter={encounter} ship={theirs} />
        <NameToggle encounter={encounter} ship={theirs} />
        <Button onClick={() => openDialog({ name: "pair" })}>Set by hand</Button>
        <Button
          class="inspector-close"
          icon="close"
          onClick={() => updateView({ isInspectorOpen: false })}
        >
          Back
        </Button>
      </header>
      {absentShip ? (
        <p class="muted">{absentShip.name} has not arrived, so this pair makes no throws.</p>
      ) : (
        <>
          <div class="inspector-actions">
            {directions.map((direction) => (
              <ActionButtons
                key={direction.observer.side}
                {...direction}
                chosen={chosen}
                onChoose={({ attempt: { actionIndex } }) =>
                  changeSelection(
                    { ours: ours.id, theirs: theirs.id },
                    { actionChoice: { side: direction.observer.side, actionIndex } },
                  )
                }
              />
            ))}
          </div>
          <div class="inspector-details">
            <ActionRoll encounter={encounter} action={chosen} observer={observer} target={target} />
            <Modifiers action={chosen} />
            <DisclosureSummary encounter={encounter} ship={theirs} />
          </div>
        </>
      )}
    </section>
  );
}

interface ActionListProps {
  observer: Participant;
  actions: InspectedAction[];
}

/** The open actions that have no roll. One tap performs them. */
function InstantActions({ observer, actions }: ActionListProps) {
  return actions
    .filter(({ hasRolls, closedReason }) => !hasRolls && !closedReason)
    .map(({ attempt, label }) => (
      <Button
        key={label}
        class={observer.side}
        onClick={() =>
          runGuardedChange(label.toLowerCase(), (current) => performAction(current, attempt))
        }
      >
        <DirectionArrow /> <span class="truncated">{label}</span>
      </Button>
    ));
}

/** Every action that has a roll. One that is not open keeps its place, and says why when chosen. */
function ActionButtons(
  props: ActionListProps & { chosen: InspectedAction; onChoose: (action: InspectedAction) => void },
) {
  const { observer, actions, chosen, onChoose } = props;
  return (
    <fieldset class={`action-buttons ${observer.side}`} aria-label={`Actions of ${observer.name}`}>
      <b class="side-text">
        <DirectionArrow /> {observer.side === "ours" ? "We can" : "They can"}
      </b>
      {actions
        .filter(({ hasRolls }) => hasRolls)
        .map((action) => (
          <Button
            key={action.label}
            class={action.closedReason ? "is-closed" : undefined}
            title={action.closedReason ?? undefined}
            aria-pressed={action === chosen}
            onClick={() => onChoose(action)}
          >
            {action.label} <b>{action.closedReason ? "–" : action.odds[0]?.chanceText}</b>
          </Button>
        ))}
    </fieldset>
  );
}

interface ActionProps extends DirectionProps {
  action: InspectedAction;
}

function ActionRoll({ encounter, action, observer, target }: ActionProps) {
  const { attempt, label, isRepeat, closedReason, odds } = action;
  // On a touch screen the keyboard would cover the modifiers.
  const focusRequest = matchMedia("(pointer: coarse)").matches ? null : viewStore.actionChoice;
  return (
    <div class={`action-roll ${observer.side}`}>
      <h3 class="section-title truncated">
        {label}
        {attempt.targetId === null && ": one roll for every target"}
      </h3>
      {closedReason ? (
        <p class="action-reason">{closedReason}</p>
      ) : (
        <RollForm
          key={[attempt.actionIndex, observer.id, target.id].join()}
          encounter={encounter}
          attempt={attempt}
          isRepeat={isRepeat}
          focusRequest={focusRequest}
        />
      )}
      <ul class="action-odds">
        {odds.map(({ label: oddsLabel, throwText, chanceText, groupChanceText }) => (
          <li key={oddsLabel}>
            {odds.length > 1 && `${oddsLabel} `}
            <b class="side-text">{throwText}</b> <span class="muted">{chanceText}</span>{" "}
            <small>{groupChanceText}</small>
          </li>
        ))}
      </ul>
      <DirectionDetail encounter={encounter} action={action} observer={observer} target={target} />
    </div>
  );
}

function Modifiers({ action }: Pick<ActionProps, "action">) {
  return (
    <div class="action-modifiers">
      <h3 class="section-title">Modifiers</h3>
      <dl>
        {action.modifiers.map(({ label, text, isSum }) => (
          <div key={label} class={isSum ? "is-sum" : undefined}>
            <dt>{label}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** The statuses that a cell abbreviates, the sensors' detail, and the chances in other states. */
function DirectionDetail({ encounter, action, observer, target }: ActionProps) {
  const { detail, alternatives } = inspectDirection(encounter, observer.id, target.id);
  const { statuses } = summarizeDirection(encounter, observer.id, target.id);
  const remarks = [detail, ...(action.attempt.actionIndex === 0 ? alternatives : [])];
  return (
    <p class="direction-detail">
      {statuses
        .filter(({ text, shortText }) => text !== shortText)
        .map(({ name, kind, text }) => (
          <StatusBadge key={name} kind={kind} text={text} />
        ))}
      <small>{remarks.filter(Boolean).join(" · ")}</small>
    </p>
  );
}
