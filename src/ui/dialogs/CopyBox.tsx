import { Check, Copy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from '../controls/Button.tsx';
import './CopyBox.css';

interface Props {
  readonly label: string;
  readonly text: string;
  /** The button's caption. */
  readonly action: string;
  readonly primary?: boolean;
}

export function CopyBox({ label, text, action, primary }: Props): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<{ text: string; copied: boolean } | null>(null);
  const copied = outcome?.text === text ? outcome.copied : null;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, copied: true });
    } catch {
      box.current?.focus();
      setOutcome({ text, copied: false });
    }
  }

  return (
    <>
      <div class="copy-box">
        <input
          ref={box}
          type="text"
          aria-label={label}
          readOnly
          value={text}
          onFocus={({ currentTarget: input }) => {
            // Backwards, so that the beginning stays in view.
            input.setSelectionRange(0, text.length, 'backward');
            input.scrollLeft = 0;
          }}
        />
        <Button
          label={copied ? 'Copied' : action}
          icon={copied ? Check : Copy}
          look="text"
          primary={primary}
          onClick={copy}
        />
      </div>
      {copied === false && (
        <p role="alert">
          The browser kept the clipboard shut. The text is selected for you to copy.
        </p>
      )}
    </>
  );
}
