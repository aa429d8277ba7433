import type { Doc, DocBall, Id } from '../../scene/doc.ts';
import type { Aspect } from '../../scene/fingerprint.ts';
import type { Measure, MeasureKind, Prediction } from '../../scene/lesson.ts';

/** What a law makes of a prediction in an edited scene. Null where it does not hold there. */
export type Revision = Partial<Prediction> | null;

/**
 * A formula with its conditions. The scene's author vouches for those that an edit of the aspects
 * in `follows` cannot break, and `revise` checks the rest.
 */
export interface Law<Kind extends MeasureKind = MeasureKind> {
  readonly kinds: readonly Kind[];
  readonly follows: readonly Aspect[];
  /** Whether it holds from any moment on, so that an edit in mid-run needs no new start. */
  readonly isSteady?: boolean;
  revise(measure: Measure<Kind>, doc: Doc, context: Context): Revision;
}

interface Context {
  readonly prediction: Prediction;
  readonly changed: readonly Aspect[];
}

/** In seconds. A verdict is due this long after the event that it speaks of. */
export const GRACE = 0.1;

export function ballOf({ balls }: Doc, id: Id): DocBall {
  return balls.find((ball) => ball.id === id) as DocBall;
}

/** A formula with the figures that went into it. */
export function given(formula: string, figures: Readonly<Record<string, number>>): string {
  const parts = Object.entries(figures).map(([name, value]) => {
    const [symbol, unit = ''] = name.split(' in ');
    const space = unit === '' || unit === '°' ? '' : ' ';
    return `${symbol} = ${Number(value.toPrecision(4))}${space}${unit}`.replaceAll(' ', '\u00a0');
  });
  return `${formula}, now with ${parts.join(', ')}`;
}
