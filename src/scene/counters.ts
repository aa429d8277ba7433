import type { Settings, Wall } from './types.ts';

type Counting = Pick<Settings, 'counters' | 'ballRules'>;

/** Each counter that the scene lists or a rule names, with the value that it starts from. */
export function countersOf(
  { counters = [], ballRules }: Counting,
  walls: readonly Wall[],
): Map<string, number> {
  const starts = new Map(counters.map(({ name, start }) => [name, start]));
  for (const rules of [ballRules?.onHit, ballRules?.onTimer, ...walls.map(({ rules }) => rules)]) {
    for (const rule of rules ?? []) {
      if (rule.action === 'count' && !starts.has(rule.counter)) starts.set(rule.counter, 0);
    }
  }
  return starts;
}
