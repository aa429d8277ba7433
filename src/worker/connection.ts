import type { Channel, Platform } from './platform.ts';
import type { Answers, Command, Question, Report } from './protocol.ts';

/** A worker that gives no sign of life this long after a load is stuck. In milliseconds. */
const LOAD_TIMEOUT = 3000;

type Load = Extract<Command, { type: 'load' }>;

/** The line to the worker: pairs answers with questions, and replaces a worker that is stuck. */
export class Connection {
  private readonly platform: Platform;
  private readonly deliver: (report: Report) => void;
  private readonly setUp: () => Command[];
  private readonly waiting = new Map<number, (answer: never) => void>();
  private channel: Channel;
  private lastId = 0;
  /** A worker that has never spoken may still be downloading, and a new one would be no quicker. */
  private hasSpoken = false;
  private hasFailed = false;
  /** A load that the worker has not yet acknowledged, and all that was sent after it. */
  private unheard: [Load, ...Command[]] | null = null;
  private stopTimer: (() => void) | null = null;

  /** `setUp` gives the commands that bring a new worker to the old one's settings. */
  constructor(platform: Platform, deliver: (report: Report) => void, setUp: () => Command[]) {
    this.platform = platform;
    this.deliver = deliver;
    this.setUp = setUp;
    this.channel = this.open();
  }

  send(command: Command): void {
    if (command.type === 'load') {
      this.unheard = [command];
      if (this.hasFailed) {
        this.replaceWorker();
        return;
      }
      this.watchLoad();
    } else if (command.type !== 'recycle') {
      this.unheard?.push(command);
    }
    this.channel.send(command, command.type === 'recycle' ? [command.buffer] : []);
  }

  ask<Asked extends Question>(question: Asked): Promise<Answers[Asked['type']] | null> {
    if (this.hasFailed) return Promise.resolve(null);
    const id = ++this.lastId;
    return new Promise((resolve) => {
      this.waiting.set(id, resolve);
      this.send({ ...question, id });
    });
  }

  private open(): Channel {
    const channel = this.platform.startWorker((report) => {
      if (channel === this.channel) this.receive(report);
    });
    return channel;
  }

  private watchLoad(): void {
    if (!this.hasSpoken) return;
    this.stopTimer ??= this.platform.after(LOAD_TIMEOUT, () => this.replaceWorker());
  }

  private receive(report: Report): void {
    this.hasSpoken = true;
    if (report.type === 'loading') {
      this.stopTimer?.();
      this.stopTimer = null;
      if (report.revision === this.unheard?.[0].revision) this.unheard = null;
      else if (this.unheard) this.watchLoad();
    } else if (report.type === 'answer') {
      this.settle(report.id, report.answer);
    } else if (report.type === 'failure' && this.unheard && this.stopTimer) {
      // It was the old run that failed, and another has been asked for since.
      this.replaceWorker();
    } else {
      this.hasFailed ||= report.type === 'failure';
      if (this.hasFailed) this.giveUpQuestions([]);
      this.deliver(report);
    }
  }

  private replaceWorker(): void {
    const commands = [...this.setUp(), ...(this.unheard ?? [])];
    this.stopTimer?.();
    this.stopTimer = null;
    this.channel.close();
    this.giveUpQuestions(commands);
    this.hasSpoken = false;
    this.hasFailed = false;
    this.channel = this.open();
    for (const command of commands) this.channel.send(command);
  }

  private giveUpQuestions(except: readonly Command[]): void {
    for (const id of this.waiting.keys()) {
      if (!except.some((command) => 'id' in command && command.id === id)) this.settle(id, null);
    }
  }

  private settle(id: number, answer: Answers[keyof Answers] | null): void {
    this.waiting.get(id)?.(answer as never);
    this.waiting.delete(id);
  }
}
