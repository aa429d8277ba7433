import { selected, transformSelection } from '../editor/actions.ts';
import { pan } from '../editor/camera.ts';
import { scale } from '../editor/vectors.ts';
import type { Vec2 } from '../geometry/vec.ts';
import { gridSpacing } from '../geometry/view.ts';
import { chooseTool, editor, input, refresh, store } from './app.ts';
import { requestDraw } from './canvas/drawing.ts';
import { modifiersOf, spaceBar } from './canvas/pointer-events.ts';
import { chordOf } from './chords.ts';
import { COMMANDS, runCommand } from './commands.ts';
import { hasDraft } from './controls/draft.ts';
import { openPopup } from './controls/Popup.tsx';
import { isTyping } from './focus.ts';
import { TOOL_BUTTONS, TOOL_NAMES } from './tools.ts';

export const ARROWS: Readonly<Record<string, Vec2>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const PAN_PIXELS = 40;
/** Space held for longer than this was meant for panning, even if no pan came of it. */
const TAP_MS = 500;

let spacePressedAt = 0;
/** Counts presses of the arrow keys, so that one that is held down is one undo step. */
let nudges = 0;

function onArrow(event: KeyboardEvent, way: Vec2): void {
  const stride = event.shiftKey ? 10 : 1;
  if (editor.selection.size === 0) {
    editor.setCamera(pan(editor.camera, scale([-way[0], way[1]], PAN_PIXELS * stride)));
    return;
  }
  if (!event.repeat) nudges++;
  const step = gridSpacing(editor.camera.scale) / (editor.snapsToGrid ? 1 : 10);
  transformSelection(editor, { shift: scale(way, step * stride) }, { mergeKey: `nudge ${nudges}` });
}

function onEscape(): void {
  if (input.cancel() || input.finish()) return;
  if (input.reshaping) input.reshape(false);
  else if (editor.selection.size > 0) editor.select([]);
  else store.setState({ settingsOpen: false, messages: [] });
}

function onEnter(): void {
  if (input.finish()) return;
  const { notes } = selected(editor);
  if (notes.length === 1 && editor.selection.size === 1 && !notes[0].locked)
    editor.editNote(notes[0]);
  else if (store.getState().tool === 'select') input.reshape(!input.reshaping);
  else input.stamp();
}

/** The keys that are not in the command table, as what they do depends on what has the focus. */
function onContextKey(event: KeyboardEvent, chord: string): boolean {
  const target = event.target as Element;
  if (chord === 'Escape') onEscape();
  else if (chord === 'Space') {
    if (target.matches('button, summary, [type=checkbox], [type=radio], [type=color]'))
      return false;
    if (!event.repeat) {
      Object.assign(spaceBar, { held: true, panned: false });
      spacePressedAt = event.timeStamp;
    }
  } else if (chord === 'Enter') {
    if (!target.matches('canvas, body')) return false;
    if (!event.repeat) onEnter();
  } else if (event.key in ARROWS && !/Mod|Alt/.test(chord)) {
    if (target.matches('input, select') || input.pressed) return false;
    onArrow(event, ARROWS[event.key]);
  } else return false;
  return true;
}

function onShortcut(event: KeyboardEvent, chord: string): boolean {
  const tool = TOOL_NAMES.find((name) => TOOL_BUTTONS[name].key === chord);
  if (tool) chooseTool(tool);
  const command = Object.values(COMMANDS).find(({ keys }) => keys?.includes(chord));
  if (command && (command.repeats || !event.repeat)) runCommand(command);
  return Boolean(tool ?? command);
}

function afterKey(event: KeyboardEvent): void {
  if (['Shift', 'Alt', 'Control', 'Meta'].includes(event.key))
    input.setModifiers(modifiersOf(event));
  refresh();
  requestDraw();
}

/** Whether a shortcut is the page's even while a field has the focus. */
function passesField(field: Element, chord: string): boolean {
  // The browser's own Save would write out the page, which nobody means.
  if (COMMANDS.save.keys?.includes(chord)) return true;
  const isHistory = [COMMANDS.undo, COMMANDS.redo].some(({ keys }) => keys?.includes(chord));
  return isHistory && !hasDraft() && !field.matches('textarea');
}

export function listenToKeyboard(): void {
  addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.isComposing || store.getState().dialog) return;
    const chord = chordOf(event);
    if (chord === 'Escape' && openPopup()) return;
    if (isTyping(event.target) && !passesField(event.target as Element, chord)) return;
    if (onContextKey(event, chord) || onShortcut(event, chord)) event.preventDefault();
    afterKey(event);
  });
  addEventListener('keyup', (event) => {
    if (event.key === ' ' && spaceBar.held) {
      spaceBar.held = false;
      if (!spaceBar.panned && event.timeStamp - spacePressedAt < TAP_MS) runCommand(COMMANDS.play);
    }
    afterKey(event);
  });
  addEventListener('blur', () => {
    spaceBar.held = false;
  });
  // A control that was clicked gives the keys back, or Space would press it again and not pause.
  addEventListener('click', ({ detail }) => {
    const focused = document.activeElement;
    const pressed = focused?.matches('button, summary, [type=checkbox]');
    if (detail > 0 && pressed && !focused?.closest('dialog')) (focused as HTMLElement).blur();
  });
}
