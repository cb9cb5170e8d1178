/** One direction of a pair of ships, and the pair itself, as formatted plain data. */

import { selectFields } from "../fields.ts";
import { formatDistance, formatNumber, formatPercent, formatSigned } from "../formatting.ts";
import { computeAtLeastOnce, getTask, overrideInputs, resolveConditions } from "../queries.ts";
import { type Action, type Check, type Query, ruleset, type StatusKind } from "../ruleset.ts";
import { getDirectionQuery } from "../state/directions.ts";
import { computeDistance, computePointDistance, computeRangeTrend } from "../state/geometry.ts";
import { memoizeForEncounter, storeEntry } from "../state/memoization.ts";
import { isPresent } from "../state/participants.ts";
import { hasRange } from "../state/ranges.ts";
import {
  coversAllTargets,
  getActionQuery,
  getAimRadius,
  getAttemptClosedReason,
  getClosedReason,
  getNoThrowReason,
  MAIN_ACTION,
} from "../state/targets.ts";
import type { Attempt, Encounter, Participant } from "../state/types.ts";

export interface Badge {
  name: string;
  kind: StatusKind;
  text: string;
  shortText: string;
}

interface Odds {
  label: string;
  throwText: string;
  chance: number;
  chanceText: string;
  /** The chance that any ship of the observer's group succeeds, where that differs. */
  groupChanceText: string | null;
}

interface DirectionSummary {
  isKnown: boolean;
  statuses: Badge[];
  /** The main action's first check that the observer has yet to pass. */
  nextThrow: Odds | null;
  /** Why that check has no throw. */
  reason: string | null;
  /** The questions that the rules now leave to the referee, as actions with no roll. */
  offers: { actionIndex: number; label: string }[];
}

const NUMBER_FORMATTERS = {
  dm: formatSigned,
  chance: formatPercent,
  plain: (value: number) => formatNumber(Number(value.toFixed(2))),
};

const summaries = new WeakMap<Query, DirectionSummary>();

/** The result is the same object while nothing that it depends on has changed. */
export function summarizeDirection(
  encounter: Encounter,
  observerId: number,
  targetId: number,
): DirectionSummary {
  const [observer, target] = [encounter.participants[observerId], encounter.participants[targetId]];
  if (!isPresent(observer) || !isPresent(target)) {
    const reason = getClosedReason(encounter, MAIN_ACTION, observer, target);
    return { isKnown: false, statuses: [], nextThrow: null, reason, offers: [] };
  }
  const query = getActionQuery(encounter, MAIN_ACTION, observer, target);
  return summaries.get(query) ?? storeEntry(summaries, query, buildSummary(query, observer));
}

/** Return every action of one direction, with its odds and modifiers, and the contact's fields. */
export const inspectDirection = memoizeForEncounter(buildInspection);

function buildInspection(encounter: Encounter, observerId: number, targetId: number) {
  const [observer, target] = [encounter.participants[observerId], encounter.participants[targetId]];
  const query = getDirectionQuery(encounter, observer, target);
  const statusNames = ruleset.statuses.map(({ name }) => name);
  const falseContactText = ruleset.hasFalseContact(query) ? "It shows as two ships" : null;
  return {
    actions: ruleset.actions.map((action) => inspectAction(encounter, action, observer, target)),
    alternatives: listAlternatives(query),
    detail: ruleset.isKnown(query) ? (falseContactText ?? ruleset.detail(query)) : null,
    statusFields: selectFields(ruleset.schemas.contact, statusNames).map((field) => ({
      field,
      value: query.contact[field.name],
    })),
  };
}

export function summarizePair(encounter: Encounter, firstId: number, secondId: number) {
  const [first, second] = [encounter.participants[firstId], encounter.participants[secondId]];
  const isRanged = hasRange(encounter, first, second);
  const query = getDirectionQuery(encounter, first, second);
  const rangeParts = [ruleset.rangeBand(query), formatDistance(computeDistance(first, second))];
  return {
    rangeText: isRanged ? rangeParts.filter(Boolean).join(", ") : null,
    trend: isRanged ? computeRangeTrend(first, second) : null,
    movementNote: isRanged ? ruleset.movementNote(query) : null,
    fixedDistance: (first.distances[secondId] ?? null) as number | null,
    pointDistance: computePointDistance(first.position, second.position),
  };
}

function buildSummary(query: Query, observer: Participant): DirectionSummary {
  const check = findPendingCheck(query);
  const reason = check ? getNoThrowReason(MAIN_ACTION, query) : null;
  return {
    isKnown: ruleset.isKnown(query),
    statuses: ruleset.statuses.flatMap(({ name, kind, text: getText, shortText }) => {
      const text = getText(query);
      return text === null ? [] : { name, kind, text, shortText: shortText(query) ?? text };
    }),
    nextThrow: check && !reason ? describeOdds(check, query, observer) : null,
    reason,
    offers: ruleset.actions.flatMap(({ label, isOffer, closedReason }, actionIndex) =>
      isOffer && !closedReason(query) ? { actionIndex, label } : [],
    ),
  };
}

/** `query` has the conditions of the main action. */
function findPendingCheck(query: Query): Check | undefined {
  if (MAIN_ACTION.closedReason(query)) return undefined;
  return MAIN_ACTION.checks.find(({ isPending }) => isPending(query));
}

function describeOdds(check: Check, query: Query, { count }: Participant): Odds {
  const chance = check.chance(query);
  const isUncertain = chance > 0 && chance < 1;
  return {
    label: check.label,
    throwText: check.throwText(query) || (getTask(query).noThrowReason(query) ?? ""),
    chance,
    chanceText: formatPercent(chance),
    groupChanceText:
      count > 1 && isUncertain
        ? `any of ${count}: ${formatPercent(computeAtLeastOnce(chance, count))}`
        : null,
  };
}

function inspectAction(
  encounter: Encounter,
  action: Action,
  observer: Participant,
  target: Participant,
) {
  const query = getActionQuery(encounter, action, observer, target);
  const attempt: Attempt = {
    actionIndex: ruleset.actions.indexOf(action),
    observerId: observer.id,
    targetId: coversAllTargets(encounter, action, observer) ? null : target.id,
  };
  const ownReason = getClosedReason(encounter, action, observer, target);
  // A ship that has nothing more to show can still be the centre of a spot that covers others.
  const isAimed = getAimRadius(encounter, action, observer) !== null;
  const hasThrow = !getNoThrowReason(action, query);
  const pendingChecks = action.checks.filter(({ isPending }) => isPending(query));
  return {
    attempt,
    label: action.label,
    closedReason: isAimed && hasThrow ? getAttemptClosedReason(encounter, attempt) : ownReason,
    hasRolls: action.rolls.length > 0,
    isRepeat: observer.rolledActions.includes(action.label),
    odds: hasThrow ? pendingChecks.map((check) => describeOdds(check, query, observer)) : [],
    modifiers: hasThrow && action.rolls.length ? listModifiers(query) : [],
  };
}

/** Return the steps that bear on `query`, but for the detail, which a contact has apart. */
function listModifiers(query: Query): { label: string; text: string; isSum: boolean }[] {
  const detail = ruleset.detail(query);
  return getTask(query).steps.flatMap(({ label, value, style, isSum }) => {
    const result = value(query);
    if (result === null || result === detail || (style === "dm" && !result && !isSum)) return [];
    const text = typeof result === "number" ? NUMBER_FORMATTERS[style](result) : String(result);
    return { label, text, isSum };
  });
}

/** Return the main action's chance after each change of state that would alter it. */
function listAlternatives(directionQuery: Query): string[] {
  const check = findPendingCheck(overrideInputs(directionQuery, MAIN_ACTION.conditions));
  if (!check) return [];
  const formatChance = (query: Query) =>
    formatPercent(check.chance(overrideInputs(query, MAIN_ACTION.conditions)));
  const currentChance = formatChance(directionQuery);
  return ruleset.alternatives
    .filter(({ applies }) => applies(directionQuery))
    .flatMap(({ label, overrides }) => {
      const chance = formatChance(resolveConditions(overrideInputs(directionQuery, overrides)));
      return chance === currentChance ? [] : `${label(directionQuery)}: ${chance}`;
    });
}
