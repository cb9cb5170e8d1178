/** Form controls for the fields that a ruleset declares. */

import { useRef } from "preact/hooks";
import { Section } from "../../components/dialog.tsx";
import { type Refusal, SelectField, TextField } from "../../components/field.tsx";
import { formatInputValue, parseValue } from "../fields.ts";
import { formatOption } from "../formatting.ts";
import type { Field, Value } from "../ruleset.ts";
import type { ValueChanges } from "../state/types.ts";
import type { FieldGroup } from "../summaries/field_groups.ts";
import { catchRefusal } from "./commands.ts";

interface SchemaFieldProps {
  field: Field;
  value: Value | undefined;
  /** What applies while the field is empty. */
  fallback: Value | undefined;
  /** Shows the description below the field, and not only as its tooltip. */
  hasHint?: boolean;
  onApply: (text: string) => Refusal;
}

export function SchemaField({ field, value, fallback, hasHint, onApply }: SchemaFieldProps) {
  const props = {
    name: field.name,
    label: field.isRequired && fallback == null ? `${field.label} (required)` : field.label,
    [hasHint ? "hint" : "title"]: field.description || undefined,
    value: formatInputValue(field, value),
    onApply,
  };
  const placeholder = formatInputValue(field, fallback);
  if (field.type.kind === "enumeration") {
    const options = [
      { label: `(${placeholder ? formatOption(placeholder) : "Not set"})`, value: "" },
      ...field.type.options.map(([text]) => ({ label: formatOption(text), value: text })),
    ];
    return <SelectField {...props} options={options} />;
  }
  const isMultiline =
    field.type.kind === "list" || (field.type.kind === "text" && field.type.isMultiline);
  return (
    <TextField
      {...props}
      placeholder={placeholder}
      class={isMultiline ? "is-wide" : undefined}
      rowCount={isMultiline ? 3 : undefined}
    />
  );
}

/** Return the value that `text` stands for in `field`, or undefined if `text` is blank. */
export function parseFieldText(field: Field, text: string): Value | undefined {
  return text.trim() ? parseValue(field.type, text, field.label) : undefined;
}

interface FieldGroupFormProps {
  group: FieldGroup;
  onChange: (changes: ValueChanges, field: Field) => Refusal;
}

/** The fields of `group`. Values that are valid only together can be entered one after the other. */
export function FieldGroupForm({ group, onChange }: FieldGroupFormProps) {
  const { title, fields, values, fallbacks } = group;
  const grid = useRef<HTMLDivElement>(null);

  const collectRefusedValues = () => {
    const changes: ValueChanges = {};
    for (const field of fields) {
      const control = grid.current?.querySelector<HTMLInputElement>(
        `[name="${field.name}"]:invalid`,
      );
      catchRefusal(() => {
        if (control) changes[field.name] = parseFieldText(field, control.value);
      });
    }
    return changes;
  };

  const applyText = (field: Field, text: string): Refusal => {
    const changes: ValueChanges = {};
    const parseRefusal = catchRefusal(() => {
      changes[field.name] = parseFieldText(field, text);
    });
    if (parseRefusal) return parseRefusal;
    return onChange({ ...collectRefusedValues(), ...changes }, field) && onChange(changes, field);
  };

  if (fields.length === 0) return null;
  return (
    <Section title={title}>
      <div ref={grid} class="field-grid">
        {fields.map((field) => (
          <SchemaField
            key={field.name}
            field={field}
            value={values[field.name]}
            fallback={fallbacks[field.name]}
            onApply={(text) => applyText(field, text)}
          />
        ))}
      </div>
    </Section>
  );
}
