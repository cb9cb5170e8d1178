/**
 * What the players are shown, as plain data and as text. It depends only on our ships, on the
 * ships that they have found, and on the warnings that the referee has accepted.
 */

import {
  formatBearing,
  formatClock,
  formatDistance,
  formatList,
  formatShipName,
} from "./formatting.ts";
import { normalizeName } from "./normalization.ts";
import { extendScope } from "./queries.ts";
import { ruleset, type StatusKind } from "./ruleset.ts";
import { getShipQuery } from "./state/directions.ts";
import { NAME_READOUT_FIELD } from "./state/disclosure.ts";
import { computeRangeTrend } from "./state/geometry.ts";
import { getBaseName, getOrigin, listClues, listPresent } from "./state/participants.ts";
import {
  getApparentPosition,
  hasRangeFromOrigin,
  listZones,
  usesDistances,
  type Zone,
} from "./state/ranges.ts";
import {
  getWarningAnswer,
  isFound,
  listLiveQueries,
  listSightings,
  listThreats,
  readLine,
} from "./state/sightings.ts";
import type { Encounter, Participant, PlayersBaseline, Position } from "./state/types.ts";

export interface Item {
  text: string;
  /** Whether the view lacked `text` when the round began. */
  isNew: boolean;
}

export interface PlayersContact {
  number: number;
  /** `Bogey 3`, or a name and that number. */
  title: string;
  markerLabel: string;
  isNew: boolean;
  /** Whether `position` is only where the ship was last seen. */
  isOld: boolean;
  position: Position | null;
  rangeText: string | null;
  readouts: Item[];
  statuses: (Item & { kind: StatusKind })[];
  clues: Item[];
  /** The indexes in `PlayersView.ships` of the ships that have a lock on this contact. */
  lockedBy: number[];
  /** The indexes in `PlayersView.ships` of the ships on which this contact has a lock. */
  locksOn: number[];
}

export interface PlayersView {
  title: string;
  clock: string;
  scope: { unit: string; rings: Zone[] } | null;
  /** Our ships. */
  ships: { label: string; position: Position | null }[];
  warnings: Item[];
  contacts: PlayersContact[];
  /** What has changed in this round, as sentences. */
  news: string[];
}

/** The players' name for each of our ships that is present, by ID, in the order of the ships. */
type OurNames = Map<number, string>;

/** A status that more of our ships have than this gives their number, and not their names. */
const MAX_HOLDER_NAME_COUNT = 2;

export function buildPlayersView(encounter: Encounter): PlayersView {
  const ourShips = listPresent(encounter, "ours");
  const ourNames = nameOurShips(ourShips);
  const hasScope = usesDistances(encounter);
  const contacts = listPresent(encounter, "theirs")
    .flatMap((ship) => buildContacts(encounter, ship, ourNames))
    // The referee's order could reveal where a ship that has not been found stands in it.
    .toSorted((a, b) => a.number - b.number);
  return {
    title: ["Sensors", ...[...ourNames.values()].slice(0, 1)].join(" · "),
    clock: formatClock(encounter.round),
    scope: hasScope ? { unit: ruleset.distanceUnit, rings: listZones(encounter) } : null,
    ships: ourShips.map((ship) => ({
      label: formatShipName({ name: ourNames.get(ship.id) ?? "", count: ship.count }),
      position: hasScope ? getApparentPosition(encounter, ship) : null,
    })),
    warnings: listWarnings(encounter, ourNames),
    contacts,
    news: listNews(encounter.playersBaseline, contacts),
  };
}

/** Return everything in `view` as text for a chat. */
export function formatPlayersText(view: PlayersView): string {
  const markItem = ({ text, isNew }: Item) => (isNew ? `${text} (new)` : text);
  const contactTexts = view.contacts.map((contact) => {
    const { title, isNew, rangeText } = contact;
    const itemTexts = listItems(contact).map((item) => (isNew ? item.text : markItem(item)));
    const lines = [rangeText, ...itemTexts].filter(Boolean).map((line) => `- ${line}`);
    return [markItem({ text: title, isNew }), ...lines].join("\n");
  });
  const paragraphs = [
    `${view.title}\n${view.clock}`,
    view.warnings.map((warning) => `Warning: ${markItem(warning)}`).join("\n"),
    ...(contactTexts.length ? contactTexts : ["No contacts."]),
    view.news.length ? ["This round", ...view.news.map((line) => `- ${line}`)].join("\n") : "",
  ];
  return paragraphs.filter(Boolean).join("\n\n");
}

/** Return the texts of the present view, against which the next round's are marked as new. */
export function createPlayersBaseline(encounter: Encounter): PlayersBaseline {
  const { warnings, contacts } = buildPlayersView(encounter);
  const getTexts = (items: Item[]) => items.map(({ text }) => text);
  return {
    warnings: getTexts(warnings),
    contacts: Object.fromEntries(
      contacts.map((contact) => [contact.number, getTexts(listItems(contact))]),
    ),
  };
}

/** Return the contact of `ship` and any false one, or nothing if it has not been found. */
export function listShipContacts(encounter: Encounter, ship: Participant): PlayersContact[] {
  return buildContacts(encounter, ship, nameOurShips(listPresent(encounter, "ours")));
}

function listItems({ statuses, readouts, clues }: PlayersContact): Item[] {
  return [...statuses, ...readouts, ...clues];
}

/** Number our ships among themselves: a number on the board can be due to a ship of theirs. */
function nameOurShips(ships: Participant[]): OurNames {
  const groups = Map.groupBy(ships, (ship) => normalizeName(getBaseName(ship)));
  return new Map(
    ships.map((ship) => {
      const name = getBaseName(ship);
      const group = groups.get(normalizeName(name)) ?? [];
      return [ship.id, group.length > 1 ? `${name} ${group.indexOf(ship) + 1}` : name];
    }),
  );
}

function buildContacts(
  encounter: Encounter,
  ship: Participant,
  ourNames: OurNames,
): PlayersContact[] {
  const sightings = listSightings(encounter, ship);
  if (!sightings.length) return [];
  const { bogeyNumber, falseBogeyNumber, revealedClues } = ship.disclosure;
  const isOld = !listLiveQueries(encounter, ship).length;
  const position = isOld ? ship.disclosure.lastPosition : getApparentPosition(encounter, ship);
  const hasPosition = position !== null && hasRangeFromOrigin(encounter, ship);
  const statuses = listStatuses(encounter, ship, ourNames);
  const readouts = listReadouts(encounter, ship);
  const clues = listClues(ship).filter((clue) => revealedClues.includes(clue));
  const name = getShownName(ship);
  const findIndexes = (ships: Participant[]) =>
    ships.map(({ id }) => [...ourNames.keys()].indexOf(id));
  const lockers = sightings.filter(({ query }) =>
    ruleset.statuses.some(({ kind, text }) => kind === "locked" && text(query)),
  );
  const locks = listThreats(encounter, ship).filter(({ status }) => status.kind === "locked");
  return [bogeyNumber, falseBogeyNumber]
    .filter((number) => number !== null)
    .map((number) => {
      const baseline: string[] | undefined = encounter.playersBaseline.contacts[number];
      const createItem = (text: string) => ({ text, isNew: !baseline?.includes(text) });
      return {
        number,
        title: name ? `${name} (Bogey ${number})` : `Bogey ${number}`,
        markerLabel: name ?? `Bogey ${number}`,
        isNew: !baseline,
        isOld,
        position: hasPosition ? position : null,
        rangeText: hasPosition ? describeRange(encounter, ship, position, isOld) : null,
        readouts: readouts.map(createItem),
        statuses: statuses.map(({ text, kind }) => ({ ...createItem(text), kind })),
        clues: clues.map(createItem),
        lockedBy: findIndexes(lockers.map(({ observer }) => observer)),
        locksOn: findIndexes(locks.map(({ target }) => target)),
      };
    });
}

/** Return the name that the referee has revealed, or else the one that a transponder gave. */
function getShownName(ship: Participant): string | undefined {
  const { isNameRevealed, facts } = ship.disclosure;
  const field = ruleset.readout.fields.find(({ name }) => name === NAME_READOUT_FIELD);
  return isNameRevealed ? getBaseName(ship) : field && facts[field.label]?.text;
}

function describeRange(
  encounter: Encounter,
  ship: Participant,
  position: Position,
  isOld: boolean,
) {
  const origin = getOrigin(encounter) ?? ship;
  const { distance, bearing } = position;
  const parts = [
    isOld && "Last seen",
    ruleset.rangeBand(extendScope(getShipQuery(encounter, origin), "when", { distance })),
    formatDistance(distance),
    distance > 0 && `bearing ${formatBearing(bearing)}`,
    !isOld && computeRangeTrend(origin, ship),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** Return our statuses on `ship`. A status that not all of our ships have lists the holders. */
function listStatuses(encounter: Encounter, ship: Participant, ourNames: OurNames) {
  const sightings = listSightings(encounter, ship);
  return ruleset.statuses.flatMap(({ kind, playerText }) =>
    [...Map.groupBy(sightings, ({ query }) => playerText(query))].flatMap(([text, holders]) => {
      if (text === null) return [];
      const names = holders.map(({ observer }) => ourNames.get(observer.id) ?? "");
      const holderText =
        names.length > MAX_HOLDER_NAME_COUNT ? `${names.length} of our ships` : names.join(", ");
      return { kind, text: names.length < ourNames.size ? `${text} (${holderText})` : text };
    }),
  );
}

/** Return the remembered and the live facts about `ship`, each as `Label: text`. */
function listReadouts(encounter: Encounter, ship: Participant): string[] {
  const { fields, lines } = ruleset.readout;
  const { facts } = ship.disclosure;
  const queries = listLiveQueries(encounter, ship);
  const labelledFacts = [
    ...fields.map(({ label }) => ({ label, fact: facts[label] })),
    ...lines.map((line) => ({
      label: line.label,
      fact: line.isRemembered ? facts[line.label] : readLine(line, queries),
    })),
  ];
  return labelledFacts.flatMap(({ label, fact }) => (fact ? [`${label}: ${fact.text}`] : []));
}

/** Return one warning for each kind of threat. None names the ship that causes it. */
function listWarnings(encounter: Encounter, ourNames: OurNames): Item[] {
  const threats = listPresent(encounter, "theirs").flatMap((ship) =>
    listThreats(encounter, ship).filter(
      (threat) => isFound(encounter, ship) || getWarningAnswer(threat),
    ),
  );
  return [...Map.groupBy(threats, ({ warning }) => warning)]
    .map(([warning, group]) => {
      const names = [...ourNames].filter(([id]) => group.some(({ target }) => target.id === id));
      return `${warning} ${formatList(names.map(([, name]) => name))}.`;
    })
    .toSorted()
    .map((text) => ({ text, isNew: !encounter.playersBaseline.warnings.includes(text) }));
}

function listNews(baseline: PlayersBaseline, contacts: PlayersContact[]): string[] {
  const found = contacts.flatMap((contact) => {
    if (contact.isNew) return [`New contact: ${contact.title}.`];
    const texts = listItems(contact).flatMap(({ text, isNew }) => (isNew ? [text] : []));
    return texts.length ? [`${contact.title}: ${texts.join(" · ")}`] : [];
  });
  const lost = Object.keys(baseline.contacts)
    .filter((number) => !contacts.some((contact) => contact.number === Number(number)))
    .map((number) => `Bogey ${number} is no longer on the sensors.`);
  return [...found, ...lost];
}
