/** What each ship knows of its opponents. */

import { defaults, InputError, selectFields } from "../fields.ts";
import { capitalizeText, formatFieldValue, formatSide } from "../formatting.ts";
import { overrideInputs, replaceScopes } from "../queries.ts";
import { filterEntries, hasSameEntries, setEntry } from "../records.ts";
import { type Overrides, type Query, ruleset, type Value, type Values } from "../ruleset.ts";
import { getContact, getDirectionQuery, hasLiveContact } from "./directions.ts";
import { sortByDistance } from "./movement.ts";
import { appendLog, listOpponents, listPresent, updateShip } from "./participants.ts";
import type { Encounter, Side } from "./types.ts";

export const CAN_SHARE_CONTACTS = ruleset.shareEffects.length > 0;

/** The IDs of an observer and of its target. */
export type Direction = [observerId: number, targetId: number];
type ContactUpdate = (encounter: Encounter, direction: Direction, query: Query) => Encounter;

export function getQuery(encounter: Encounter, [observerId, targetId]: Direction): Query {
  const { participants } = encounter;
  return getDirectionQuery(encounter, participants[observerId], participants[targetId]);
}

/** Return `Observer → Target`. */
export function formatDirection({ participants }: Encounter, direction: Direction): string {
  return direction.map((id) => participants[id].name).join(" → ");
}

/** Replace a contact with `values`. Return `encounter` itself if nothing changes. */
export function setContact(
  encounter: Encounter,
  [observerId, targetId]: Direction,
  values: Values,
): Encounter {
  const { contacts } = encounter.participants[observerId];
  const contact = filterEntries(values, (value, name) => value !== defaults.contact[name]);
  if (hasSameEntries(contact, contacts[targetId] ?? {})) return encounter;
  return updateShip(encounter, observerId, {
    contacts: setEntry(contacts, targetId, Object.keys(contact).length ? contact : undefined),
  });
}

/** Store the contacts, in both directions, that `effects` give in the `query` of `direction`. */
export function applyEffects(
  encounter: Encounter,
  [observerId, targetId]: Direction,
  query: Query,
  effects: Overrides,
): Encounter {
  if (effects.every(({ scope, name, value }) => value(query) === query[scope][name]))
    return encounter;
  const { contact, reverse_contact } = overrideInputs(query, effects);
  const updated = setContact(encounter, [observerId, targetId], contact);
  return setContact(updated, [targetId, observerId], reverse_contact);
}

/** Set the status `name` by hand, with the flags that it implies or excludes. */
export function setStatus(
  encounter: Encounter,
  observerId: number,
  targetId: number,
  name: string,
  value: Value | undefined,
): Encounter {
  const direction: Direction = [observerId, targetId];
  const status = ruleset.statuses.find((other) => other.name === name);
  const [field] = selectFields(ruleset.schemas.contact, [name]);
  const contact = getContact(encounter.participants[observerId], targetId);
  contact[name] = value ?? field.default;
  if (value) {
    for (const flag of status?.implies ?? []) contact[flag] = true;
    for (const flag of status?.excludes ?? []) contact[flag] = false;
  } else {
    for (const other of ruleset.statuses.filter(({ implies }) => implies.includes(name))) {
      contact[other.name] = defaults.contact[other.name];
    }
  }
  const updated = setContact(encounter, direction, contact);
  if (updated === encounter) return encounter;
  const reason = value && status?.lapseReason(getQuery(updated, direction));
  if (reason) throw new InputError(`"${field.label}" cannot be set: ${reason}.`);
  const change = formatFieldValue(field, contact[name]);
  return appendLog(updated, `${formatDirection(encounter, direction)}, set by hand. ${change}.`);
}

/** Give each ship of `side` the others' contacts. One that is only a last position is skipped. */
export function shareContacts(encounter: Encounter, side: Side): Encounter {
  const ships = listPresent(encounter, side);
  let result = encounter;
  for (const finder of ships) {
    for (const target of listOpponents(encounter, finder)) {
      if (!hasLiveContact(encounter, finder, target)) continue;
      const local = getContact(finder, target.id);
      for (const { id } of ships.filter((ship) => ship !== finder)) {
        const query = replaceScopes({ local }, getQuery(result, [id, target.id]));
        result = applyEffects(result, [id, target.id], query, ruleset.shareEffects);
      }
    }
  }
  const isResult = result !== encounter;
  const outcome = isResult ? "" : ": nothing new";
  const text = `${capitalizeText(formatSide(side))} shares its contacts${outcome}.`;
  return appendLog(result, text, { isResult });
}

/** Apply `update` to each direction that has a contact, from each observer's farthest target. */
export function updateContacts(encounter: Encounter, update: ContactUpdate): Encounter {
  let result = encounter;
  for (const observer of encounter.participants) {
    const targets = listOpponents(encounter, observer).filter(({ id }) => id in observer.contacts);
    for (const target of sortByDistance(observer, targets).toReversed()) {
      const direction: Direction = [observer.id, target.id];
      result = update(result, direction, getQuery(result, direction));
    }
  }
  return result;
}

/** End the contact of `direction` if the ruleset says that it cannot last in `query`. */
export function endContactIfDue(
  encounter: Encounter,
  direction: Direction,
  query: Query,
): Encounter {
  if (!ruleset.contactEnds(query)) return encounter;
  const ended = applyEffects(encounter, direction, query, ruleset.endEffects);
  const [observer, target] = direction.map((id) => encounter.participants[id].name);
  return ended === encounter
    ? ended
    : appendLog(ended, `${observer} loses contact with ${target}.`);
}
