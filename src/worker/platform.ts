import type { Command, Report } from './protocol.ts';
import { Wire } from './wire.ts';

export interface Channel {
  send(command: Command, transfer?: ArrayBuffer[]): void;
  close(): void;
}

/** All that the client needs of a browser. A call that waits returns a way to call it off. */
export interface Platform {
  startWorker(receive: (report: Report) => void): Channel;
  /** Calls back once before the next repaint, with the time in milliseconds. */
  nextRefresh(callback: (time: number) => void): () => void;
  after(milliseconds: number, callback: () => void): () => void;
  isHidden(): boolean;
  onVisibilityChange(callback: () => void): void;
}

export const BROWSER: Platform = {
  startWorker(receive): Channel {
    const worker = new Worker(new URL('./main.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Report>): void => receive(data);
    worker.onerror = ({ message }): void =>
      receive({ type: 'failure', message: message || 'its script could not be loaded' });
    const wire = new Wire();
    return {
      send: (command, transfer = []) => worker.postMessage(wire.pack(command), transfer),
      close: () => worker.terminate(),
    };
  },
  nextRefresh(callback): () => void {
    const request = requestAnimationFrame(callback);
    return (): void => cancelAnimationFrame(request);
  },
  after(milliseconds, callback): () => void {
    const timer = setTimeout(callback, milliseconds);
    return (): void => clearTimeout(timer);
  },
  isHidden: () => document.hidden,
  onVisibilityChange: (callback) => document.addEventListener('visibilitychange', callback),
};
