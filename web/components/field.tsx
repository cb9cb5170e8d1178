/** Form fields that apply by themselves, and keep a refused value with its message. */

import type { ComponentChildren, TargetedEvent } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { joinClassNames } from "./class_names.ts";
import "./field.css";

/** The message that refuses a value, or undefined if the value was applied. */
export type Refusal = string | undefined;

interface FieldProps {
  label: string;
  /** The applied value, as text. A new value replaces a refused one. */
  value: string;
  onApply: (text: string) => Refusal | Promise<Refusal>;
  /** A message about `value` itself, such as an error in the file that it came from. */
  error?: string;
  /** Shown below the control. */
  hint?: string;
  /** The `name` attribute of the control. */
  name?: string;
  /** The tooltip. */
  title?: string;
  /** Hides the label from sight and floats the message, so that the field's size is constant. */
  isCompact?: boolean;
  class?: string;
}

interface TextFieldProps extends FieldProps {
  /** What applies while the field is empty. */
  placeholder?: string;
  /** Makes the control a text area of this height, in which Enter starts a line. */
  rowCount?: number;
  /** Also applies the text once typing has paused for this long. */
  applyDelayMs?: number;
  /** Whether focus selects the text, so that typing replaces it. */
  selectsOnFocus?: boolean;
  autofocus?: boolean;
}

interface SelectFieldProps extends FieldProps {
  options: { label: string; value: string }[];
}

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

const pendingApplications = new Set<Promise<unknown>>();

/** Resolve once every asynchronous `onApply` that has started has finished. */
export async function waitForFields(): Promise<void> {
  await Promise.allSettled(pendingApplications);
}

/** Apply the text that is being typed. On iOS, a tap on a button does not end the editing. */
export function applyFocusedField(): void {
  const control = document.activeElement;
  if (control?.matches(".field :is(input, textarea)")) control.dispatchEvent(new Event("blur"));
}

/**
 * Apply the text that is being typed, and focus the first field of `container` that holds a
 * refused value. Return whether there is one, in which case the caller must not act.
 */
export function focusRefusedField(container: ParentNode | null): boolean {
  applyFocusedField();
  const control = container?.querySelector<Control>(".field :invalid");
  control?.focus();
  return Boolean(control);
}

/** Applies its text on Enter and on losing focus. Escape restores `value`. */
export function TextField(props: TextFieldProps) {
  const { placeholder, rowCount, applyDelayMs, selectsOnFocus, autofocus } = props;
  const draft = useDraft(props);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const applyNow = () => {
    clearTimeout(timer.current);
    draft.apply({ keepsText: false });
  };
  const attributes = {
    ...draft.attributes,
    placeholder,
    autofocus,
    autocomplete: "off",
    onBlur: applyNow,
    onFocus: ({ currentTarget }: TargetedEvent<HTMLInputElement | HTMLTextAreaElement>) => {
      if (selectsOnFocus) currentTarget.select();
    },
    onInput: ({ currentTarget }: TargetedEvent<Control>) => {
      draft.setText(currentTarget.value);
      clearTimeout(timer.current);
      if (applyDelayMs !== undefined)
        timer.current = setTimeout(() => draft.apply({ keepsText: true }), applyDelayMs);
    },
    onKeyDown: (event: KeyboardEvent) => {
      if (event.key === "Enter" && !rowCount && !event.isComposing) {
        event.preventDefault();
        applyNow();
      } else if (event.key === "Escape" && draft.discard()) {
        event.preventDefault();
      }
    },
  };
  return (
    <FieldFrame {...props} id={attributes.id} message={draft.message}>
      {rowCount ? (
        <textarea {...attributes} rows={rowCount} />
      ) : (
        <input {...attributes} type="text" spellcheck={false} />
      )}
    </FieldFrame>
  );
}

/** Applies an option when it is chosen. The option with the value "" is drawn as a placeholder. */
export function SelectField(props: SelectFieldProps) {
  const draft = useDraft(props);
  return (
    <FieldFrame {...props} id={draft.attributes.id} message={draft.message}>
      <select
        {...draft.attributes}
        class={draft.attributes.value ? undefined : "muted"}
        onChange={({ currentTarget }) => {
          draft.setText(currentTarget.value);
          draft.apply({ keepsText: false });
        }}
      >
        {props.options.map(({ label, value }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </FieldFrame>
  );
}

interface FieldFrameProps extends Pick<FieldProps, "label" | "hint" | "isCompact" | "class"> {
  /** The ID of the control, which is in `children`. The note's ID is this with `-note`. */
  id: string;
  message?: string;
  children: ComponentChildren;
}

/** The label, hint and message around a control. */
export function FieldFrame(props: FieldFrameProps) {
  const { id, label, hint, message, isCompact, children } = props;
  return (
    <div class={joinClassNames("field", isCompact && "is-compact", props.class)}>
      <label for={id} class={isCompact ? "visually-hidden" : undefined}>
        {label}
      </label>
      {children}
      {message ? (
        <p key="message" id={`${id}-note`} class="field-message" role="alert">
          {message}
        </p>
      ) : (
        hint && <small id={`${id}-note`}>{hint}</small>
      )}
    </div>
  );
}

interface Draft {
  text: string;
  refusal?: string;
}

/** Hold the text that was entered and is not yet applied, or was refused. */
function useDraft(props: FieldProps) {
  const id = useId();
  const [draft, setDraft] = useState<Draft | null>(null);
  // Timers, promises and a second event of the same tap all run before the next render.
  const latest = useRef({ props, draft });
  latest.current.props = props;

  const replaceDraft = (next: Draft | null) => {
    latest.current.draft = next;
    (document.getElementById(id) as Control | null)?.setCustomValidity(next?.refusal ?? "");
    setDraft(next);
  };

  useLayoutEffect(() => {
    if (latest.current.draft?.refusal) replaceDraft(null);
  }, [props.value]);

  const apply = ({ keepsText }: { keepsText: boolean }) => {
    const { props: current, draft: entered } = latest.current;
    if (!entered) return;
    const finish = (refusal: Refusal) => {
      if (latest.current.draft?.text !== entered.text) return;
      replaceDraft(refusal || keepsText ? { text: entered.text, refusal } : null);
    };
    const result = entered.text === current.value ? undefined : current.onApply(entered.text);
    if (!(result instanceof Promise)) return finish(result);
    const application = result.then(finish).finally(() => pendingApplications.delete(application));
    pendingApplications.add(application);
  };

  const message = draft?.refusal ?? props.error;
  return {
    message,
    apply,
    setText: (text: string) => replaceDraft({ text, refusal: latest.current.draft?.refusal }),
    /** Return whether there was a draft. */
    discard: () => {
      const hadDraft = latest.current.draft !== null;
      replaceDraft(null);
      return hadDraft;
    },
    attributes: {
      id,
      name: props.name,
      title: props.title,
      value: draft?.text ?? props.value,
      "aria-invalid": message ? true : undefined,
      "aria-describedby": message || props.hint ? `${id}-note` : undefined,
    },
  };
}
