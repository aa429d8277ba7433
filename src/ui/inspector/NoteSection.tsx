import { Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { putObjects } from '../../editor/objects.ts';
import { liveValues } from '../../render/live-text.ts';
import type { DocNote } from '../../scene/doc.ts';
import { editor, useApp } from '../app.ts';
import { Button } from '../controls/Button.tsx';
import { KindFields, useSelected } from './Fields.tsx';
import { Picker } from './Picker.tsx';

/** Any other can be typed. */
const MOST_OFFERED = 100;

function AddValue({ note }: { note: DocNote }): JSX.Element {
  const doc = useApp((state) => state.doc);
  const add = (name: string): void => {
    const notes = [{ ...note, text: `${note.text} ${name}`, live: true }];
    editor.commit(putObjects(doc, { notes }));
  };
  const names = [...liveValues(doc).keys()].slice(0, MOST_OFFERED).map((name) => `{${name}}`);
  return (
    <div class="row">
      <Picker label="Add a live value" options={names} onChange={add} />
    </div>
  );
}

export function NoteText(): JSX.Element {
  const { notes } = useSelected();
  return (
    <>
      <KindFields kind="notes" />
      {notes.length === 1 && !notes[0].locked && <AddValue note={notes[0]} />}
      {notes.length === 1 && (
        <Button
          label="Edit the text"
          icon={Pencil}
          chord="Enter"
          look="row"
          disabled={notes[0].locked}
          onClick={() => editor.editNote(notes[0])}
        />
      )}
    </>
  );
}
