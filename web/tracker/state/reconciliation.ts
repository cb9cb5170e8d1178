/** Everything that follows from a change: constraints, lapsed contacts, and the players' news. */

import { defaults, InputError, selectFields } from "../fields.ts";
import { validateQuery } from "../queries.ts";
import { type Query, ruleset } from "../ruleset.ts";
import {
  applyEffects,
  type Direction,
  endContactIfDue,
  formatDirection,
  getQuery,
  setContact,
  updateContacts,
} from "./contacts.ts";
import { getShipQuery } from "./directions.ts";
import { updateDisclosures } from "./disclosure.ts";
import { normalizePositions } from "./movement.ts";
import { appendLog, getOrigin, listSide, updateShip } from "./participants.ts";
import type { Encounter } from "./types.ts";

/**
 * Return `after` with the consequences of the change that was made to `before`.
 * @throws {InputError} The change violates a constraint of the ruleset.
 */
export function reconcileChange(before: Encounter, after: Encounter): Encounter {
  validateChange(before, after);
  const origin = getOrigin(after);
  const anchored = origin?.arrival ? updateShip(after, origin.id, { arrival: null }) : after;
  const continued = updateContacts(normalizePositions(anchored), (encounter, direction, query) =>
    reconcileContact(before, encounter, direction, query),
  );
  return updateDisclosures(updateContacts(continued, clearLapsedStatuses));
}

function validateChange(before: Encounter, after: Encounter): void {
  const pairCount = listSide(after, "ours").length * listSide(after, "theirs").length;
  if (pairCount > ruleset.maxPairCount) {
    throw new InputError(
      `That makes ${pairCount} pairs of ships; the limit is ${ruleset.maxPairCount}.`,
    );
  }
  const affectsAll = before.houseRules !== after.houseRules || before.when !== after.when;
  for (const ship of after.participants.filter(({ isRemoved }) => !isRemoved)) {
    const previous = before.participants.at(ship.id);
    const isChanged = (["fields", "fieldOverrides", "when", "isRemoved"] as const).some(
      (key) => previous?.[key] !== ship[key],
    );
    if (affectsAll || isChanged) validateQuery(getShipQuery(after, ship));
  }
}

/** End or continue the contact of `direction`, according to what changed since `before`. */
function reconcileContact(
  before: Encounter,
  encounter: Encounter,
  direction: Direction,
  query: Query,
): Encounter {
  const continued = applyEffects(encounter, direction, query, ruleset.continuousEffects);
  if (direction.some((id) => id >= before.participants.length)) return continued;
  const previousQuery = getQuery(before, direction);
  // A contact that was made or set while it could not last stays until the round ends.
  if (ruleset.contactEnds(query) && !ruleset.contactEnds(previousQuery)) {
    return endContactIfDue(encounter, direction, query);
  }
  const hasMoved = query.when.distance !== previousQuery.when.distance;
  return hasMoved ? logNewOffer(continued, direction, previousQuery) : continued;
}

/** Log the first offer that is open now, and was not in `previousQuery`. */
function logNewOffer(encounter: Encounter, direction: Direction, previousQuery: Query): Encounter {
  const query = getQuery(encounter, direction);
  const offer = ruleset.actions.find(
    ({ isOffer, closedReason }) => isOffer && closedReason(previousQuery) && !closedReason(query),
  );
  if (!offer) return encounter;
  const heading = formatDirection(encounter, direction);
  return appendLog(encounter, `${heading}: "${offer.label}" is now possible.`);
}

function clearLapsedStatuses(encounter: Encounter, direction: Direction, query: Query): Encounter {
  const { contact } = query;
  const lapsed = ruleset.statuses.find(
    ({ name, lapseReason }) => contact[name] && lapseReason(query),
  );
  if (!lapsed) return encounter;
  const [{ name, label }] = selectFields(ruleset.schemas.contact, [lapsed.name]);
  const cleared = appendLog(
    setContact(encounter, direction, { ...contact, [name]: defaults.contact[name] }),
    `${formatDirection(encounter, direction)}: "${label}" ends, as ${lapsed.lapseReason(query)}.`,
  );
  return clearLapsedStatuses(cleared, direction, getQuery(cleared, direction));
}
