import type { JSX } from 'preact';
import { chordLabel } from '../chords.ts';
import { COMMANDS } from '../commands.ts';
import { TOOL_BUTTONS } from '../tools.ts';
import { Dialog } from './Dialog.tsx';
import './KeysDialog.css';

type Entry = readonly [what: string, keys: string];

const GROUPS: Readonly<Record<string, readonly Entry[]>> = {
  Tools: Object.values(TOOL_BUTTONS).map(({ label, key }) => [label, key]),
  'While drawing': [
    ['Hold the angle to 15°', 'Shift'],
    ['Invert snapping', 'Mod'],
    ['Cancel', 'Escape'],
    ['End a chain of walls', 'Enter'],
  ],
  Commands: Object.values(COMMANDS).flatMap(({ label, keys }): Entry[] =>
    keys ? [[label, keys[0]]] : [],
  ),
  Objects: [
    ['Add one with the tool', 'Enter'],
    ['Nudge', 'Arrows'],
    ['Nudge farther', 'Shift+Arrows'],
    ['Add to the selection', 'Shift+click'],
    ['Drag a copy', 'Alt+drag'],
    ['Copy', 'Mod+C'],
    ['Cut', 'Mod+X'],
    ['Paste', 'Mod+V'],
  ],
  View: [
    ['Pan', 'Space+drag'],
    ['Pan, with nothing selected', 'Arrows'],
    ['Zoom at the pointer', 'Mod+wheel'],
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
