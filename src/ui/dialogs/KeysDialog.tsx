import type { JSX } from 'preact';
import { chordLabel } from '../chords.ts';
import { COMMANDS, type CommandName } from '../commands.ts';
import { TOOL_BUTTONS } from '../tools.ts';
import { Dialog } from './Dialog.tsx';
import './KeysDialog.css';

type Entry = readonly [what: string, keys: string];

function keysOf(...names: CommandName[]): Entry[] {
  return names.map((name) => [COMMANDS[name].label, COMMANDS[name].keys?.[0] ?? '']);
}

const GROUPS: Readonly<Record<string, readonly Entry[]>> = {
  Tools: Object.values(TOOL_BUTTONS).map(({ label, key }) => [label, key]),
  'While drawing': [
    ['Hold the angle to 15°', 'Shift'],
    ['Invert snapping', 'Mod'],
    ...keysOf('snapToGrid'),
    ['Cancel', 'Escape'],
    ['End a chain of walls', 'Enter'],
  ],
  Files: keysOf('open', 'save', 'exportVideo'),
  Editing: [
    ...keysOf('undo', 'redo', 'selectAll', 'selectNext', 'selectPrevious'),
    ['Add to the selection', 'Shift+click'],
    ['Add one with the tool', 'Enter'],
    ['Reshape a wall, or edit a note', 'Enter'],
    ['Nudge', 'Arrows'],
    ['Nudge farther', 'Shift+Arrows'],
    ['Copy', 'Mod+C'],
    ['Cut', 'Mod+X'],
    ['Paste', 'Mod+V'],
    ['Drag a copy', 'Alt+drag'],
    ...keysOf('duplicate', 'lock', 'delete'),
  ],
  Panels: keysOf('explain', 'measure', 'keys'),
  'The run': keysOf(
    'play',
    'step',
    'stepBack',
    'reset',
    'nextCollision',
    'previousCollision',
    'slower',
    'faster',
    'sound',
  ),
  View: [
    ['Pan', 'Space+drag'],
    ['Pan, with nothing selected', 'Arrows'],
    ['Zoom at the pointer', 'Mod+wheel'],
    ...keysOf('zoomIn', 'zoomOut', 'fit', 'present'),
  ],
};

export function KeysDialog(): JSX.Element {
  return (
    <Dialog title="Keyboard shortcuts" wide>
      <div class="keys">
        {Object.entries(GROUPS).map(([title, entries]) => (
          <section key={title}>
            <h3>{title}</h3>
            <dl>
              {entries.map(([what, keys]) => (
                <div key={what}>
                  <dt>{what}</dt>
                  <dd>
                    <kbd>{chordLabel(keys)}</kbd>
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
