import { RefreshCw, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { tell } from '../../store/state.ts';
import { autosave, interrupt, store } from '../app.ts';
import { firstDrawn } from '../canvas/drawing.ts';
import { Button } from '../controls/Button.tsx';
import { videoJob } from '../studio/video/job.ts';
import { useStore } from '../use-store.ts';
import { holdBuild } from './build.ts';
import { keepOffline } from './updates.ts';

/** Left to whatever the first view asks for next, such as a lesson's plots. */
const HEAD_START_MS = 2000;

holdBuild();

async function reload(): Promise<void> {
  interrupt();
  if (autosave.atRisk) await autosave.save();
  if (!autosave.atRisk) location.reload();
  else tell(store, 'Reloading now would lose your work. Use Save, then reload.', 'problem');
}

/** Stores the site for offline use once the first view is up, and offers each new version. */
export function Offline(): JSX.Element | null {
  const [offered, setOffered] = useState(false);
  useEffect(() => {
    firstDrawn.then(() => setTimeout(keepOffline, HEAD_START_MS, setOffered));
  }, []);
  // A reload would end the export, so the offer waits for it.
  const isFilming = useStore(videoJob, (job) => job !== null);
  if (!offered || isFilming) return null;
  return (
    <div class="messages">
      <div class="toast island" role="status">
        <RefreshCw size={18} aria-hidden="true" />
        <p>A new version is ready.</p>
        <Button label="Reload" look="text" primary onClick={reload} />
        <Button label="Later" icon={X} onClick={() => setOffered(false)} />
      </div>
    </div>
  );
}
