import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../editor/numbers.ts';
import { DAYS_IN_BIN } from '../../store/autosave.ts';
import type { Summary } from '../../store/storage.ts';
import { autosave } from '../app.ts';
import { attempt } from '../attempt.ts';
import { Button } from '../controls/Button.tsx';
import { forgetLink, openSaved } from '../files/visit.ts';
import { closeDialog, Dialog } from './Dialog.tsx';
import { ScenePicture } from './ScenePicture.tsx';
import './RecentDialog.css';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'short', timeStyle: 'short' });

async function reopen(summary: Summary, isDeleted: boolean): Promise<void> {
  const { id, edited } = summary;
  closeDialog();
  if (id === autosave.currentId) return;
  const text = await autosave.read(id);
  if (text === undefined) throw new Error('that scene is no longer in this browser');
  if (isDeleted) await autosave.setDeleted(id, false);
  await openSaved({ id, edited, text });
  forgetLink();
}

interface EntryProps {
  readonly summary: Summary;
  readonly isDeleted: boolean;
  readonly setDeleted: (isDeleted: boolean) => void;
}

function Entry({ summary, isDeleted, setDeleted }: EntryProps): JSX.Element {
  const { id, name, balls, walls, savedAt } = summary;
  const isOpen = id === autosave.currentId;
  return (
    <li class={isDeleted ? 'recent-deleted' : undefined}>
      <button
        type="button"
        class="recent-scene"
        onClick={() => attempt(() => reopen(summary, isDeleted))}
      >
        <ScenePicture id={id} />
        <strong>{name || 'Untitled scene'}</strong>
        <span class="muted">
          {counted(balls, 'ball')}, {counted(walls, 'wall')}
        </span>
        <span class="muted">{isOpen ? 'On screen now' : WHEN.format(savedAt)}</span>
      </button>
      {isDeleted && <Button label="Restore" look="text" onClick={() => setDeleted(false)} />}
      {/* The bin keeps its place, for the second half of a double click to land on. */}
      {!isOpen && !(isDeleted && summary.deletedAt) && (
        <Button
          label="Delete"
          icon={Trash2}
          disabled={isDeleted}
          onClick={() => setDeleted(true)}
        />
      )}
    </li>
  );
}

export function RecentDialog(): JSX.Element {
  const [summaries, setSummaries] = useState<Summary[] | null>(null);
  // An entry stays in its place until the dialog closes, or the next would slide under the pointer.
  const [marks, setMarks] = useState<Readonly<Record<string, boolean>>>({});
  const isDeleted = ({ id, deletedAt }: Summary): boolean => marks[id] ?? Boolean(deletedAt);
  const [mayBeCleared, setMayBeCleared] = useState(false);
  useEffect(() => {
    const persisted = navigator.storage?.persisted().catch(() => false);
    // Together, so that the list does not shift once it shows.
    Promise.all([autosave.list(), persisted]).then(([all, isKept]) => {
      setMayBeCleared(!isKept);
      setSummaries(all.filter((one) => one.edited || one.balls + one.walls > 0));
    });
  }, []);

  const entriesOf = (some: readonly Summary[]): JSX.Element => (
    <ul class="recent">
      {some.map((summary) => (
        <Entry
          key={summary.id}
          summary={summary}
          isDeleted={isDeleted(summary)}
          setDeleted={async (deleted) => {
            // Shown only once it is stored, so that a reload finds what the list said.
            await autosave.setDeleted(summary.id, deleted);
            setMarks((others) => ({ ...others, [summary.id]: deleted }));
          }}
        />
      ))}
    </ul>
  );

  const all = summaries ?? [];
  const [doomed, binned] = [all.filter(isDeleted), all.filter(({ deletedAt }) => deletedAt)];
  function emptyBin(): void {
    if (!confirm(`Delete ${counted(doomed.length, 'scene')} for good?`)) return;
    for (const { id } of doomed) autosave.erase(id);
    setSummaries(all.filter((one) => !isDeleted(one)));
  }

  return (
    <Dialog title="Recent scenes">
      <p class="muted">
        Whatever you draw or open is kept here, in this browser only. What you delete or clear stays
        for {DAYS_IN_BIN} days.
        {mayBeCleared && ' The browser may clear it all, so use Save for what you want to keep.'}
      </p>
      {summaries?.length === 0 && <p>Nothing yet.</p>}
      {entriesOf(all.filter(({ deletedAt }) => !deletedAt))}
      {binned.length > 0 && (
        <section class="recent-bin">
          <h3>Deleted or cleared</h3>
          {entriesOf(binned)}
        </section>
      )}
      {/* Always there, so that the dialog does not grow and shift between the halves of a double click. */}
      <div class="dialog-actions">
        <Button
          label="Empty the bin"
          look="text"
          disabled={doomed.length === 0}
          onClick={emptyBin}
        />
      </div>
    </Dialog>
  );
}
