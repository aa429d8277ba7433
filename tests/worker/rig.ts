import type { Notice } from '../../src/engine/readout.ts';
import type { Doc } from '../../src/scene/doc.ts';
import { SimulationClient } from '../../src/worker/client.ts';
import * as instruments from '../../src/worker/instruments.ts';
import type { Platform } from '../../src/worker/platform.ts';
import type { Command, Report } from '../../src/worker/protocol.ts';
import { Session } from '../../src/worker/session.ts';

interface FakeWorker {
  session: Session;
  inbox: Command[];
  isBusy: boolean;
  isStuck: boolean;
}

/**
 * A client and a session joined as a browser would join them, on a made-up clock: each look that
 * the worker takes at it costs `pieceCost` milliseconds.
 */
export class Rig implements Platform {
  now = 0;
  pieceCost = 0.01;
  readonly workers: FakeWorker[] = [];
  readonly notices: Notice[] = [];
  readonly client: SimulationClient;
  frames = 0;
  /** False while the worker's instruments are on their way. */
  hasInstruments = true;
  private hidden = false;
  private visibilityChanged = () => {};
  private refresh: ((time: number) => void) | null = null;
  private readonly timers = new Set<{ due: number; callback: () => void }>();

  constructor(doc: Doc) {
    this.client = new SimulationClient(this);
    this.client.onNotice((notice) => this.notices.push(notice));
    this.client.onFrame(() => this.frames++);
    this.client.load(doc);
    this.settle();
  }

  get frame() {
    return this.client.frame!;
  }

  get worker() {
    return this.workers.at(-1)!;
  }

  get wantsRefresh() {
    return this.refresh !== null;
  }

  startWorker(receive: (report: Report) => void) {
    const session = new Session({
      post: (report, transfer) => receive(structuredClone(report, { transfer })),
      now: () => (this.now += this.pieceCost),
      instruments: () => (this.hasInstruments ? instruments : null),
    });
    const worker: FakeWorker = { session, inbox: [], isBusy: false, isStuck: false };
    this.workers.push(worker);
    return {
      send: (command: Command, transfer: ArrayBuffer[] = []) => {
        worker.inbox.push(structuredClone(command, { transfer }));
      },
      close: () => {
        worker.isStuck = true;
      },
    };
  }

  nextRefresh(callback: (time: number) => void) {
    this.refresh = callback;
    return () => {
      this.refresh = null;
    };
  }

  after(milliseconds: number, callback: () => void) {
    const timer = { due: this.now + milliseconds, callback };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  isHidden() {
    return this.hidden;
  }

  onVisibilityChange(callback: () => void) {
    this.visibilityChanged = callback;
  }

  setHidden(hidden: boolean) {
    this.hidden = hidden;
    this.visibilityChanged();
  }

  /** Lets the worker go on until it is idle, or the clock reads `until`. */
  settle(until = Infinity) {
    const { worker } = this;
    while (!worker.isStuck && (worker.isBusy || worker.inbox.length > 0) && this.now < until) {
      for (const command of worker.inbox.splice(0)) worker.session.receive(command);
      worker.isBusy = worker.session.work();
    }
  }

  async answer<Answer>(question: Promise<Answer>) {
    this.settle();
    return question;
  }

  /** Real time passes in front of a screen of some refresh rate. */
  pass(seconds: number, hertz = 60) {
    const start = this.now;
    for (let n = 0; n < Math.round(seconds * hertz); n++) {
      const { refresh } = this;
      this.refresh = null;
      refresh?.(start + (1000 * n) / hertz);
      const next = start + (1000 * (n + 1)) / hertz;
      this.settle(next);
      this.now = Math.max(this.now, next);
      for (const timer of this.timers) {
        if (timer.due <= this.now && this.timers.delete(timer)) timer.callback();
      }
    }
  }
}
