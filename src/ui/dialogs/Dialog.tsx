import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { store } from '../app.ts';
import { Button } from '../controls/Button.tsx';
import './Dialog.css';

interface Props {
  readonly title: string;
  readonly wide?: boolean;
  readonly children: ComponentChildren;
}

/** Closing it through the element, and not by removing it, is what gives the focus back. */
export function closeDialog(): void {
  document.querySelector('dialog')?.close();
  store.setState({ dialog: null });
}

export function Dialog({ title, wide, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const isPressedOutside = useRef(false);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the dialog's own key for this
    <dialog
      ref={dialog}
      class={`dialog island${wide ? ' dialog-wide' : ''}`}
      aria-labelledby="dialog-title"
      onCancel={closeDialog}
      onClose={closeDialog}
      onPointerDown={({ target }) => {
        isPressedOutside.current = target === dialog.current;
      }}
      // Not at the press, or the click of a finger would land on whatever lies beneath.
      onClick={({ target }) =>
        target === dialog.current && isPressedOutside.current && closeDialog()
      }
    >
      <div class="dialog-body">
        <h2 id="dialog-title">{title}</h2>
        {children}
        <div class="dialog-close">
          <Button label="Close" icon={X} onClick={closeDialog} />
        </div>
      </div>
    </dialog>
  );
}
