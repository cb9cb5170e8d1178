/** The query of each direction of a pair of ships, cached while its inputs are unchanged. */

import { defaults, distanceType } from "../fields.ts";
import { fillOwnConditions, replaceScopes, resolveConditions } from "../queries.ts";
import { type Query, ruleset, type Values } from "../ruleset.ts";
import { computeBearing, computeDistance } from "./geometry.ts";
import { memoizeForEncounter, storeEntry } from "./memoization.ts";
import { getShipValues, listClues, listOpponents } from "./participants.ts";
import type { Encounter, Participant } from "./types.ts";

/** One change reads the queries of the old, the intermediate and the new encounter. */
const CACHED_VERSION_COUNT = 4;
const USES_BEARING = "target_bearing" in defaults.when;

const cachedQueries = new Map<string, { dependencies: unknown[]; query: Query }[]>();
const contactQueries = new WeakMap<Values, Query>();

/** Return the query of `observer` about `target`. Equal inputs give the same object. */
export const getDirectionQuery = memoizeForEncounter(findDirectionQuery);

function findDirectionQuery(
  encounter: Encounter,
  observer: Participant,
  target: Participant,
): Query {
  const distance = computeDistance(observer, target);
  const bearing = USES_BEARING ? computeBearing(observer, target) : null;
  const counters = countContacts(encounter, observer);
  const dependencies = [
    distance,
    bearing,
    observer.contacts[target.id],
    target.contacts[observer.id],
    observer.state,
    target.state,
    observer.fields,
    target.fields,
    observer.fieldOverrides,
    target.fieldOverrides,
    observer.count,
    target.count,
    observer.when,
    encounter.when,
    encounter.houseRules,
    encounter.options,
    ...Object.values(counters),
  ];
  const key = `${observer.id} ${target.id}`;
  const versions = cachedQueries.get(key) ?? [];
  const cached = versions.find((version) =>
    version.dependencies.every((value, index) => value === dependencies[index]),
  );
  if (cached) return cached.query;
  const geometry: Values = {
    ...(distanceType && { distance }),
    ...(USES_BEARING && { target_bearing: bearing }),
  };
  const query = createQuery(encounter, observer, target, geometry, counters);
  cachedQueries.set(key, [{ dependencies, query }, ...versions].slice(0, CACHED_VERSION_COUNT));
  return query;
}

const NO_STATE: Values = {};

/** Return the query of `ship` about a copy of itself, at its own point, that does nothing. */
export const getShipQuery = memoizeForEncounter((encounter, ship: Participant) =>
  findDirectionQuery(encounter, ship, { ...ship, state: NO_STATE }),
);

function createQuery(
  encounter: Encounter,
  observer: Participant,
  target: Participant,
  geometry: Values,
  counters: Values,
): Query {
  return resolveConditions(
    replaceScopes({
      ship: getShipValues(observer),
      target: getShipValues(target),
      rules: encounter.houseRules,
      scene_when: { ...defaults.when, ...encounter.when },
      own_when: fillOwnConditions({ ...observer.when, ...geometry }),
      observer_state: { ...defaults.state, ...observer.state },
      target_state: { ...defaults.state, ...target.state },
      contact: getContact(observer, target.id),
      reverse_contact: getContact(target, observer.id),
      tracker: { ...defaults.options, ...encounter.options, ...counters },
      readout: { ship_count: target.count, clue_count: listClues(target).length },
      local: { ...counters, is_repeat: false, ship_count: observer.count },
    }),
  );
}

/** Return every field of what `observer` knows of the ship `targetId`. */
export function getContact(observer: Participant, targetId: number): Values {
  return { ...defaults.contact, ...observer.contacts[targetId] };
}

/** Return whether `observer` has a contact with `target` that is more than a last position. */
export function hasLiveContact(
  encounter: Encounter,
  observer: Participant,
  target: Participant,
): boolean {
  return (
    target.id in observer.contacts && ruleset.isLive(getDirectionQuery(encounter, observer, target))
  );
}

/** Return the value of each of the ruleset's counters for `observer`. */
export const countContacts = memoizeForEncounter(
  (encounter, observer: Participant): Values =>
    Object.fromEntries(
      ruleset.counters.map(({ name, value }) => {
        const counted = listOpponents(encounter, observer).filter(
          ({ id }) => id in observer.contacts && value(getContactQuery(observer.contacts[id])),
        );
        return [name, counted.length];
      }),
    ),
);

/** Return a query for the expressions that read only the scope `contact`. */
export function getContactQuery(contact: Values): Query {
  return (
    contactQueries.get(contact) ??
    storeEntry(
      contactQueries,
      contact,
      replaceScopes({ contact: { ...defaults.contact, ...contact } }),
    )
  );
}
