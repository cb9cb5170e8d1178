/** What our ships' sensors show of one of theirs at this moment. */

import { type Query, type ReadoutLine, ruleset, type Status } from "../ruleset.ts";
import { getContactQuery, getDirectionQuery } from "./directions.ts";
import { listOpponents, listPresent } from "./participants.ts";
import type { Encounter, Participant } from "./types.ts";

/** One of our ships that holds a contact, with its query about that contact. */
interface Sighting {
  observer: Participant;
  query: Query;
}

/** A status that one of their ships has on one of ours, and that the players can be told of. */
export interface Threat {
  source: Participant;
  target: Participant;
  status: Status;
  /** The start of the warning, which the names of our ships follow. */
  warning: string;
}

/** Return a sighting for each of our ships that knows of `ship`. */
export function listSightings(encounter: Encounter, ship: Participant): Sighting[] {
  if (ship.side === "ours") return [];
  return listOpponents(encounter, ship)
    .filter(({ contacts }) => ship.id in contacts)
    .map((observer) => ({ observer, query: getDirectionQuery(encounter, observer, ship) }))
    .filter(({ query }) => ruleset.isKnown(query));
}

/** Return the queries of those of our ships that know of `ship` and can still see it. */
export function listLiveQueries(encounter: Encounter, ship: Participant): Query[] {
  return listSightings(encounter, ship)
    .map(({ query }) => query)
    .filter(ruleset.isLive);
}

export function isFound(encounter: Encounter, ship: Participant): boolean {
  return listSightings(encounter, ship).length > 0;
}

/** Return whether any of our ships can tell `ship` from its false contact. */
export function isIdentified(encounter: Encounter, ship: Participant): boolean {
  return listPresent(encounter, "ours").some((observer) =>
    ruleset.isIdentified(getContactQuery(observer.contacts[ship.id] ?? {})),
  );
}

/** Return the most detailed text of `line` in any of `queries`. The first wins a tie. */
export function readLine(
  line: ReadoutLine,
  queries: Query[],
): { text: string; detail: number } | undefined {
  return queries
    .flatMap((query) => {
      const text = line.text(query);
      return text === null ? [] : [{ text, detail: line.detail(query) }];
    })
    .toSorted((a, b) => b.detail - a.detail)
    .at(0);
}

/** Return the readout fields that any of `queries` earns. */
export function listEarnedFields(queries: Query[]) {
  return ruleset.readout.fields.filter(({ isShown }) => queries.some(isShown));
}

/** Return what `source`, which is one of theirs, is doing to our ships. */
export function listThreats(encounter: Encounter, source: Participant): Threat[] {
  return listOpponents(encounter, source)
    .filter(({ id }) => id in source.contacts)
    .flatMap((target) => {
      const query = getDirectionQuery(encounter, source, target);
      return ruleset.statuses.flatMap((status) => {
        const warning = status.text(query) && status.warning(query);
        return warning ? [{ source, target, status, warning }] : [];
      });
    });
}

/** Return whether the referee has accepted the warning of `threat`, or undefined if unanswered. */
export function getWarningAnswer({ source, target, status }: Threat): boolean | undefined {
  return source.disclosure.warningAnswers[target.id]?.[status.name];
}
