/** The form in which the referee types the totals that were called, or has the page roll. */

import type { TargetedInputEvent } from "preact";
import { useId, useLayoutEffect, useMemo, useReducer, useRef, useState } from "preact/hooks";
import { Button } from "../../components/button.tsx";
import { joinClassNames } from "../../components/class_names.ts";
import { FieldFrame } from "../../components/field.tsx";
import { mapValues } from "../records.ts";
import { performAction } from "../state/actions.ts";
import type { Attempt, Encounter } from "../state/types.ts";
import {
  describeRollForm,
  parseTotal,
  type RollInput,
  rollOpposition,
} from "../summaries/roll_form.ts";
import { catchRefusal, reportUnappliedTotal, runCommand, runGuardedChange } from "./commands.ts";
import "./roll_form.css";

interface RollFormProps {
  encounter: Encounter;
  attempt: Attempt;
  /** Whether the attempt was made this round, so that another needs a deliberate tap. */
  isRepeat: boolean;
  /** Puts the form on one line, and leaves any opposing dice to the page. */
  isCompact?: boolean;
  /** Takes the focus when the form appears, and each time that this value changes. */
  focusRequest?: object | null;
}

/** What one input holds. */
interface Entry {
  text: string;
  /** Whether the referee has left the input, so that an invalid total is reported. */
  isFinished?: boolean;
  /** A message that does not follow from `text` alone. */
  message?: string;
  /** The dice, if the page rolled this total. */
  diceText?: string;
}

export function RollForm(props: RollFormProps) {
  const { encounter, attempt, isRepeat, isCompact } = props;
  const [repeatRequest, setRepeatRequest] = useState<{ round: number } | null>(null);
  const { closedReason, label } = describeRollForm(encounter, attempt);
  const className = joinClassNames("roll-form", isCompact && "is-compact");
  if (closedReason) {
    return (
      <p class={className} title={closedReason}>
        <small>{closedReason}</small>
      </p>
    );
  }
  const { round } = encounter;
  const isRepeatRequested = repeatRequest?.round === round;
  const isDone = isRepeat && !isRepeatRequested;
  // Both parts stay in the document, as replacing those of every ship would slow Next round.
  return (
    <div class="roll-frame">
      <TotalsForm
        {...props}
        class={joinClassNames(className, isDone && "is-hidden")}
        attemptKey={`${round} ${isDone}`}
        focusRequest={isRepeatRequested ? repeatRequest : props.focusRequest}
        onDone={() => setRepeatRequest(null)}
      />
      <div class={joinClassNames(className, !isDone && "is-hidden")}>
        <small>{isCompact ? `${label} is done` : "Already tried this round."}</small>
        <Button onClick={() => setRepeatRequest({ round })}>Roll again</Button>
      </div>
    </div>
  );
}

interface TotalsFormProps extends RollFormProps {
  class: string;
  /** A new value empties the form, so that no total outlives the attempt that it was typed for. */
  attemptKey: string;
  onDone: () => void;
}

function TotalsForm(props: TotalsFormProps) {
  const { encounter, attempt, attemptKey, isCompact, focusRequest } = props;
  const element = useRef<HTMLFormElement>(null);
  // A key press can be handled before the previous one has been rendered.
  const entries = useMemo<Record<string, Entry>>(() => ({}), [attemptKey]);
  const [, forceRender] = useReducer<number, void>((count) => count + 1, 0);
  const observer = encounter.participants[attempt.observerId];
  const formName = `${attempt.actionIndex} ${attempt.observerId}`;
  const getText = ({ name }: RollInput) => entries[name]?.text.trim() ?? "";

  // The observer's dice can depend on the opposing total.
  const opposingInputs = describeRollForm(encounter, attempt).inputs.filter(
    ({ isOpposition }) => isOpposition && !isCompact,
  );
  const opposingTotals = parseTotals(opposingInputs, getText);
  const { label, note, inputs: allInputs } = describeRollForm(encounter, attempt, opposingTotals);
  const ownInputs = allInputs.filter(({ isOpposition }) => !isOpposition);
  const inputs = [...opposingInputs, ...ownInputs];

  const updateEntry = (name: string, changes: Partial<Entry>) => {
    entries[name] = { ...(entries[name] ?? { text: "" }), ...changes };
    forceRender();
  };
  const focusInput = (input?: RollInput) =>
    element.current?.querySelector<HTMLElement>(`[name="${input?.name}"]`)?.focus();
  const refuseInput = (input: RollInput, message?: string) => {
    updateEntry(input.name, { isFinished: true, message });
    focusInput(input);
  };
  const findRefusal = (input: RollInput) =>
    getText(input) ? catchRefusal(() => parseTotal(input, getText(input))) : undefined;

  // The players call the totals of our ships, so the focus goes to the input for ours.
  useLayoutEffect(() => {
    const ownInput = ownInputs.find(({ isWaiting }) => !isWaiting);
    if (focusRequest)
      focusInput((observer.side === "ours" && ownInput) || opposingInputs[0] || ownInput);
  }, [focusRequest]);

  const submitTotals = (source: "typed" | "rolled") => {
    const invalid = inputs.find(findRefusal);
    if (invalid) return refuseInput(invalid);
    const [typed, empty] = [ownInputs.find(getText), ownInputs.find((input) => !getText(input))];
    if (source === "rolled" && typed)
      return refuseInput(typed, "This total is typed. Tap Apply, or clear it to roll.");
    if (source === "typed" && empty)
      return refuseInput(empty, `Type the total of ${empty.notation}, or tap Roll.`);
    // A heading and the inspector can both have a form for this roll, and one attempt ends both.
    const otherPanel = isCompact ? ".inspector" : ".matrix";
    if (reportUnappliedTotal(`${otherPanel} form[name="${formName}"] input`)) return;
    const totals = parseTotals(inputs, getText);
    const diceTexts = mapValues(entries, ({ diceText }) => diceText);
    const isApplied = runGuardedChange(label.toLowerCase(), (current) =>
      performAction(current, attempt, totals, diceTexts),
    );
    if (isApplied) props.onDone();
  };

  /** Enter applies what was typed, or moves on to the input that is still needed. */
  const handleEnter = (input: RollInput) => {
    if (findRefusal(input)) return refuseInput(input);
    if (!inputs.some(getText)) return;
    const empty = ownInputs.find((other) => !getText(other));
    if (observer.side === "theirs" && !ownInputs.some(getText)) submitTotals("rolled");
    else if (empty && empty !== input) focusInput(empty);
    else submitTotals("typed");
  };

  /** Send a digit that cannot belong to the complete total in `input` to the next empty input. */
  const handleBeforeInput = (input: RollInput, event: TargetedInputEvent<HTMLInputElement>) => {
    const { data, currentTarget: control } = event;
    const next = ownInputs[ownInputs.indexOf(input) + 1];
    // A total that is too high stays by itself, so that only that one has to be corrected.
    const isComplete =
      getText(input) && (!findRefusal(input) || Number(getText(input)) > input.maximum);
    const isAtEnd = control.selectionStart === control.value.length;
    if (input.isOpposition || !next || getText(next) || !isComplete || !isAtEnd) return;
    const isSeparator = /^[ ,]$/.test(data ?? "");
    const overflows = /^\d$/.test(data ?? "") && Number(getText(input) + data) > input.maximum;
    if (!isSeparator && !overflows) return;
    event.preventDefault();
    focusInput(next);
    const nextControl = document.activeElement as HTMLInputElement;
    nextControl.value = overflows ? (data as string) : "";
    updateEntry(next.name, { text: nextControl.value, isFinished: false, message: undefined });
  };

  const getCaption = (input: RollInput) => {
    if (opposingInputs.length === 0) return input.label;
    return input.isOpposition === (observer.side === "ours") ? "Theirs" : "Ours";
  };
  const messages = inputs.map((input) => {
    const entry = entries[input.name];
    return entry?.message ?? (entry?.isFinished ? findRefusal(input) : undefined);
  });

  return (
    <form
      ref={element}
      name={formName}
      class={joinClassNames(props.class, ownInputs.length > 1 && "has-several")}
      aria-label={`${label} by ${observer.name}`}
      data-side={observer.side}
      title={note ?? undefined}
      onSubmit={(event) => event.preventDefault()}
    >
      {inputs.map((input, index) => (
        <TotalInput
          key={input.name}
          input={input}
          caption={getCaption(input)}
          text={entries[input.name]?.text ?? ""}
          isCompact={isCompact}
          isInvalid={Boolean(messages[index])}
          onEdit={(text) =>
            updateEntry(input.name, {
              text,
              isFinished: false,
              message: undefined,
              diceText: undefined,
            })
          }
          onLeave={() => updateEntry(input.name, { isFinished: true, message: undefined })}
          onEnter={() => handleEnter(input)}
          onBeforeInput={(event) => handleBeforeInput(input, event)}
          onRoll={() =>
            runCommand(() => {
              const { total, text } = rollOpposition(encounter, attempt, input.name);
              updateEntry(input.name, { text: String(total), diceText: text });
            })
          }
        />
      ))}
      {inputs.length === 0 && <small>No roll is needed</small>}
      <Button
        class="apply-button"
        variant={ownInputs.some(getText) || inputs.length === 0 ? "primary" : "default"}
        icon={isCompact && ownInputs.length > 1 ? "check" : undefined}
        onClick={() => submitTotals("typed")}
      >
        <span>Apply</span>
      </Button>
      {inputs.length > 0 && (
        <Button
          class="roll-button"
          icon="dice"
          title="The page rolls the dice"
          onClick={() => submitTotals("rolled")}
        >
          <span>Roll</span>
        </Button>
      )}
      {messages.some(Boolean) ? (
        <p class="field-message" role="alert">
          {messages.find(Boolean)}
        </p>
      ) : (
        !isCompact && (
          <small class="roll-note">
            {opposingInputs.map(({ name }) => entries[name]?.diceText)} {note}
          </small>
        )
      )}
    </form>
  );
}

interface TotalInputProps {
  input: RollInput;
  caption: string;
  text: string;
  isCompact?: boolean;
  isInvalid: boolean;
  onEdit: (text: string) => void;
  onLeave: () => void;
  onEnter: () => void;
  onBeforeInput: (event: TargetedInputEvent<HTMLInputElement>) => void;
  /** Rolls an opposing total by itself. */
  onRoll: () => void;
}

function TotalInput(props: TotalInputProps) {
  const { input, caption, text, isCompact, isInvalid } = props;
  const id = useId();
  return (
    <>
      <FieldFrame id={id} label={caption} isCompact={isCompact}>
        <input
          id={id}
          name={input.name}
          value={text}
          placeholder={input.isWaiting ? "…" : input.notation}
          title={
            input.isWaiting
              ? "Its dice depend on the opposing roll"
              : `${caption}: ${input.notation}`
          }
          disabled={input.isWaiting}
          aria-invalid={isInvalid || undefined}
          autocomplete="off"
          // A numeric keypad may have no minus sign.
          inputmode={input.minimum < 0 ? "text" : "numeric"}
          onInput={({ currentTarget }) => props.onEdit(currentTarget.value)}
          onBeforeInput={props.onBeforeInput}
          onBlur={props.onLeave}
          onKeyDown={({ key }) => {
            if (key === "Enter") props.onEnter();
            if (key === "Escape") props.onEdit("");
          }}
        />
      </FieldFrame>
      {input.isOpposition && (
        <Button
          class="is-icon"
          icon="dice"
          aria-label={`Roll ${caption.toLowerCase()} now`}
          title={`Roll ${caption.toLowerCase()} now`}
          // Tab moves from one input to the next. An empty input is rolled anyway.
          tabIndex={-1}
          isInactive={text.trim() !== ""}
          onClick={props.onRoll}
        />
      )}
    </>
  );
}

/** Return the valid totals among `inputs`, by name. */
function parseTotals(inputs: RollInput[], getText: (input: RollInput) => string) {
  const totals: Record<string, number> = {};
  for (const input of inputs.filter(getText)) {
    catchRefusal(() => {
      totals[input.name] = parseTotal(input, getText(input));
    });
  }
  return totals;
}
