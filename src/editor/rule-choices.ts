/* What the inspector offers as rules, each with values whose effect is seen at once. */

import { colorNumber, colorWord } from '../scene/color.ts';
import type { Doc } from '../scene/doc.ts';
import type { PairRule, Rule } from '../scene/rules.ts';

export const BALL_CHOICES = {
  'Grow the ball': { action: 'resize', factor: 1.1 },
  'Shrink the ball': { action: 'resize', factor: 0.9 },
  'Speed it up': { action: 'speed', factor: 1.05 },
  'Slow it down': { action: 'speed', factor: 0.9 },
  'Recolour it': { action: 'recolor' },
  'Split it in two': { action: 'split', factor: Math.SQRT1_2 },
  'Spawn more': { action: 'spawn', count: 1, speed: 2 },
  'Freeze it': { action: 'freeze' },
  'Remove it': { action: 'remove' },
  'Add to a counter': { action: 'count', counter: 'score' },
  'It wins': { action: 'finish' },
} satisfies Record<string, PairRule>;

export const WALL_CHOICES: Readonly<Record<string, Rule>> = {
  ...BALL_CHOICES,
  'Recolour the wall': { action: 'recolorWall' },
  'Shrink the wall': { action: 'resizeWall', factor: 0.98 },
  'Grow the wall': { action: 'resizeWall', factor: 1.02 },
  'Break the wall': { action: 'break', after: 3 },
};

const MOST_COLORS = 24;

/** The colours that balls of a scene can have, the chosen one and the swatches, each by a name of its own. */
export function namedColors(
  doc: Doc,
  chosen: string | undefined,
  swatches: Readonly<Record<string, string>>,
): Map<string, string> {
  const { onHit = [], onTimer = [] } = doc.ballRules ?? {};
  const rules = [...onHit, ...onTimer, ...doc.walls.flatMap((wall) => wall.rules ?? [])];
  const sources = [
    ...doc.balls,
    ...(doc.emitters ?? []),
    ...rules.filter((rule) => rule.action === 'recolor'),
  ];
  const inUse = [...new Set(sources.map(({ color }) => color))].slice(0, MOST_COLORS);
  const named = new Map<string, string>();
  for (const color of new Set([...inUse, chosen, ...Object.values(swatches)])) {
    if (!color) continue;
    // A swatch keeps its name, or a rule for "Blue" would miss the balls that were painted Blue.
    const swatch = Object.keys(swatches).find((name) => swatches[name] === color);
    const word = colorWord(colorNumber(color));
    named.set(swatch ?? (named.has(word) || word in swatches ? `${word} ${color}` : word), color);
  }
  return named;
}
