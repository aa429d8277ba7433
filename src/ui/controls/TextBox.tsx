import type { InputHTMLAttributes, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { enterDraft, offerDraft } from './draft.ts';

type Props = Pick<InputHTMLAttributes, 'class' | 'placeholder' | 'maxLength' | 'inputMode'> & {
  readonly label: string;
  readonly text: string;
  readonly disabled?: boolean;
  /** False refuses the text, which then stays to be corrected for as long as the box has focus. */
  readonly onEnter: (text: string) => boolean;
};

/** A line of text that takes effect on Enter or on leaving it. Escape puts it back. */
export function TextBox({ label, text, onEnter, ...attributes }: Props): JSX.Element {
  const [draft, setDraft] = useState<string | null>(null);
  const [refused, setRefused] = useState(false);

  function edit(typed: string | null): void {
    offerDraft(null);
    setDraft(typed);
    setRefused(false);
  }

  function enter(): boolean {
    const isTaken = draft === null || onEnter(draft);
    if (isTaken) edit(null);
    else setRefused(true);
    return isTaken;
  }

  useLayoutEffect(() => {
    if (draft === null) return;
    offerDraft(enter);
    return () => offerDraft(null);
  });

  return (
    <input
      {...attributes}
      type="text"
      aria-label={label}
      aria-invalid={refused}
      autocomplete="off"
      spellcheck={false}
      value={draft ?? text}
      onFocus={(event) => event.currentTarget.select()}
      onBeforeInput={(event) => {
        // The browser's own undo would bring back keystrokes that have been entered since.
        if (draft === null && event.inputType.startsWith('history')) event.preventDefault();
      }}
      onInput={(event) => {
        const { value } = event.currentTarget;
        edit(value === text && event.inputType === 'historyUndo' ? null : value);
      }}
      onBlur={() => {
        if (!refused) enterDraft();
        edit(null);
      }}
      onKeyDown={(event) => {
        if (event.isComposing) return;
        if (event.key === 'Enter') enter();
        else if (event.key === 'Escape') {
          if (draft === null) event.currentTarget.blur();
          edit(null);
        }
      }}
    />
  );
}
