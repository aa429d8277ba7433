import { Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { NOTE_ROWS } from '../../editor/quantities.ts';
import { editor } from '../app.ts';
import { Button } from '../controls/Button.tsx';
import { Quantities, useSelected } from './Quantities.tsx';

export function NoteText(): JSX.Element {
  const { notes } = useSelected();
  return (
    <>
      <Quantities kind="notes" objects={notes} rows={NOTE_ROWS} />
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
