/** The outcome of a command, on the board or in a dialog. */

import type { ComponentProps } from "preact";
import { Dialog } from "../../components/dialog.tsx";
import { Notice } from "../../components/notice.tsx";
import { closeDialog, updateView, viewStore } from "./view_store.ts";

export function MessageNotice() {
  const { message } = viewStore;
  return (
    message && (
      <Notice tone={message.tone} onDismiss={() => updateView({ message: null })}>
        {message.text}
      </Notice>
    )
  );
}

/** A dialog with `viewStore.message` in the footer, since the backdrop covers the board's notices. */
export function TrackerDialog(props: Omit<ComponentProps<typeof Dialog>, "onClose">) {
  return <Dialog {...props} onClose={closeDialog} footer={<MessageNotice />} />;
}

export function CopyTextDialog({ text }: { text: string }) {
  return (
    <TrackerDialog title="Copy this text">
      <p>The browser refused the clipboard, so copy the text from here.</p>
      <textarea
        aria-label="Text to copy"
        readOnly
        autofocus
        rows={14}
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
    </TrackerDialog>
  );
}
