import type { InputHTMLAttributes, JSX } from 'preact';
import { useState } from 'preact/hooks';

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
    setDraft(typed);
    setRefused(false);
  }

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
      onInput={(event) => edit(event.currentTarget.value)}
      onBlur={() => {
        if (draft !== null && !refused) onEnter(draft);
        edit(null);
      }}
      onKeyDown={(event) => {
        if (event.isComposing) return;
        if (event.key === 'Enter' && draft !== null) {
          if (onEnter(draft)) edit(null);
          else setRefused(true);
        } else if (event.key === 'Escape') {
          if (draft === null) event.currentTarget.blur();
          edit(null);
        }
      }}
    />
  );
}
