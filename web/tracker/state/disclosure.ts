/** What the players have been told of each of their opponents: numbers, facts, names and clues. */

import { formatList } from "../formatting.ts";
import { type Query, ruleset } from "../ruleset.ts";
import {
  appendLog,
  getBaseName,
  getShipValues,
  listClues,
  listPresent,
  updateShip,
} from "./participants.ts";
import { getApparentPosition } from "./ranges.ts";
import {
  getWarningAnswer,
  isFound,
  isIdentified,
  listEarnedFields,
  listLiveQueries,
  listThreats,
  readLine,
  type Threat,
} from "./sightings.ts";
import type { Disclosure, Encounter, Participant } from "./types.ts";

/** Something that the players are shown only if the referee accepts it. */
export interface Offer {
  /** Unique within the encounter. */
  key: string;
  shipId: number;
  text: string;
  acceptLabel: string;
  /** Return the ship's disclosure after the referee's answer. */
  answer: (disclosure: Disclosure, isAccepted: boolean) => Disclosure;
}

/** The readout field for which the ship's name, and not its class, is the substitute. */
export const NAME_READOUT_FIELD = "transponder_name";

/** Bring each disclosure up to date with what our ships can now see. */
export function updateDisclosures(encounter: Encounter): Encounter {
  let result = encounter;
  for (const { id } of listPresent(encounter, "theirs")) {
    result = pruneWarningAnswers(result, id);
    const ship = result.participants[id];
    if (!isFound(result, ship)) continue;
    const queries = listLiveQueries(result, ship);
    result = numberBogey(result, id, queries);
    if (queries.length || !ship.disclosure.lastPosition) {
      result = earnClues(rememberFacts(result, id, queries), id, queries);
    }
  }
  return result;
}

/** Reveal the next clue of the ship `id`, unless an action has earned one in this round. */
export function earnRoundClue(encounter: Encounter, id: number): Encounter {
  const ship = encounter.participants[id];
  const isCurrent = listLiveQueries(encounter, ship).length > 0;
  if (!isCurrent || ship.disclosure.clueRound === encounter.round) return encounter;
  return revealNextClue(changeDisclosure(encounter, id, { clueRound: encounter.round }), id);
}

export function setNameRevealed(encounter: Encounter, id: number, isRevealed: boolean): Encounter {
  const { name, disclosure } = encounter.participants[id];
  if (disclosure.isNameRevealed === isRevealed) return encounter;
  const changed = changeDisclosure(encounter, id, {
    isNameRevealed: isRevealed,
    // A name that is taken back is not offered again.
    declinedFields: setMembership(disclosure.declinedFields, NAME_READOUT_FIELD, !isRevealed),
  });
  return appendLog(changed, `${name}: its name is ${isRevealed ? "revealed" : "taken back"}.`);
}

/** Reveal or take back the clue at `index` in the list of the ship `id`. */
export function setClueRevealed(
  encounter: Encounter,
  id: number,
  index: number,
  isRevealed: boolean,
): Encounter {
  const ship = encounter.participants[id];
  const { revealedClues, withheldClues } = ship.disclosure;
  const clue = listClues(ship).at(index);
  if (clue === undefined || revealedClues.includes(clue) === isRevealed) return encounter;
  const changed = changeDisclosure(encounter, id, {
    revealedClues: setMembership(revealedClues, clue, isRevealed),
    withheldClues: setMembership(withheldClues, clue, !isRevealed),
  });
  const verb = isRevealed ? "revealed" : "taken back";
  return appendLog(changed, `${ship.name}: clue ${index + 1} is ${verb}.`, { detail: clue });
}

/** Return the offers of warnings, which are urgent, and then the others. */
export function listOffers(encounter: Encounter): Offer[] {
  const ships = listPresent(encounter, "theirs");
  return [
    ...ships
      .filter((ship) => !isFound(encounter, ship))
      .flatMap((ship) => listWarningOffers(encounter, ship)),
    ...ships.flatMap((ship) => listFieldOffers(encounter, ship)),
  ];
}

/** Answer the offer with this `key`, if that still stands. */
export function answerOffer(encounter: Encounter, { key }: Offer, isAccepted: boolean): Encounter {
  const offer = listOffers(encounter).find((other) => other.key === key);
  if (!offer) return encounter;
  const { disclosure } = encounter.participants[offer.shipId];
  const answered = changeDisclosure(encounter, offer.shipId, offer.answer(disclosure, isAccepted));
  return isAccepted ? appendLog(answered, `${offer.text} The players are told.`) : answered;
}

/** Apply `changes` to the disclosure of the ship `id`. Return `encounter` if they are no change. */
function changeDisclosure(
  encounter: Encounter,
  id: number,
  changes: Partial<Disclosure>,
): Encounter {
  const current = encounter.participants[id].disclosure;
  const disclosure = { ...current, ...changes };
  const isSame = JSON.stringify(disclosure) === JSON.stringify(current);
  return isSame ? encounter : updateShip(encounter, id, { disclosure });
}

function setMembership(items: string[], item: string, isMember: boolean): string[] {
  const others = items.filter((other) => other !== item);
  return isMember ? [...others, item] : others;
}

/** Number a found ship. When a false contact appears, both take fresh numbers in random order. */
function numberBogey(encounter: Encounter, id: number, queries: Query[]): Encounter {
  const ship = encounter.participants[id];
  const { bogeyNumber, falseBogeyNumber } = ship.disclosure;
  const hadFalseContact = falseBogeyNumber !== null;
  const hasFalseContact =
    (queries.length ? queries.some(ruleset.hasFalseContact) : hadFalseContact) &&
    !isIdentified(encounter, ship);
  const first = encounter.lastBogeyNumber + 1;
  if (hasFalseContact && !hadFalseContact) {
    const offset = Number(Math.random() < 0.5);
    const numbers = { bogeyNumber: first + offset, falseBogeyNumber: first + 1 - offset };
    return { ...changeDisclosure(encounter, id, numbers), lastBogeyNumber: first + 1 };
  }
  if (bogeyNumber === null) {
    return { ...changeDisclosure(encounter, id, { bogeyNumber: first }), lastBogeyNumber: first };
  }
  return hasFalseContact ? encounter : changeDisclosure(encounter, id, { falseBogeyNumber: null });
}

/** Store the ship's position, and each fact that stays known once `queries` show it. */
function rememberFacts(encounter: Encounter, id: number, queries: Query[]): Encounter {
  const ship = encounter.participants[id];
  const facts = { ...ship.disclosure.facts };
  const values = getShipValues(ship);
  for (const { name, label } of listEarnedFields(queries)) {
    if (values[name]) facts[label] = { text: String(values[name]), detail: 0 };
  }
  for (const line of ruleset.readout.lines.filter(({ isRemembered }) => isRemembered)) {
    const fact = readLine(line, queries);
    if (fact && fact.detail >= (facts[line.label]?.detail ?? 0)) facts[line.label] = fact;
  }
  const lastPosition = getApparentPosition(encounter, ship);
  return changeDisclosure(encounter, id, { facts, lastPosition });
}

/** Reveal a clue for each milestone that `queries` first reach, and the share that they earn. */
function earnClues(encounter: Encounter, id: number, queries: Query[]): Encounter {
  const { clueMilestones, minClueCount } = ruleset.readout;
  let result = encounter;
  for (const [index, isReached] of clueMilestones.entries()) {
    const { milestones } = result.participants[id].disclosure;
    if (!milestones.includes(index) && queries.some(isReached)) {
      result = changeDisclosure(result, id, { milestones: [...milestones, index] });
      result = revealNextClue(result, id);
    }
  }
  const earnedCount = Math.max(0, ...queries.map(minClueCount));
  for (let count = 0; count < earnedCount; count++)
    result = revealNextClue(result, id, earnedCount);
  return result;
}

/** Reveal the first clue, among the first `limit`, that has been neither revealed nor withheld. */
function revealNextClue(encounter: Encounter, id: number, limit?: number): Encounter {
  const ship = encounter.participants[id];
  const { revealedClues, withheldClues } = ship.disclosure;
  const index = listClues(ship)
    .slice(0, limit)
    .findIndex((clue) => !revealedClues.includes(clue) && !withheldClues.includes(clue));
  return index < 0 ? encounter : setClueRevealed(encounter, id, index, true);
}

/** Forget the answer to each warning whose status has ended, so that the next one is offered. */
function pruneWarningAnswers(encounter: Encounter, id: number): Encounter {
  const ship = encounter.participants[id];
  if (!Object.keys(ship.disclosure.warningAnswers).length) return encounter;
  let warningAnswers: Disclosure["warningAnswers"] = {};
  for (const threat of listThreats(encounter, ship)) {
    const answer = getWarningAnswer(threat);
    if (answer !== undefined) warningAnswers = addWarningAnswer(warningAnswers, threat, answer);
  }
  return changeDisclosure(encounter, id, { warningAnswers });
}

function addWarningAnswer(
  answers: Disclosure["warningAnswers"],
  { target, status }: Threat,
  isAccepted: boolean,
): Disclosure["warningAnswers"] {
  return { ...answers, [target.id]: { ...answers[target.id], [status.name]: isAccepted } };
}

/** Offer the class or the name of `ship` for each earned field that it has no text for. */
function listFieldOffers(encounter: Encounter, ship: Participant): Offer[] {
  const values = getShipValues(ship);
  const { facts, declinedFields, isNameRevealed } = ship.disclosure;
  return listEarnedFields(listLiveQueries(encounter, ship)).flatMap(({ name, label }) => {
    const isName = name === NAME_READOUT_FIELD;
    const isShown = label in facts || (isName && isNameRevealed);
    if (isShown || declinedFields.includes(name)) return [];
    const text = String((!isName && values.class) || getBaseName(ship));
    const acceptance = (disclosure: Disclosure) =>
      isName
        ? { isNameRevealed: true }
        : { facts: { ...disclosure.facts, [label]: { text, detail: 0 } } };
    return {
      key: `${ship.id} ${name}`,
      shipId: ship.id,
      text: `The sensors read the ${label.toLowerCase()} of ${ship.name}.`,
      acceptLabel: `Show "${text}"`,
      answer: (disclosure, isAccepted) => ({
        ...disclosure,
        ...(isAccepted
          ? acceptance(disclosure)
          : { declinedFields: [...disclosure.declinedFields, name] }),
      }),
    };
  });
}

/** Offer a warning for each status that `ship`, which has not been found, has on our ships. */
function listWarningOffers(encounter: Encounter, ship: Participant): Offer[] {
  const unanswered = listThreats(encounter, ship).filter(
    (threat) => getWarningAnswer(threat) === undefined,
  );
  return [...Map.groupBy(unanswered, ({ warning }) => warning)].map(([warning, threats]) => ({
    key: `${ship.id} ${warning}`,
    shipId: ship.id,
    text: `${warning} ${formatList(threats.map(({ target }) => target.name))}, from ${ship.name}, which has not been found.`,
    acceptLabel: "Warn the players",
    answer: (disclosure, isAccepted) => ({
      ...disclosure,
      warningAnswers: threats.reduce(
        (answers, threat) => addWarningAnswer(answers, threat, isAccepted),
        disclosure.warningAnswers,
      ),
    }),
  }));
}
