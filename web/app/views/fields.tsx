/**
 * Forms drawn from field declarations. Each keystroke goes into the campaign, valid or not, and
 * Python's verdict comes back as problems.
 */

import type { ComponentChildren, TargetedEvent } from "preact";
import { useId, useState } from "preact/hooks";
import { Button } from "../../components/button.tsx";
import { joinClassNames } from "../../components/class_names.ts";
import { FieldFrame } from "../../components/field.tsx";
import { Icon } from "../../components/icon.tsx";
import type {
  FieldDeclaration,
  GameDeclaration,
  Problem,
  RawMapping,
  ShipFieldDeclaration,
} from "../types.ts";
import { formatOption, formatSentence, formatValue } from "./text.ts";
import "./fields.css";

/** What Python knows about a field, beyond its declaration. */
export interface FieldDetail {
  /** The canonical spelling of its value. */
  value?: string;
  /** The value that applies while it is empty, if that is not the declared default. */
  fallback?: string;
  isInherited?: boolean;
}

interface DeclaredFieldProps {
  field: FieldDeclaration;
  text: string;
  detail?: FieldDetail;
  error?: string;
  onChange: (text: string) => void;
  /** Called when the user leaves the field or presses Enter. */
  onCommit?: () => void;
}

function DeclaredField(props: DeclaredFieldProps) {
  const { field, text, detail, error, onChange, onCommit } = props;
  const id = useId();
  const fallback = detail?.fallback ?? field.default;
  const isMultiline = field.control === "multiline" || field.control === "list";
  const hint = [field.description, field.control === "list" && "One on each line."];
  const origin = detail?.isInherited ? "inherited" : fallback ? "default" : "";
  const tag = text ? "" : origin || (field.isRequired ? "required" : "");
  const attributes = {
    id,
    name: field.name,
    "aria-invalid": error ? true : undefined,
    "aria-describedby": `${id}-tag ${id}-note`,
    onBlur: onCommit,
  };
  const handleInput = ({ currentTarget }: TargetedEvent<HTMLElement & { value: string }>) =>
    onChange(currentTarget.value);
  const textAttributes = {
    ...attributes,
    value: text,
    placeholder: fallback,
    onInput: handleInput,
  };
  const selected = text && !field.options.includes(text) ? detail?.value || text : text;
  return (
    <FieldFrame
      id={id}
      label={field.label}
      hint={hint.filter(Boolean).join(" ")}
      message={error && formatSentence(error)}
      class={isMultiline ? "is-wide" : undefined}
    >
      <div class={joinClassNames("control", !text && "is-empty")}>
        {field.control === "select" ? (
          <select {...attributes} value={selected} onChange={handleInput}>
            {!(field.isRequired && text && !fallback) && (
              <option value="">{fallback ? `(${formatOption(fallback)})` : "—"}</option>
            )}
            {[...new Set([...field.options, selected])].filter(Boolean).map((option) => (
              <option key={option} value={option}>
                {formatOption(option)}
              </option>
            ))}
          </select>
        ) : isMultiline ? (
          <textarea {...textAttributes} rows={2} />
        ) : (
          <input
            {...textAttributes}
            type="text"
            list={field.options.length ? `${id}-options` : undefined}
            title={`This should be ${field.expected}.`}
            autocomplete="off"
            spellcheck={false}
            onKeyDown={({ key }) => key === "Enter" && onCommit?.()}
          />
        )}
        <span id={`${id}-tag`} class={`control-tag is-${tag}`}>
          {tag}
        </span>
        {field.control !== "select" && field.options.length > 0 && (
          <datalist id={`${id}-options`}>
            {field.options.map((option) => (
              <option key={option} value={option} />
            ))}
          </datalist>
        )}
      </div>
    </FieldFrame>
  );
}

export interface FieldGridProps {
  fields: FieldDeclaration[];
  values: RawMapping;
  errors: Problem[];
  details?: Record<string, FieldDetail>;
  onChange: (key: string, text: string) => void;
  onCommit?: () => void;
  class?: string;
}

export function FieldGrid(props: FieldGridProps) {
  const { fields, values, errors, details, onChange, onCommit } = props;
  return (
    <div class={joinClassNames("field-grid", props.class)}>
      {fields.map((field) => (
        <DeclaredField
          key={field.name}
          field={field}
          text={formatValue(values[field.name])}
          detail={details?.[field.name]}
          error={errors.find((error) => error.field === field.name)?.message}
          onChange={(text) => onChange(field.name, text)}
          onCommit={onCommit}
        />
      ))}
    </div>
  );
}

export function MessageList({ messages, isWarning }: { messages: string[]; isWarning?: boolean }) {
  if (!messages.length) return null;
  return (
    <div class={`problems ${isWarning ? "is-warning" : "is-error"}`} role="status">
      {messages.map((message, index) => (
        <p key={index}>
          <Icon name="warning" /> {message}
        </p>
      ))}
    </div>
  );
}

export function ProblemList({ problems, isWarning }: { problems: Problem[]; isWarning?: boolean }) {
  const messages = problems.map(({ ship, field, message }) =>
    [ship, field, ship || field ? message : formatSentence(message)].filter(Boolean).join(": "),
  );
  return <MessageList messages={messages} isWarning={isWarning} />;
}

interface UnmatchedKeysProps extends Pick<FieldGridProps, "values" | "errors" | "onChange"> {
  /** The keys that have a control. */
  knownKeys: string[];
}

/** The errors that belong to no control, and a button to remove each key that has no control. */
export function UnmatchedKeys({ knownKeys, values, errors, onChange }: UnmatchedKeysProps) {
  return (
    <>
      <ProblemList problems={errors.filter(({ field }) => !knownKeys.includes(field))} />
      {Object.keys(values)
        .filter((key) => !knownKeys.includes(key))
        .map((key) => (
          <div key={key} class="unmatched-key">
            <code>
              {key}: {formatValue(values[key])}
            </code>
            <Button aria-label={`Remove ${key}`} onClick={() => onChange(key, "")}>
              Remove
            </Button>
          </div>
        ))}
    </>
  );
}

export function listKeys(fields: FieldDeclaration[]): string[] {
  return fields.map(({ name }) => name);
}

/** Return the fields of a ship of `game`. A part of a compound field is listed only if it is set. */
export function listShipFields(game: GameDeclaration, values: RawMapping): ShipFieldDeclaration[] {
  return game.shipFields.filter(({ group, name }) => group !== "part" || name in values);
}

/** Return `field` for a form in which an empty box may stand for a value other than the default. */
export function omitDefault<Field extends FieldDeclaration>(field: Field): Field {
  return { ...field, default: "", isRequired: false };
}

interface FormSectionProps {
  title: string;
  badge?: ComponentChildren;
  children: ComponentChildren;
}

export function FormSection({ title, badge, children }: FormSectionProps) {
  return (
    <section class="form-section">
      <h3>
        {title} {badge}
      </h3>
      {children}
    </section>
  );
}

/** Fields that are seldom set. They are collapsed, unless one has an error. */
export function CollapsibleFields({ title, ...grid }: FieldGridProps & { title: string }) {
  const setCount = Object.keys(grid.values).length;
  const [isOpen, setIsOpen] = useState(false);
  const isExpanded = isOpen || grid.errors.length > 0;
  return (
    <details
      class="collapsible"
      open={isExpanded}
      onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}
    >
      <summary>
        <Icon name="right" /> {title}
        {setCount > 0 && <span class="pill">{setCount} set</span>}
      </summary>
      {isExpanded && (
        <div class="stack">
          <UnmatchedKeys {...grid} knownKeys={listKeys(grid.fields)} />
          <FieldGrid {...grid} />
        </div>
      )}
    </details>
  );
}
