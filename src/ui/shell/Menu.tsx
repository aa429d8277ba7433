import { Menu as MenuIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { withOptional } from '../../editor/objects.ts';
import { LIMITS } from '../../scene/limits.ts';
import { prefer } from '../../store/state.ts';
import { desk, store, useApp } from '../app.ts';
import type { CommandName } from '../commands.ts';
import { Button } from '../controls/Button.tsx';
import { Choice } from '../controls/Choice.tsx';
import { CommandButton } from '../controls/CommandButton.tsx';
import { TextBox } from '../controls/TextBox.tsx';
import { STUDIO_MENU } from '../studio/index.tsx';
import './Menu.css';

const GROUPS: readonly (readonly CommandName[])[] = [
  ['new', 'open', 'recent', 'insert'],
  ['explain', 'measure', 'race'],
  ['save', 'exportPng', 'exportSvg', ...STUDIO_MENU],
  ['startFromHere', 'selectAll', 'fit', 'clear'],
  ['keys'],
];

const THEME_NAMES = { system: 'Auto', light: 'Light', dark: 'Dark' };

function rename(name: string): boolean {
  return desk.commit(withOptional(desk.doc, 'name', name.trim() || undefined));
}

function MenuPanel({ close }: { close: () => void }): JSX.Element {
  const name = useApp((state) => state.doc.name);
  const theme = useApp((state) => state.preferences.theme);
  return (
    <div class="menu-panel island">
      <TextBox
        class="menu-name"
        label="Scene name"
        text={name ?? ''}
        placeholder="Untitled scene"
        maxLength={LIMITS.nameLength}
        onEnter={rename}
      />
      <div class="menu-group if-narrow">
        <CommandButton name="examples" look="row" onClick={close} />
        <CommandButton name="nextCollision" look="row" onClick={close} />
      </div>
      {GROUPS.map((group) => (
        <div key={group[0]} class="menu-group">
          {group.map((command) => (
            <CommandButton key={command} name={command} look="row" onClick={close} />
          ))}
        </div>
      ))}
      <div class="menu-group menu-theme">
        <Choice
          label="Theme"
          options={THEME_NAMES}
          value={theme}
          onChange={(chosen) => prefer(store, { theme: chosen })}
        />
      </div>
    </div>
  );
}

export function Menu(): JSX.Element {
  const [open, setOpen] = useState(false);
  const menu = useRef<HTMLDivElement>(null);

  /** The focus goes back to the button, since the entry that had it is about to vanish. */
  function close(): void {
    menu.current?.querySelector('button')?.focus();
    setOpen(false);
  }

  useLayoutEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const onElsewhere = ({ target }: Event): void => {
      if (menu.current?.contains(target as Node)) return;
      // Leaving the name's box is what keeps a name that was typed.
      menu.current?.querySelector('input')?.blur();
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

  return (
    <div class="menu island bar" ref={menu}>
      <Button label="Menu" icon={MenuIcon} expanded={open} onClick={() => setOpen(!open)} />
      <span class="if-wide">
        <CommandButton
          name="examples"
          look="text"
          icon={undefined}
          onClick={() => setOpen(false)}
        />
      </span>
      {open && <MenuPanel close={close} />}
    </div>
  );
}
