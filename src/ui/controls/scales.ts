import { clamp, type Vec2 } from '../../geometry/vec.ts';

/** Lays values along a slider in whole notches, so that one arrow key is one notch. */
export interface Scale {
  readonly notches: Vec2;
  notchOf(value: number): number;
  valueAt(notch: number): number;
}

const NOTCHES_PER_DECADE = 50;

export function linearScale([low, high]: Vec2, step: number): Scale {
  const notches: Vec2 = [Math.round(low / step), Math.round(high / step)];
  return {
    notches,
    notchOf: (value) => clamp(Math.round(value / step), ...notches),
    valueAt: (notch) => Number((notch * step).toPrecision(12)),
  };
}

export function logScale([low, high]: Vec2): Scale {
  const exact = (value: number): number => Math.round(NOTCHES_PER_DECADE * Math.log10(value));
  const notches: Vec2 = [exact(low), exact(high)];
  return {
    notches,
    notchOf: (value) => clamp(exact(value), ...notches),
    valueAt: (notch) =>
      clamp(Number((10 ** (notch / NOTCHES_PER_DECADE)).toPrecision(3)), low, high),
  };
}

/** The range, with as many more decades as it takes to hold a value that was typed or loaded. */
export function widened([low, high]: Vec2, value: number): Vec2 {
  // The mean of values scaled to an end of the range may miss it by a rounding.
  const shown = Number(value.toPrecision(9));
  if (shown > high) return [low, 10 ** Math.ceil(Math.log10(shown))];
  return shown > 0 && shown < low ? [10 ** Math.floor(Math.log10(shown)), high] : [low, high];
}
