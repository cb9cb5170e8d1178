/** The referee's log, newest first. */

import { useMemo } from "preact/hooks";
import { Button } from "../../components/button.tsx";
import { joinClassNames } from "../../components/class_names.ts";
import { formatLog } from "../formatting.ts";
import type { Encounter } from "../state/types.ts";
import { store } from "../store.ts";
import { copyText } from "./commands.ts";

type Log = Encounter["log"];

/** Older entries are only in the copied text. */
const MAX_SHOWN_COUNT = 60;

/** `notes` are the scene's `gm_notes`. */
export function RoundLog({ log, notes }: { log: Log; notes: string | null }) {
  const { newLogCount } = store;
  const rounds = useMemo(() => renderRounds(log, newLogCount), [log, newLogCount]);
  return (
    <div class="log">
      {notes && <p class="gm-notes">{notes}</p>}
      {rounds}
      {log.length === 0 ? (
        <p class="muted">Each roll is logged here, with its dice.</p>
      ) : (
        <Button
          icon="copy"
          onClick={() =>
            copyText(formatLog(log), "The log is on the clipboard. It is for the referee only.")
          }
        >
          Copy the referee's log
        </Button>
      )}
    </div>
  );
}

/** What the last change logged, for a screen reader, and for a phone where the log is out of view. */
export function LatestResult({ log }: { log: Log }) {
  return (
    <p class="latest-result" role="status">
      {listNewEntries(log, store.newLogCount)
        .map(({ text }) => text)
        .join(" ")}
    </p>
  );
}

/** Return the last `count` entries of `log`, those that changed something first. */
function listNewEntries(log: Log, count: number): Log {
  return log.slice(log.length - count).toSorted((a, b) => Number(b.isResult) - Number(a.isResult));
}

function renderRounds(log: Log, newCount: number) {
  const newEntries = listNewEntries(log, newCount);
  const olderEntries = log.slice(0, log.length - newCount).slice(-MAX_SHOWN_COUNT);
  const entries = [...newEntries, ...olderEntries.toReversed()];
  return [...Map.groupBy(entries, ({ round }) => round)].map(([round, roundEntries]) => (
    <div key={round}>
      <h2 class="section-title">Round {round}</h2>
      {roundEntries.map((entry) => (
        <p
          key={entry}
          class={joinClassNames(
            "log-entry",
            entry.isResult && "is-result",
            newEntries.includes(entry) && "is-new",
          )}
        >
          {entry.text} {entry.detail ? <small>{entry.detail}</small> : null}
        </p>
      ))}
    </div>
  ));
}
