import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./button.tsx";
import { joinClassNames } from "./class_names.ts";
import { applyFocusedField, focusRefusedField, waitForFields } from "./field.tsx";
import { Notice } from "./notice.tsx";
import "./dialog.css";

interface DialogProps {
  title: string;
  /** Must stop rendering the dialog. */
  onClose: () => void;
  /** Controls below the title, which neither scroll nor move with the content. */
  toolbar?: ComponentChildren;
  /** A notice below the content, which does not scroll. */
  footer?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** A modal dialog, open while rendered. Closing with a refused value needs a confirmation. */
export function Dialog(props: DialogProps) {
  const { title, onClose, toolbar, footer, class: className, children } = props;
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const [isCloseRefused, setIsCloseRefused] = useState(false);

  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    // The opener is inert until the dialog has left the document.
    return () => queueMicrotask(() => opener?.focus({ preventScroll: true }));
  }, []);

  const requestClose = async () => {
    applyFocusedField();
    await waitForFields();
    if (focusRefusedField(dialog.current)) setIsCloseRefused(true);
    else onClose();
  };

  return (
    <dialog
      ref={dialog}
      class={joinClassNames("dialog", className)}
      aria-labelledby={titleId}
      onClose={onClose}
      onInput={() => setIsCloseRefused(false)}
      // A browser lets a page prevent only one `cancel` event in a row, so the key is handled too.
      onKeyDown={(event) => {
        if (event.key !== "Escape" || event.defaultPrevented) return;
        event.preventDefault();
        requestClose();
      }}
      onCancel={(event) => {
        // A file input's `cancel` event bubbles.
        if (event.target !== dialog.current) return;
        event.preventDefault();
        requestClose();
      }}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <Button icon="close" onClick={requestClose}>
          Close
        </Button>
        {toolbar && <div class="row">{toolbar}</div>}
      </header>
      <div class="dialog-body">{children}</div>
      {footer}
      {isCloseRefused && (
        <Notice tone="error" actions={[{ label: "Close without it", onSelect: onClose }]}>
          A refused value has not been applied. Correct it, or close without it.
        </Notice>
      )}
    </dialog>
  );
}

/** A titled group of controls. */
export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="stack">
      <h3 class="section-title">{title}</h3>
      {children}
    </section>
  );
}
