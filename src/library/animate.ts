import { checkDuration, checkFunction, checkObject, shown } from './arguments.ts';
import { World } from './world.ts';

/** After a stall, or in a hidden tab, the world skips the wait instead of racing to catch up. */
const LONGEST_FRAME = 0.1;

interface Display {
  requestAnimationFrame(callback: (milliseconds: number) => void): number;
}

/** How `animate` plays. It is read at each frame, so it may be changed on the way. */
export interface AnimateOptions {
  /** Seconds of the world in a second of the clock. 0 pauses. Without it, 1. */
  speed?: number;
}

/**
 * Runs a world from `requestAnimationFrame`, at the same speed on any display. At each frame it
 * advances the world and calls `onFrame` with the seconds played. It stops when the returned function
 * is called, or when a listener or `onFrame` throws.
 */
export function animate(
  world: World,
  onFrame: (seconds: number) => void,
  options: AnimateOptions = {},
): () => void {
  if (!(world instanceof World)) throw new TypeError(`world must be a World, not ${shown(world)}.`);
  checkFunction(onFrame, 'onFrame');
  checkObject(options, 'options', ['speed']);
  checkDuration(options.speed ?? 1, 'speed');
  const display = globalThis as unknown as Display;
  if (!display.requestAnimationFrame)
    throw new TypeError('animate needs requestAnimationFrame. Call world.advance instead.');
  let last: number | null = null;
  let isStopped = false;
  const frame = (milliseconds: number): void => {
    if (isStopped) return;
    const elapsed = Math.max(0, milliseconds - (last ?? milliseconds)) / 1000;
    const seconds = Math.min(elapsed, LONGEST_FRAME) * (options.speed ?? 1);
    last = milliseconds;
    world.advance(seconds);
    onFrame(seconds);
    display.requestAnimationFrame(frame);
  };
  display.requestAnimationFrame(frame);
  return (): void => {
    isStopped = true;
  };
}
