import type { Work } from '../replay/work.ts';
import { type Equipment, type Instruments, needsInstruments } from './equipment.ts';
import { bufferOf, FrameBuffers } from './frame-buffers.ts';
import { isJourney, journeyFor } from './journeys.ts';
import { Pace } from './pace.ts';
import { type Answers, type Command, NOTHING_WATCHED, type Report } from './protocol.ts';
import { Run } from './run.ts';

// In milliseconds.
/** The worker looks for new commands this often. */
const SLICE = 8;
/** What a prediction or a race may take of each slice while the run plays. */
const SIDE_SLICE = 3;
/** A run that is behind shows where it has got to this often. */
const OVERDUE = 30;
/** A step or a search that takes longer than this gives way to the next one, or to an edit. */
const PATIENCE = 100;

type Answer = Answers[keyof Answers];

interface Job {
  readonly command: Command;
  readonly work: Work<Answer> | Work;
  readonly since: number;
}

export interface Host {
  post(report: Report, transfer: ArrayBuffer[]): void;
  /** In milliseconds. */
  now(): number;
  /** Null while they are being fetched. The host has the session work again when they are there. */
  instruments(): Instruments | null;
}

/** The worker's side: takes commands, and shares its time out so that it always answers soon. */
export class Session {
  private readonly host: Host;
  private readonly buffers = new FrameBuffers();
  private readonly pace = new Pace();
  private instruments: Instruments | null = null;
  private inbox: Command[] = [];
  private watched = NOTHING_WATCHED;
  private run: Run | null = null;
  private journey: Job | null = null;
  private race: Job | null = null;
  /** Since when the page has been waiting for a frame. */
  private frameOwedSince: number | null = null;
  /** Since when a predicted path or a series has been longer than the page has seen. */
  private unseenSince: number | null = null;

  constructor(host: Host) {
    this.host = host;
  }

  receive(command: Command): void {
    if (command.type === 'recycle') {
      this.buffers.recycle(command.buffer);
      return;
    }
    if (command.type === 'load') {
      this.host.post({ type: 'loading', revision: command.revision }, []);
      // What the old run was yet to do no longer matters, unless its state has been asked for.
      const isWanted = this.inbox.some((old) => old.type === 'doc' || old.type === 'present');
      if (!isWanted) this.abandon((old) => isJourney(old) || old.type === 'load');
    } else if (command.type === 'cancel') {
      this.abandon((old) => old.type === command.what);
    } else if (command.type === 'seek') {
      this.abandon((old) => old.type === 'seek' || old.type === 'search');
    } else if (command.type === 'race') {
      this.abandon((old) => old.type === 'race');
    }
    this.inbox.push(command);
  }

  /** Works for one slice. True if there is more to do. */
  work(): boolean {
    try {
      const deadline = this.host.now() + SLICE;
      let isBusy = true;
      while (isBusy && this.host.now() < deadline) {
        isBusy = this.obeyNext() || this.carryOn('journey') || this.play(deadline);
      }
      const hasSideWork = this.doSideWork(isBusy);
      this.report(isBusy);
      return isBusy || hasSideWork;
    } catch (error) {
      this.abandon((old) => old.type !== 'watch' && old.type !== 'rate');
      this.run = null;
      const message = error instanceof Error ? error.message : String(error);
      this.host.post({ type: 'failure', message }, []);
      return this.inbox.length > 0;
    }
  }

  private obeyNext(): boolean {
    const [command] = this.inbox;
    const { journey } = this;
    if (!command) return false;
    if (needsInstruments(command)) {
      this.instruments ??= this.host.instruments();
      if (!this.instruments) return false;
    }
    if (journey) {
      const isUrgent = journey.command.type === 'edit';
      if (isUrgent || this.host.now() - journey.since < PATIENCE) return false;
      if (isJourney(command)) this.abandon((old) => old === journey.command);
    }
    this.inbox.shift();
    this.obey(command);
    return true;
  }

  private readonly equipment: Equipment = () => this.instruments as Instruments;

  private obey(command: Command): void {
    const { pace, run } = this;
    const job = (work: Job['work']): Job => ({ command, work, since: this.host.now() });
    switch (command.type) {
      case 'load':
        this.run = new Run(command.doc, command.revision, this.watched, this.equipment);
        pace.restAt(0);
        break;
      case 'rate':
        pace.rate = command.rate;
        pace.restAt(run?.playhead.time ?? 0);
        break;
      case 'pause':
        pace.restAt(run?.playhead.time ?? 0);
        break;
      case 'tick':
        if (run && !this.journey) pace.tick(command.seconds, run.playhead.time);
        break;
      case 'watch':
        this.watched = { ...this.watched, ...command.change };
        run?.watch(command.change);
        break;
      case 'race':
        this.race = job(this.equipment().race(command.doc, command.seconds));
        return;
      case 'doc':
        this.answer(command, run?.playhead.simulation.toDoc());
        return;
      case 'present':
        this.answer(command, run?.present());
        return;
      case 'series':
        this.answer(command, run?.series());
        return;
      case 'table':
        this.answer(command, run?.table());
        return;
      case 'edit':
      case 'search':
      case 'seek':
      case 'step':
        if (run) this.journey = job(journeyFor(run, command));
        else this.answer(command, null);
    }
    this.frameOwedSince ??= this.host.now();
  }

  /** Does one piece of a job, if there is one. */
  private carryOn(slot: 'journey' | 'race'): boolean {
    const job = this[slot];
    if (!job) return false;
    const { done, value } = job.work.next();
    if (!done) return true;
    this[slot] = null;
    if (slot === 'journey') {
      this.frameOwedSince ??= this.host.now();
      this.settle(job.command);
      // Whoever awaits the answer finds the frame for it already there.
      if ('id' in job.command) this.report(false);
    }
    this.answer(job.command, value ?? null);
    return true;
  }

  /** Play goes on from wherever a journey has left the run. */
  private settle(journey: Command): void {
    const time = this.run?.playhead.time ?? 0;
    const isInStride = journey.type === 'edit' && this.pace.isInReachOf(time);
    if (!isInStride) this.pace.restAt(time);
  }

  /** True if the run is still behind its target. */
  private play(deadline: number): boolean {
    const playhead = this.run?.playhead;
    if (!playhead || !this.pace.isOwed) return false;
    for (const _ of playhead.travel(this.pace.target)) {
      if (this.host.now() >= deadline) return true;
    }
    this.pace.isOwed = false;
    return false;
  }

  private doSideWork(isBusy: boolean): boolean {
    const deadline = this.host.now() + (isBusy ? SIDE_SLICE / 3 : SIDE_SLICE);
    for (;;) {
      const isLooking = !this.journey && (this.run?.workAside() ?? false);
      if (isLooking) this.unseenSince ??= this.host.now();
      if (this.unseenSince !== null) {
        const isDue = !isLooking || this.host.now() - this.unseenSince >= OVERDUE;
        if (isDue) this.frameOwedSince ??= this.host.now();
      }
      if (!this.carryOn('race') && !isLooking) return false;
      if (this.host.now() >= deadline) return true;
    }
  }

  private report(isBusy: boolean): void {
    const { run, frameOwedSince, host } = this;
    if (!run || frameOwedSince === null) return;
    if (isBusy && host.now() - frameOwedSince < OVERDUE) return;
    // A step that takes long is shown on its way, but a seek only where it ends.
    if (this.journey && this.journey.command.type !== 'step') return;
    this.frameOwedSince = this.journey ? host.now() : null;
    this.unseenSince = null;
    const { playhead } = run;
    const notices = playhead.simulation.takeNotices();
    if (notices.length > 0) host.post({ type: 'notices', notices }, []);
    const frame = run.frame(this.buffers, this.pace);
    const first = playhead.timeline.first.revision;
    const revisions = { first, shown: playhead.revision, latest: run.latestRevision };
    host.post({ type: 'frame', frame, revisions }, [bufferOf(frame)]);
  }

  private answer(command: Command, answer: Answer | null | undefined): void {
    if ('id' in command)
      this.host.post({ type: 'answer', id: command.id, answer: answer ?? null }, []);
  }

  /** Drops the commands that match, whether waiting or under way. */
  private abandon(matches: (command: Command) => boolean): void {
    for (const command of this.inbox.filter(matches)) this.answer(command, null);
    this.inbox = this.inbox.filter((command) => !matches(command));
    for (const slot of ['journey', 'race'] as const) {
      const command = this[slot]?.command;
      if (!command || !matches(command)) continue;
      this[slot] = null;
      this.answer(command, null);
      if (slot === 'journey') this.settle(command);
    }
  }
}
