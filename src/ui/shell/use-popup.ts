import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

interface Popup {
  /** For the element that holds the button, and after it the panel. */
  readonly holder: RefObject<HTMLDivElement | null>;
  readonly open: boolean;
  readonly setOpen: (open: boolean) => void;
  /** The focus goes back to the button, since the entry that had it is about to vanish. */
  readonly close: () => void;
}

/** A panel that drops from a button, and that Escape or a press elsewhere puts away. */
export function usePopup(): Popup {
  const [open, setOpen] = useState(false);
  const holder = useRef<HTMLDivElement>(null);

  function close(): void {
    holder.current?.querySelector('button')?.focus();
    setOpen(false);
  }

  useLayoutEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const onElsewhere = ({ target }: Event): void => {
      if (holder.current?.contains(target as Node)) return;
      // Leaving a text box is what keeps what was typed in it.
      holder.current?.querySelector('input')?.blur();
      setOpen(false);
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      close();
    };
    addEventListener('pointerdown', onElsewhere, options);
    addEventListener('focusin', onElsewhere, options);
    addEventListener('keydown', onKey, options);
    return () => listening.abort();
  }, [open]);

  return { holder, open, setOpen, close };
}
