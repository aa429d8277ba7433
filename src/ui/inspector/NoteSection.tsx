import { Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { editor } from '../app.ts';
import { Button } from '../controls/Button.tsx';
import { KindFields, useSelected } from './Fields.tsx';

export function NoteText(): JSX.Element {
  const { notes } = useSelected();
  return (
    <>
      <KindFields kind="notes" />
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
