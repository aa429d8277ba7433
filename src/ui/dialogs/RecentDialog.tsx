import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../editor/numbers.ts';
import type { Summary } from '../../store/storage.ts';
import { autosave } from '../app.ts';
import { attempt } from '../attempt.ts';
import { Button } from '../controls/Button.tsx';
import { forgetLink, openSaved } from '../files/visit.ts';
import { closeDialog, Dialog } from './Dialog.tsx';
import './RecentDialog.css';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

async function reopen({ id, edited }: Summary): Promise<void> {
  closeDialog();
  if (id === autosave.currentId) return;
  const text = await autosave.read(id);
  if (text === undefined) throw new Error('that scene is no longer in this browser');
  await openSaved({ id, edited, text });
  forgetLink();
}

function Entry({ summary, onRemove }: { summary: Summary; onRemove: () => void }): JSX.Element {
  const { id, name, balls, walls, savedAt } = summary;
  const [asking, setAsking] = useState(false);
  const isOpen = id === autosave.currentId;
  return (
    <li>
      <button type="button" class="recent-scene" onClick={() => attempt(() => reopen(summary))}>
        <strong>{name || 'Untitled scene'}</strong>
        <span class="muted">
          {counted(balls, 'ball')}, {counted(walls, 'wall')} ·{' '}
          {isOpen ? 'on screen now' : WHEN.format(savedAt)}
        </span>
      </button>
      {!isOpen && (
        <Button
          label={asking ? 'Delete for good' : 'Delete'}
          icon={Trash2}
          look={asking ? 'text' : 'icon'}
          onClick={asking ? onRemove : () => setAsking(true)}
        />
      )}
    </li>
  );
}

export function RecentDialog(): JSX.Element {
  const [summaries, setSummaries] = useState<Summary[] | null>(null);
  const load = async (): Promise<void> =>
    setSummaries((await autosave.list()).filter((one) => one.edited || one.balls + one.walls > 0));
  useEffect(() => {
    load();
  }, []);
  return (
    <Dialog title="Recent scenes">
      <p class="muted">Whatever you draw or open is kept here, in this browser only.</p>
      {summaries?.length === 0 && <p>Nothing yet.</p>}
      <ul class="recent">
        {summaries?.map((summary) => (
          <Entry
            key={summary.id}
            summary={summary}
            onRemove={() => autosave.remove(summary.id).then(load)}
          />
        ))}
      </ul>
    </Dialog>
  );
}
