/** Shows what pasted text or a file holds, and adds the ships that the user keeps. */

import { useEffect, useState } from "preact/hooks";
import { Button } from "../../components/button.tsx";
import { joinClassNames } from "../../components/class_names.ts";
import { Dialog } from "../../components/dialog.tsx";
import { FieldFrame } from "../../components/field.tsx";
import { Icon } from "../../components/icon.tsx";
import { addImportedShips } from "../editing.ts";
import { chooseFiles } from "../file_transfer.ts";
import { useDelayedResult } from "../hooks.ts";
import { openFiles } from "../opening.ts";
import { type ImportSource, previewImport } from "../output.ts";
import { getGame } from "../page_data.ts";
import { runAction, setViewValue } from "../store.ts";
import type { ImportCandidate } from "../types.ts";
import { EmptyState, Progress } from "./controls.tsx";
import { MessageList } from "./fields.tsx";
import { focusAfterRender, navigate, type OpenState } from "./navigation.ts";
import { capitalize, formatCount, formatNote } from "./text.ts";
import "./import_dialog.css";

/** Longer text is left out of the draft, where it could exhaust the browser's storage. */
const MAX_DRAFT_TEXT_LENGTH = 100_000;
const NO_NAMES: Record<number, string> = {};

interface ImportDialogProps {
  state: OpenState;
  /** What was last pasted or dropped on the page, which replaces the dialog's source. */
  transferred: ImportSource | null;
  onClose: () => void;
}

export function ImportDialog({ state, transferred, onClose }: ImportDialogProps) {
  const game = getGame(state.campaign.game);
  const [source, setSource] = useState<ImportSource>(state.viewValues.importText ?? "");
  const [names, setNames] = useState(NO_NAMES);
  const [excludedIndexes, setExcludedIndexes] = useState(new Set<number>());
  const { value, error, isCurrent } = useDelayedResult(
    async () => (source ? previewImport(source, names) : undefined),
    [source, names],
  );
  const preview = source ? value : undefined;

  const replaceSource = (next: ImportSource) => {
    setSource(next);
    setNames(NO_NAMES);
    setExcludedIndexes(new Set());
    const isKept = typeof next === "string" && next.length <= MAX_DRAFT_TEXT_LENGTH;
    setViewValue("importText", isKept ? next : "");
  };
  const chooseSource = async () => {
    const files = await chooseFiles();
    if (files.length) replaceSource(files);
  };
  useEffect(() => {
    if (transferred) replaceSource(transferred);
  }, [transferred]);

  const candidates = preview?.candidates ?? [];
  const included = candidates.filter(({ ship }, index) => ship && !excludedIndexes.has(index));
  const unreadCount = candidates.filter(({ errors }) => errors.length).length;
  const canAdd = isCurrent && included.length > 0 && !included.some(({ nameError }) => nameError);
  const addShips = () => {
    const [shipId] = addImportedShips(included);
    // Text with an unread ship stays, so that it can be corrected later.
    if (!unreadCount) setViewValue("importText", "");
    navigate({ view: "ships", shipId, pane: "preview" });
    onClose();
    focusAfterRender(".is-preview .print-control button");
  };

  return (
    <Dialog title="Paste a ship" class="import-dialog" onClose={onClose}>
      <div class="import-source">
        <label for="import-text">Paste one or more ships from a PDF, a wiki or a forum.</label>
        <textarea
          id="import-text"
          autofocus
          spellcheck={false}
          placeholder={
            typeof source === "string"
              ? "Paste here, or drop files"
              : `From ${source.map(({ name }) => name).join(", ")}`
          }
          value={typeof source === "string" ? source : ""}
          onInput={({ currentTarget }) => replaceSource(currentTarget.value)}
        />
        <div class="row">
          <Button icon="open" onClick={chooseSource}>
            Choose files
          </Button>
          {game.importExample && !source && (
            <Button onClick={() => replaceSource(game.importExample)}>Try an example</Button>
          )}
        </div>
      </div>
      <section class="import-results" aria-label="Ships found">
        {!source ? (
          <EmptyState title="Nothing is added until you say so">
            <p>
              {game.importExample
                ? "Each ship that Bogey finds appears here, for you to check. It reads stat blocks as the books print them, and ships exported from Foundry."
                : `Bogey reads no stat block of ${game.title}. Close this, and choose New ship to type its few figures.`}
            </p>
          </EmptyState>
        ) : error ? (
          <>
            <MessageList messages={error.split("\n")} />
            <p class="muted">
              You can also close this and choose New ship. A ship needs only a few figures.
            </p>
          </>
        ) : (
          <MessageList messages={preview?.notes ?? []} isWarning />
        )}
        {Array.isArray(source) && isCurrent && !candidates.length && (
          <Button
            icon="open"
            onClick={() => {
              onClose();
              void runAction(() => openFiles(source));
            }}
          >
            Open it as a campaign
          </Button>
        )}
        {candidates.map((candidate, index) => (
          <CandidateCard
            key={index}
            id={`import-name-${index}`}
            candidate={candidate}
            typedName={names[index]}
            isIncluded={!excludedIndexes.has(index)}
            isCurrent={isCurrent}
            onRename={(name) => setNames({ ...names, [index]: name })}
            onToggle={() =>
              setExcludedIndexes(excludedIndexes.symmetricDifference(new Set([index])))
            }
          />
        ))}
      </section>
      <footer>
        {source && !isCurrent ? (
          <Progress>Reading…</Progress>
        ) : (
          <p class="muted" role="status">
            {preview && `${formatCount(candidates.length, "ship")} found`}
            {unreadCount > 0 && `, ${unreadCount} not read`}
          </p>
        )}
        <Button variant="primary" isInactive={!canAdd} onClick={addShips}>
          {included.length ? `Add ${formatCount(included.length, "ship")}` : "Add"}
        </Button>
      </footer>
    </Dialog>
  );
}

interface CandidateCardProps {
  /** The ID of the name's input. */
  id: string;
  candidate: ImportCandidate;
  typedName: string | undefined;
  isIncluded: boolean;
  /** Whether `candidate` already reflects `typedName`. */
  isCurrent: boolean;
  onRename: (name: string) => void;
  onToggle: () => void;
}

function CandidateCard(props: CandidateCardProps) {
  const { id, candidate, typedName, isIncluded, isCurrent, onRename, onToggle } = props;
  const { name, nameError, ship, shipClass, figures, sourceText, notes, errors } = candidate;
  const isRenamed = isCurrent && typedName !== undefined && typedName.trim() !== name;
  return (
    <article class={joinClassNames("candidate", !(ship && isIncluded) && "is-excluded")}>
      {ship ? (
        <header>
          <FieldFrame
            id={id}
            label="Name"
            message={nameError}
            hint={isRenamed ? `It will be added as ${name}.` : (shipClass ?? undefined)}
          >
            <input
              id={id}
              type="text"
              autocomplete="off"
              aria-describedby={`${id}-note`}
              aria-invalid={nameError ? true : undefined}
              value={typedName ?? name}
              onInput={({ currentTarget }) => onRename(currentTarget.value)}
            />
          </FieldFrame>
          <label class="checkbox">
            <input
              type="checkbox"
              aria-label={`Include ${name}`}
              checked={isIncluded}
              onChange={onToggle}
            />
            Include
          </label>
        </header>
      ) : (
        <header>
          <h3>{name || "Unnamed ship"}</h3>
          <span class={joinClassNames("pill", errors.length > 0 && "is-error")}>
            {errors.length ? "Not read" : "Already in the campaign"}
          </span>
        </header>
      )}
      {ship && (
        <dl class="figures">
          {figures.map(([label, text]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{capitalize(text)}</dd>
            </div>
          ))}
        </dl>
      )}
      <MessageList messages={errors.map(formatNote)} />
      <MessageList messages={notes.map(formatNote)} isWarning />
      <details class="collapsible">
        <summary>
          <Icon name="right" /> The text that it came from
        </summary>
        <pre>{sourceText}</pre>
      </details>
    </article>
  );
}
