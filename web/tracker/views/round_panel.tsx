/** What is left to do this round: the rolls, and the questions for the referee. Then the log. */

import { Button } from "../../components/button.tsx";
import { Notice, type NoticeAction } from "../../components/notice.tsx";
import { formatSide } from "../formatting.ts";
import { performAction, rollForSide } from "../state/actions.ts";
import { answerOffer, listOffers } from "../state/disclosure.ts";
import { isPresent, listOpponents, listPresent } from "../state/participants.ts";
import type { Encounter, Side } from "../state/types.ts";
import { summarizeDirection } from "../summaries/direction.ts";
import { listShipsToRoll } from "../summaries/round.ts";
import { summarizeShip } from "../summaries/ship.ts";
import { reportUnappliedTotal, runChange, runGuardedChange } from "./commands.ts";
import { RoundLog } from "./round_log.tsx";
import "./round_panel.css";

interface Question {
  key: string;
  text: string;
  actions: NoticeAction[];
}

const MAX_SHOWN_QUESTION_COUNT = 2;

export function RoundPanel({ encounter }: { encounter: Encounter }) {
  return (
    <section class="round-panel panel" aria-label="This round">
      <div class="round-rolls">
        <SideRoll encounter={encounter} side="ours" />
        <SideRoll encounter={encounter} side="theirs" />
      </div>
      <div class="round-feed">
        <Questions encounter={encounter} />
        <RoundLog log={encounter.log} notes={encounter.gmNotes} />
      </div>
    </section>
  );
}

/** The ships of `side` that are left to roll, and the button that rolls for them. */
function SideRoll({ encounter, side }: { encounter: Encounter; side: Side }) {
  const ships = listShipsToRoll(encounter, side);
  const names = ships.map(({ name }) => name).join(", ");
  const canRepeat =
    ships.length === 0 &&
    listPresent(encounter, side).some(({ id }) => summarizeShip(encounter, id).hasRolled);
  const sideText = formatSide(side);
  const rollSide = (isRepeat: boolean) => {
    if (!reportUnappliedTotal(`.roll-form[data-side="${side}"] input`))
      runGuardedChange(side === "ours" ? "our rolls" : "their rolls", (current) =>
        rollForSide(current, side, isRepeat),
      );
  };
  return (
    <div class={`side-roll ${side}`}>
      <Button
        variant={side === "ours" ? "default" : "primary"}
        icon="dice"
        isInactive={ships.length === 0}
        onClick={() => rollSide(false)}
      >
        Roll for {sideText}
      </Button>
      <p title={names}>
        <small>{names ? "To roll: " : canRepeat ? "All have rolled" : "Nothing to roll"}</small>
        <span class="side-text">{names}</span>
      </p>
      {canRepeat && (
        <Button aria-label={`Again for ${sideText}`} onClick={() => rollSide(true)}>
          Again
        </Button>
      )}
    </div>
  );
}

/** The decisions that the rules leave to the referee. A few at a time leave room for the log. */
function Questions({ encounter }: { encounter: Encounter }) {
  const questions = [...listContactQuestions(encounter), ...listDisclosureQuestions(encounter)];
  const omittedCount = questions.length - MAX_SHOWN_QUESTION_COUNT;
  return (
    <div class="questions">
      {questions.slice(0, MAX_SHOWN_QUESTION_COUNT).map(({ key, text, actions }) => (
        <Notice key={key} actions={actions}>
          {text}
        </Notice>
      ))}
      {omittedCount > 0 && <small>{omittedCount} more to answer after these.</small>}
    </div>
  );
}

function listContactQuestions(encounter: Encounter): Question[] {
  return encounter.participants.filter(isPresent).flatMap((observer) =>
    listOpponents(encounter, observer).flatMap((target) => {
      const { offers } = summarizeDirection(encounter, observer.id, target.id);
      if (offers.length === 0) return [];
      return {
        key: `${observer.id} ${target.id}`,
        text: `Does ${observer.name} lose ${target.name}?`,
        actions: offers.map(({ actionIndex, label }) => ({
          label,
          onSelect: () =>
            runGuardedChange(label.toLowerCase(), (current) =>
              performAction(current, { actionIndex, observerId: observer.id, targetId: target.id }),
            ),
        })),
      };
    }),
  );
}

function listDisclosureQuestions(encounter: Encounter): Question[] {
  return listOffers(encounter).map((offer) => ({
    key: offer.key,
    text: offer.text,
    actions: [true, false].map((isAccepted) => ({
      label: isAccepted ? offer.acceptLabel : "No",
      onSelect: () => runChange("answer", (current) => answerOffer(current, offer, isAccepted)),
    })),
  }));
}
