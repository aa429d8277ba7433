import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Button, type ButtonProps } from './Button.tsx';
import './Popup.css';

interface Props extends Pick<ButtonProps, 'label' | 'icon'> {
  readonly class: string;
  readonly children: ComponentChildren;
}

/** For the iPads that stop at iPadOS 16. No other browser has to download the polyfill. */
export async function supportPopups(): Promise<void> {
  if (!('popover' in HTMLElement.prototype)) await import('@oddbird/popover-polyfill');
}

export function openPopup(): HTMLElement | null {
  return document.querySelector('.popup:popover-open');
}

export function closePopup(): void {
  openPopup()?.hidePopover();
}

/** A button and the panel that drops from it. The browser puts it away, and minds the focus. */
export function Popup({ class: name, children, ...button }: Props): JSX.Element {
  const id = useId();
  const [anchor, setAnchor] = useState<DOMRect | null>(null);
  return (
    <>
      <Button {...button} expanded={anchor !== null} popup={id} />
      <div
        id={id}
        popover="auto"
        class={`popup island ${name}`}
        style={{ '--below': `${anchor?.bottom}px`, '--left': `${anchor?.left}px` }}
        onBeforeToggle={({ newState, currentTarget }) => {
          // Leaving a text box is what keeps what was typed in it.
          currentTarget.querySelector('input')?.blur();
          const opener = currentTarget.previousElementSibling as Element;
          setAnchor(newState === 'open' ? opener.getBoundingClientRect() : null);
        }}
      >
        {anchor && children}
      </div>
    </>
  );
}
