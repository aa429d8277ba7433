import { createStore } from 'zustand/vanilla';
import { counted } from '../../../editor/numbers.ts';
import { type Message, tell } from '../../../store/state.ts';
import { refresh, sim, store } from '../../app.ts';
import { download } from '../../files/download.ts';
import { askVideo } from './ask.ts';
import { frameCount } from './framing.ts';
import { videoJob } from './job.ts';
import type { Order } from './protocol.ts';
import { discardLater } from './spool.ts';

/** What became of the last video, for the panel. With the panel closed it is told as a message. */
export const videoOutcome = createStore<Message | null>(() => null);

async function film(order: Order): Promise<Message> {
  const control = new AbortController();
  const job = { done: 0, frames: frameCount(order.video), cancel: (): void => control.abort() };
  videoJob.setState(job, true);
  // A tablet that locks its screen takes the encoder away. Where this is refused, the video goes on.
  const awake = navigator.wakeLock?.request('screen').catch(() => null);
  const spoolName = crypto.randomUUID();
  let file: Blob | null = null;
  try {
    // Progress comes on a line of its own, and so may come after the end.
    file = await askVideo(order, spoolName, control.signal, (done) => {
      if (videoJob.getState()?.cancel === job.cancel) videoJob.setState({ done });
    });
    if (!file) return { text: 'Cancelled.', kind: 'info' };
    download(file, order.format.container, order.doc.name ?? '');
    const size = `${(file.size / 1e6).toFixed(1)} MB`;
    return { text: `Done: ${counted(job.frames, 'frame')}, ${size}.`, kind: 'info' };
  } catch (error) {
    return { text: `The video could not be made: ${(error as Error).message}`, kind: 'problem' };
  } finally {
    discardLater(spoolName, file !== null);
    videoJob.setState(null, true);
    awake?.then((lock) => lock?.release());
  }
}

/** Makes a video and hands it over. Only Cancel stops it. */
export async function makeVideo(order: Order): Promise<void> {
  if (videoJob.getState()) return;
  const [wasPlaying, { opened }] = [sim.playing, store.getState()];
  videoOutcome.setState(null, true);
  // The run on screen would only take time from the one being filmed.
  sim.pause();
  refresh();
  const outcome = await film(order);
  const now = store.getState();
  if (now.studio === 'filming') videoOutcome.setState(outcome, true);
  else tell(store, outcome.text, outcome.kind);
  if (wasPlaying && (now.opened === opened || !now.doc.lesson?.paused)) sim.play();
  refresh();
}
