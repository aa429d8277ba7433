import type { Notice } from '../engine/readout.ts';
import { clamp } from '../geometry/vec.ts';
import { revisionBytes } from '../replay/footprint.ts';
import type { Lane } from '../replay/race.ts';
import type { Search } from '../replay/search.ts';
import type { Doc, Id } from '../scene/doc.ts';
import type { Edit } from '../scene/edit.ts';
import { FIRST_MADE_ID } from '../scene/machines.ts';
import { Connection } from './connection.ts';
import { DocHistory } from './doc-history.ts';
import type { Frame } from './frame.ts';
import { bufferOf } from './frame-buffers.ts';
import { FASTEST_RATE, SLOWEST_RATE } from './pace.ts';
import { BROWSER, type Platform } from './platform.ts';
import { type Answers, NOTHING_WATCHED, type Report, type Watch } from './protocol.ts';
import type { Series } from './series.ts';
import type { TableRow } from './stroboscope.ts';
import { Ticker } from './ticker.ts';

const NONE: readonly never[] = [];

/**
 * The page's handle on the simulation, which runs in a worker. It starts paused. Commands act in
 * the order given, and each is followed by a frame, also while paused.
 */
export class SimulationClient {
  private readonly platform: Platform;
  private readonly connection: Connection;
  private readonly ticker: Ticker;
  private readonly history = new DocHistory();
  private readonly frameListeners = new Set<(frame: Frame) => void>();
  private readonly noticeListeners = new Set<(notice: Notice) => void>();
  /** A rewound run comes to the same notices again. */
  private readonly told = new Set<string>();
  private latestFrame: Frame | null = null;
  private watched = NOTHING_WATCHED;
  private isPlaying = false;
  private playRate = 1;

  constructor(platform: Platform = BROWSER) {
    this.platform = platform;
    this.connection = new Connection(
      platform,
      (report) => this.receive(report),
      () => [
        { type: 'rate', rate: this.playRate },
        { type: 'watch', change: this.watched },
      ],
    );
    this.ticker = new Ticker(platform, (seconds) =>
      this.connection.send({ type: 'tick', seconds }),
    );
    platform.onVisibilityChange(() => this.setClock());
  }

  /**
   * The latest frame, or null between a load and its first frame. Its arrays go back to the worker
   * when the next one arrives, so read this afresh and copy what must last.
   */
  get frame(): Frame | null {
    return this.latestFrame;
  }

  /** Stays true in a hidden tab, where the run waits. */
  get playing(): boolean {
    return this.isPlaying;
  }

  /** Whether the run was edited on its way, so that Reset would give another. */
  get isEdited(): boolean {
    return this.history.isEdited;
  }

  get rate(): number {
    return this.playRate;
  }

  /**
   * After a rewind to before an edit, the document that was in force at the frame's time, and
   * otherwise null. Draw its walls, and tell the next edit from it.
   */
  get pastDoc(): Doc | null {
    const { shown, latest, shownDoc } = this.history;
    return shown === latest ? null : (shownDoc ?? null);
  }

  /** The document's balls that the latest frame lacks: drained, or taken out with a notice. */
  get lostBalls(): readonly Id[] {
    const { frame, history } = this;
    if (!frame || !history.framed) return NONE;
    const { count, id } = frame.balls;
    let drawn = 0;
    for (let row = 0; row < count; row++) if (id[row] < FIRST_MADE_ID) drawn++;
    if (drawn === history.framed.balls.length) return NONE;
    const running = new Set(id.subarray(0, count));
    return history.framed.balls.map((ball) => ball.id).filter((ball) => !running.has(ball));
  }

  /** Returns a function that ends the subscription. */
  onFrame(listener: (frame: Frame) => void): () => void {
    this.frameListeners.add(listener);
    return () => this.frameListeners.delete(listener);
  }

  /** The engine's notices, each once in a run, and a failure, which pauses until the next load. */
  onNotice(listener: (notice: Notice) => void): () => void {
    this.noticeListeners.add(listener);
    return () => this.noticeListeners.delete(listener);
  }

  /** Starts a new run and timeline at time 0. Playing, the rate and what is watched carry over. */
  load(doc: Doc): void {
    this.history.begin(doc);
    this.told.clear();
    this.replaceFrame(null);
    this.ticker.forgetDelay();
    this.connection.send({ type: 'load', doc, revision: this.history.latest });
  }

  /**
   * Edits the run at its present instant. After a rewind that starts a new future, and the old one
   * is gone. `docAfter` is the document with the edit made, kept for `pastDoc`.
   */
  apply(edit: Edit, docAfter: Doc): void {
    const { history } = this;
    const base = history.shown;
    const keptBytes = revisionBytes(history.shownDoc ?? docAfter, docAfter, edit);
    const shownTime = this.frame?.time ?? 0;
    history.add(docAfter);
    this.connection.send({
      type: 'edit',
      edit,
      revision: history.latest,
      base,
      shownTime,
      keptBytes,
      ...(docAfter.lesson?.predictions && { doc: docAfter }),
    });
  }

  /** Replaces the newest document by one that differs in nothing that the run has still to hear of. */
  amend(doc: Doc): void {
    this.history.amend(doc);
  }

  /** From a rewound time, play goes through the recorded edits again. */
  play(): void {
    this.isPlaying = true;
    this.setClock();
  }

  pause(): void {
    this.isPlaying = false;
    this.setClock();
  }

  /** Seconds of the run in a real second, from 1/1000 to 16. It never changes the run itself. */
  setRate(rate: number): void {
    if (Number.isNaN(rate)) return;
    this.playRate = clamp(rate, SLOWEST_RATE, FASTEST_RATE);
    this.connection.send({ type: 'rate', rate: this.playRate });
  }

  /** Pauses, and goes on to the next whole step. */
  step(): void {
    this.pause();
    this.connection.send({ type: 'step', direction: 1 });
  }

  /** Pauses, and goes back to the whole step before. */
  stepBack(): void {
    this.pause();
    this.connection.send({ type: 'step', direction: -1 });
  }

  /**
   * Goes to any time from `frame.timeline.start` on, and has exactly the state that the run had or
   * will have there. A newer seek replaces an unfinished one, so call it on every move of a slider.
   * Resolves to whether it arrived; `frame` is then the one for that time.
   */
  async seek(time: number): Promise<boolean> {
    if (!Number.isFinite(time)) return false;
    const hasArrived = await this.connection.ask({ type: 'seek', time });
    this.ticker.forgetDelay();
    return hasArrived ?? false;
  }

  /**
   * Pauses, and goes to the very instant of the next or previous collision, of one ball or any,
   * without changing the run. It looks 1,000 s ahead, or back to the timeline's start, and stays
   * where it was if there is none. `cancelSearch`, `play`, a seek, a load or an edit cancels it.
   */
  async findCollision(direction: 'next' | 'previous', ball?: Id): Promise<Search> {
    this.pause();
    const result = await this.connection.ask({ type: 'search', direction, ball });
    return result ?? { outcome: 'cancelled' };
  }

  cancelSearch(): void {
    this.connection.send({ type: 'cancel', what: 'search' });
  }

  /** Changes what is gathered beside the state. Fields that are left out stay as they were. */
  watch(change: Partial<Watch>): void {
    this.watched = { ...this.watched, ...change };
    this.connection.send({ type: 'watch', change });
  }

  /**
   * The measurements up to the shown time, or null unless `watch({ measure })` is on. It copies
   * the whole series, so ask a few times a second and not on every frame.
   */
  series(): Promise<Series | null> {
    return this.connection.ask({ type: 'series' });
  }

  /** The rows up to the shown time, or null unless `watch({ flashing })` is on. */
  table(): Promise<readonly TableRow[] | null> {
    return this.connection.ask({ type: 'table' });
  }

  /**
   * Runs a document for some seconds under each of the three methods, apart from the run on screen.
   * Resolves to null if it is cancelled, which a newer race also does.
   */
  race(doc: Doc, seconds: number): Promise<Lane[] | null> {
    return this.connection.ask({ type: 'race', doc, seconds });
  }

  cancelRace(): void {
    this.connection.send({ type: 'cancel', what: 'race' });
  }

  /** Where everything is once the commands so far have been carried out. Null if nothing is running. */
  present(): Promise<Answers['present'] | null> {
    return this.connection.ask({ type: 'present' });
  }

  /**
   * The present state as a document that would start from here, with the name, notes and look that
   * were loaded. Rejects if nothing is running.
   */
  async presentDoc(): Promise<Doc> {
    const doc = await this.connection.ask({ type: 'doc' });
    if (!doc) throw new Error('The simulation is not running. Reset the scene and try again.');
    return doc;
  }

  private setClock(): void {
    if (this.isPlaying && !this.platform.isHidden()) {
      this.cancelSearch();
      this.ticker.start();
    } else {
      this.ticker.stop();
      this.connection.send({ type: 'pause' });
    }
  }

  private receive(report: Report): void {
    if (report.type === 'frame') {
      if (!this.history.isOfThisRun(report.revisions)) return;
      this.history.follow(report.revisions);
      // The time that a load takes is not made up for.
      if (this.frame) this.ticker.heardFrame();
      else this.ticker.forgetDelay();
      this.replaceFrame(report.frame);
      for (const listener of this.frameListeners) listener(report.frame);
    } else if (report.type === 'notices') {
      for (const notice of report.notices) {
        if (!this.told.has(notice.message)) this.announce(notice);
        this.told.add(notice.message);
      }
    } else if (report.type === 'failure') {
      this.isPlaying = false;
      this.ticker.stop();
      const message = `The simulation stopped (${report.message}). Reset starts it again.`;
      this.announce({ time: this.frame?.time ?? 0, message });
    }
  }

  private replaceFrame(frame: Frame | null): void {
    if (this.latestFrame)
      this.connection.send({ type: 'recycle', buffer: bufferOf(this.latestFrame) });
    this.latestFrame = frame;
  }

  private announce(notice: Notice): void {
    for (const listener of this.noticeListeners) listener(notice);
  }
}
