import { onTestFinished } from 'vitest';
import { LIMITS } from '../../src/scene/limits.ts';

/** For the rest of this test, so that passing a limit does not take a million of anything. */
export function lowerLimit(name: 'balls' | 'segments' | 'fileBytes', value: number): void {
  const real = LIMITS[name];
  Object.assign(LIMITS, { [name]: value });
  onTestFinished(() => void Object.assign(LIMITS, { [name]: real }));
}
