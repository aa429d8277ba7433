import { Menu as MenuIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { withOptional } from '../../editor/objects.ts';
import { LIMITS } from '../../scene/limits.ts';
import { prefer } from '../../store/state.ts';
import { editor, store, useApp } from '../app.ts';
import type { CommandName } from '../commands.ts';
import { Choice } from '../controls/Choice.tsx';
import { CommandButton } from '../controls/CommandButton.tsx';
import { closePopup, Popup } from '../controls/Popup.tsx';
import { TextBox } from '../controls/TextBox.tsx';
import './Menu.css';

const GROUPS: readonly (readonly CommandName[])[] = [
  ['new', 'open', 'recent', 'insert'],
  ['explain', 'measure', 'race', 'present', 'sound'],
  ['save', 'exportPng', 'exportSvg', 'exportVideo'],
  ['startFromHere', 'selectAll', 'clear'],
];

interface Props {
  /** Whether `Share` has a button outside the menu. */
  readonly hasShare: boolean;
}

const THEME_NAMES = { system: 'Auto', light: 'Light', dark: 'Dark' };

function rename(name: string): boolean {
  return editor.commit(withOptional(editor.doc, 'name', name.trim() || undefined));
}

function Entries({ hasShare }: Props): JSX.Element {
  const name = useApp((state) => state.doc.name);
  const theme = useApp((state) => state.preferences.theme);
  return (
    <div class="menu-entries">
      <TextBox
        class="menu-name"
        label="Scene name"
        text={name ?? ''}
        placeholder="Untitled scene"
        maxLength={LIMITS.nameLength}
        onEnter={rename}
      />
      <div class="menu-group if-narrow">
        <CommandButton name="examples" look="row" onClick={closePopup} />
        {!hasShare && <CommandButton name="share" look="row" onClick={closePopup} />}
        <CommandButton name="fit" look="row" onClick={closePopup} />
      </div>
      {GROUPS.map((group) => (
        <div key={group[0]} class="menu-group">
          {group.map((command) => (
            <CommandButton key={command} name={command} look="row" onClick={closePopup} />
          ))}
        </div>
      ))}
      <div class="menu-group">
        <CommandButton name="keys" look="row" onClick={closePopup} />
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

export function Menu(props: Props): JSX.Element {
  return (
    <div class="menu island bar">
      <Popup class="menu-panel" label="Menu" icon={MenuIcon}>
        <Entries {...props} />
      </Popup>
      <span class="if-wide">
        <CommandButton name="examples" look="text" icon={undefined} />
      </span>
    </div>
  );
}
