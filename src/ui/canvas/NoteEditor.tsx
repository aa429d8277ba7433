import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { seenBox, selected } from '../../editor/actions.ts';
import { type Box, grow, sizeOf } from '../../editor/box.ts';
import { freeArea } from '../../editor/camera.ts';
import { byId, findObject, putObjects, removeObjects } from '../../editor/objects.ts';
import { bringInto, shiftInto } from '../../editor/reveal.ts';
import { add, samePoint } from '../../editor/vectors.ts';
import { clamp, type Vec2 } from '../../geometry/vec.ts';
import { toScreen, toWorld } from '../../geometry/view.ts';
import { filledIn, liveValues } from '../../render/live-text.ts';
import { noteSize } from '../../render/text.ts';
import type { DocNote } from '../../scene/doc.ts';
import { LIMITS } from '../../scene/limits.ts';
import type { State } from '../../store/state.ts';
import { chooseTool, editor, store, useApp } from '../app.ts';
import { focusCanvas } from '../focus.ts';
import './NoteEditor.css';

/** Small or distant notes are typed at a size that can be read. */
const LINE_PIXELS = { least: 21, most: 120 };

/** Between a note and the edge of the scene's room, in pixels. */
const MARGIN = 8;

interface Placing {
  /** In pixels: the top left corner, the size, and the height of a line. */
  readonly corner: Vec2;
  readonly size: Vec2;
  readonly line: number;
}

function roomOf({ camera, insets }: Pick<State, 'camera' | 'insets'>): Box {
  return grow(freeArea(camera, insets), -MARGIN);
}

/** Over its note, or as near to that as keeps all of it in view. */
function placingOf(note: DocNote, text: string, view: Pick<State, 'camera' | 'insets'>): Placing {
  const room = roomOf(view);
  const line = clamp(note.size * view.camera.scale, LINE_PIXELS.least, LINE_PIXELS.most);
  const [[width, height], [across, down]] = [noteSize({ ...note, text, size: line }), sizeOf(room)];
  const min = toScreen(view.camera, note.position);
  // With room for the next letter.
  const size: Vec2 = [Math.min(width + line, across), Math.min(height, down)];
  return { corner: add(min, shiftInto({ min, max: add(min, size) }, room)), size, line };
}

/** Tells one spell of typing from the next, as each is one undo step. */
let spells = 0;

function namesValue(text: string): boolean {
  return text.includes('{') && filledIn(text, liveValues(editor.doc)) !== text;
}

/** Each keystroke is an edit, and so is saved. A note without text is no note. */
function write(note: DocNote, typed: string): void {
  const text = typed.trimEnd();
  const { corner } = placingOf(note, text, store.getState());
  // A new note gives way to the edge of the view. An old one keeps its place.
  const isPushed = note.text === '' && !samePoint(corner, toScreen(editor.camera, note.position));
  const position = isPushed ? toWorld(editor.camera, corner) : note.position;
  // Whoever types a value's name wants the value. An old note that has one was meant as it reads.
  const live = namesValue(text) && !namesValue(note.text) && { live: true };
  const doc = text
    ? putObjects(editor.doc, { notes: [{ ...note, ...live, text, position }] })
    : removeObjects(editor.doc, new Set([note.id]));
  editor.commit(doc, { mergeKey: `note ${spells}` });
}

function finish(note: DocNote): void {
  spells++;
  if (store.getState().noteDraft !== note) return;
  store.setState({ noteDraft: null });
  if (!findObject(editor.doc, note.id)) return;
  if (note.text === '') chooseTool('select');
  editor.select([note.id]);
  if (byId(editor.doc.notes).get(note.id)?.text === note.text) return;
  const box = seenBox(editor, selected(editor)) as Box;
  const camera = bringInto(editor.camera, box, roomOf(store.getState()));
  if (camera !== editor.camera) editor.setCamera(camera);
}

export function NoteEditor({ note }: { note: DocNote }): JSX.Element {
  const camera = useApp((state) => state.camera);
  const insets = useApp((state) => state.insets);
  const [text, setText] = useState(note.text);
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    box.current?.focus({ preventScroll: true });
    box.current?.select();
  }, []);

  const { corner, size, line } = placingOf(note, text, { camera, insets });
  return (
    <textarea
      ref={box}
      class="note-editor"
      aria-label="Note"
      wrap="off"
      enterkeyhint="done"
      maxLength={LIMITS.noteLength}
      value={text}
      style={{
        '--line': `${line}px`,
        left: `${corner[0]}px`,
        top: `${corner[1]}px`,
        width: `${size[0]}px`,
        height: `${size[1]}px`,
        color: note.color,
      }}
      onInput={({ currentTarget }) => {
        setText(currentTarget.value);
        write(note, currentTarget.value);
      }}
      onBlur={() => finish(note)}
      onKeyDown={(event) => {
        const done = event.key === 'Escape' || (event.key === 'Enter' && !event.shiftKey);
        if (!done || event.isComposing) return;
        event.preventDefault();
        focusCanvas();
      }}
    />
  );
}
