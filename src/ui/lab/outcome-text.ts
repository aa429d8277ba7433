/* An outcome in words and figures. */

import { clamp } from '../../geometry/vec.ts';
import type { Outcome } from '../../measure/trial.ts';
import type { Prediction } from '../../scene/lesson.ts';
import { figure, withUnit } from './figures.ts';

const SIGNS = { about: '', below: '≤\u00a0', above: '≥\u00a0' };

/** Enough to show a difference of the tolerance's size. */
function digitsFor({ value, tolerance, relation }: Prediction): number {
  if (relation !== 'about') return 3;
  const place = (size: number): number => Math.floor(Math.log10(Math.abs(size)));
  return clamp(place(value) - place(tolerance) + 1 || 0, 3, 6);
}

export function predictedText({ prediction, unit }: Outcome): string {
  const { relation, value } = prediction;
  return withUnit(SIGNS[relation] + figure(value, digitsFor(prediction), 1e-3), unit);
}

export function measuredText({ prediction, unit, value }: Outcome): string {
  if (value === null) return '–';
  const size = Math.abs(prediction.value) || 1e-3;
  return withUnit(figure(value, digitsFor(prediction), size), unit);
}

/** When the measured value was taken, or will have been. */
export function spanText({ span, verdict }: Outcome): string | null {
  if (!span || span[1] === 0) return null;
  const [from, to] = span.map((time) => figure(Math.round(10 * time) / 10));
  if (verdict === 'waiting') return `due at ${to} s`;
  return from === to ? `at ${to} s` : `${from} to ${to} s`;
}

/** Says how far off a value is, or what was found before the scene was changed. */
export function remarkOn(outcome: Outcome): string | null {
  const { prediction, unit, value, verdict, earlier } = outcome;
  if (earlier) {
    const how = earlier.verdict === 'agrees' ? 'as predicted' : `not ${predictedText(earlier)}`;
    return `Before the change: ${measuredText(earlier)}, ${how}.`;
  }
  if (verdict !== 'differs' || value === null) return null;
  const [off, allowed] = [Math.abs(value - prediction.value), prediction.tolerance].map((size) =>
    withUnit(figure(size, 2), unit),
  );
  return `Off by ${off}, with ${allowed} allowed. The prediction came with the file, and may have been made for another set-up.`;
}
