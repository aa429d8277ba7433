import type { WorldEvents } from '../readout.ts';

export type Posted = {
  [Name in keyof WorldEvents]: { readonly name: Name; readonly detail: WorldEvents[Name] };
}[keyof WorldEvents];

/** What listeners are still to hear. They hear it between two events, where they may edit the world. */
export class Events {
  /** A listener or a machine has something to do before the run goes on. */
  isDue = false;
  wanted: ReadonlySet<keyof WorldEvents> = new Set();
  private waiting: Posted[] = [];
  private heard = 0;

  post<Name extends keyof WorldEvents>(name: Name, detail: WorldEvents[Name]): void {
    if (!this.wanted.has(name)) return;
    this.waiting.push({ name, detail } as Posted);
    this.isDue = true;
  }

  /** The oldest. */
  take(): Posted | undefined {
    if (this.heard < this.waiting.length) return this.waiting[this.heard++];
    this.waiting = [];
    this.heard = 0;
    return undefined;
  }

  clear(): void {
    this.heard = this.waiting.length;
  }

  save(): Posted[] {
    return this.waiting.slice(this.heard);
  }

  load(saved: readonly Posted[]): void {
    this.waiting = [...saved];
    this.isDue = true;
  }
}
