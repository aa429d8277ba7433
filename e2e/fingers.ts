import type { CDPSession, Page } from '@playwright/test';
import type { Vec2 } from '../src/geometry/vec.ts';

/** Real touch input, which goes through the browser's own scrolling, flinging and tapping. */
export class Fingers {
  private readonly browser: Promise<CDPSession>;
  private down = 0;

  constructor(page: Page) {
    this.browser = page.context().newCDPSession(page);
  }

  /** Plays a list of moments, each with the places of the fingers that are down. */
  async play(...moments: Vec2[][]) {
    for (const places of moments) {
      await this.send(places.length > this.down ? 'touchStart' : 'touchMove', places);
    }
  }

  lift() {
    return this.send('touchEnd');
  }

  /** The system takes the touch away, as for a call. */
  cancel() {
    return this.send('touchCancel');
  }

  /** Leaves the finger down. */
  slide([x, y]: Vec2, [toX, toY]: Vec2, steps = 6) {
    const at = (share: number): Vec2[] => [[x + (toX - x) * share, y + (toY - y) * share]];
    return this.play(...Array.from({ length: steps + 1 }, (_, step) => at(step / steps)));
  }

  async drag(from: Vec2, to: Vec2) {
    await this.slide(from, to);
    await this.lift();
  }

  /** Each event carries its own time, so that a busy machine cannot make a gesture slow. */
  async timed(events: readonly [milliseconds: number, place: Vec2 | null][]) {
    const start = Date.now();
    for (const [milliseconds, place] of events) {
      const type = place ? (this.down ? 'touchMove' : 'touchStart') : 'touchEnd';
      await this.send(type, place ? [place] : [], (start + milliseconds) / 1000);
    }
  }

  /** A fast drag that is still moving when it lifts, and a tap a fifth of a second later. */
  flickAndTap([x, y]: Vec2, way: number, tap: Vec2) {
    const flick = [0, 1, 2, 3, 4].map((i): [number, Vec2] => [8 * i, [x + (way * i) / 4, y]]);
    return this.timed([...flick, [36, null], [236, tap], [276, null]]);
  }

  doubleTap(at: Vec2) {
    return this.timed([
      [0, at],
      [40, null],
      [160, at],
      [200, null],
    ]);
  }

  private async send(
    type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel',
    places: Vec2[] = [],
    timestamp?: number,
  ) {
    this.down = places.length;
    const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
    await (await this.browser).send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  }
}
