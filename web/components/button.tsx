import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { joinClassNames } from "./class_names.ts";
import { Icon, type IconName } from "./icon.tsx";
import "./button.css";

export interface ButtonProps extends Omit<ButtonHTMLAttributes, "class" | "onClick"> {
  class?: string;
  /** `plain` has no button styling, for a name or a table cell that can be tapped. */
  variant?: "default" | "primary" | "quiet" | "danger" | "plain";
  icon?: IconName;
  /** Whether the second click of a double click counts, as on a stepper. */
  isRepeatable?: boolean;
  /** Like `disabled`, but the button keeps the keyboard focus and its tooltip. */
  isInactive?: boolean;
  onClick?: () => void;
}

/** A button that acts once on a double click, even if the first click put it under the pointer. */
export function Button({
  class: className,
  variant = "default",
  icon,
  isRepeatable = false,
  isInactive = false,
  onClick,
  children,
  ...attributes
}: ButtonProps) {
  const handleClick = (event: MouseEvent) => {
    if (isInactive || (event.detail > 1 && !isRepeatable)) event.preventDefault();
    else onClick?.();
  };
  return (
    <button
      type="button"
      class={joinClassNames(variant !== "plain" && "button", `is-${variant}`, className)}
      aria-disabled={isInactive || undefined}
      onClick={handleClick}
      {...attributes}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface FileButtonProps {
  /** The `accept` attribute of the file input. */
  accept?: string;
  onOpen: (file: File) => void;
  children: ComponentChildren;
}

/** A button that opens the file picker. The same file can be chosen twice in a row. */
export function FileButton({ accept, onOpen, children }: FileButtonProps) {
  return (
    <label class="button">
      {children}
      <input
        class="visually-hidden"
        type="file"
        accept={accept}
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) onOpen(file);
          input.value = "";
        }}
      />
    </label>
  );
}

interface SegmentsProps<T> {
  label: string;
  options: { label: string; value: T; icon?: IconName }[];
  value: T;
  onSelect: (value: T) => void;
}

/** Joined buttons, of which the one for `value` is pressed. An option's icon replaces its label. */
export function Segments<T>({ label, options, value, onSelect }: SegmentsProps<T>) {
  return (
    <fieldset class="segments" aria-label={label}>
      {options.map((option) => (
        <Button
          key={option.label}
          icon={option.icon}
          title={option.icon && option.label}
          aria-pressed={option.value === value}
          onClick={() => onSelect(option.value)}
        >
          <span class={option.icon && "visually-hidden"}>{option.label}</span>
        </Button>
      ))}
    </fieldset>
  );
}
