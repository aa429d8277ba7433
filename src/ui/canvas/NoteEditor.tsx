import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { findObject, putObjects, removeObjects } from '../../editor/objects.ts';
import { toScreen } from '../../geometry/view.ts';
import { noteSize } from '../../render/text.ts';
import type { DocNote } from '../../scene/doc.ts';
import { LIMITS } from '../../scene/limits.ts';
import { chooseTool, editor, store, useApp } from '../app.ts';
import { focusCanvas } from '../focus.ts';
import './NoteEditor.css';

/** Small or distant notes are typed at a size that can be read. */
const LINE_PIXELS = { least: 21, most: 120 };

/** Tells one spell of typing from the next, as each is one undo step. */
let spells = 0;

/** Each keystroke is an edit, and so is saved. A note without text is no note. */
function write(note: DocNote, typed: string): void {
  const text = typed.trimEnd();
  const doc = text
    ? putObjects(editor.doc, { notes: [{ ...note, text }] })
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
}

export function NoteEditor({ note }: { note: DocNote }): JSX.Element {
  const camera = useApp((state) => state.camera);
  const [text, setText] = useState(note.text);
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    box.current?.focus({ preventScroll: true });
    box.current?.select();
  }, []);

  const line = Math.min(Math.max(note.size * camera.scale, LINE_PIXELS.least), LINE_PIXELS.most);
  const [left, top] = toScreen(camera, note.position);
  const [width, height] = noteSize({ ...note, text, size: line });
  return (
    <textarea
      ref={box}
      class="note-editor"
      aria-label="Note"
      wrap="off"
      maxLength={LIMITS.noteLength}
      value={text}
      style={{
        '--line': `${line}px`,
        left: `${left}px`,
        top: `${top}px`,
        width: `${width + 2 * line}px`,
        height: `${height}px`,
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
