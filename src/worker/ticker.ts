import type { Platform } from './platform.ts';

/**
 * Tells the worker how much real time has passed, once for each refresh of the screen. Time is
 * measured, not counted in frames, so a run is equally fast on every screen.
 */
export class Ticker {
  private readonly platform: Platform;
  private readonly tick: (seconds: number) => void;
  private cancelRefresh: (() => void) | null = null;
  private lastTime: number | null = null;
  /** A busy worker is not sent a queue of ticks: it gets their sum once it has answered. */
  private isAwaitingFrame = false;

  constructor(platform: Platform, tick: (seconds: number) => void) {
    this.platform = platform;
    this.tick = tick;
  }

  start(): void {
    this.cancelRefresh ??= this.platform.nextRefresh(this.refresh);
  }

  stop(): void {
    this.cancelRefresh?.();
    this.cancelRefresh = null;
    this.forgetDelay();
  }

  heardFrame(): void {
    this.isAwaitingFrame = false;
  }

  /** The time since the last tick was not spent playing, and is not to be made up for. */
  forgetDelay(): void {
    this.lastTime = null;
    this.isAwaitingFrame = false;
  }

  private readonly refresh = (time: number): void => {
    this.cancelRefresh = this.platform.nextRefresh(this.refresh);
    if (this.isAwaitingFrame) return;
    const seconds = (time - (this.lastTime ?? time)) / 1000;
    this.lastTime = time;
    this.isAwaitingFrame = true;
    this.tick(seconds);
  };
}
