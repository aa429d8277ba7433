import type { DocWall } from '../scene/doc.ts';
import type { Rule } from '../scene/machines.ts';
import { withSelectionChanged } from './actions.ts';
import { memoize } from './memo.ts';
import { withOptional } from './objects.ts';
import type { Workspace } from './workspace.ts';

/** What the inspector offers, each with a value whose effect is seen at once. */
export const RULE_CHOICES: Readonly<Record<string, Rule>> = {
  'Grow the ball': { action: 'resize', factor: 1.1 },
  'Shrink the ball': { action: 'resize', factor: 0.9 },
  'Speed it up': { action: 'speed', factor: 1.05 },
  'Slow it down': { action: 'speed', factor: 0.9 },
  'Recolour it': { action: 'recolor' },
  'Split it in two': { action: 'split', factor: Math.SQRT1_2 },
  'Remove it': { action: 'remove' },
  'Break the wall': { action: 'break', after: 3 },
};

export const hasRules = memoize((walls: readonly DocWall[]) =>
  walls.some(({ rules }) => rules?.length),
);

/** The rules that these walls all have, or null if they differ. */
export function commonRules(walls: readonly DocWall[]): readonly Rule[] | null {
  const rules = walls.at(0)?.rules ?? [];
  const text = JSON.stringify(rules);
  return walls.every((wall) => JSON.stringify(wall.rules ?? []) === text) ? rules : null;
}

/** Previews a change to the rules of every selected wall. */
export function previewRules(
  workspace: Workspace,
  change: (rules: readonly Rule[]) => readonly Rule[],
): void {
  const wall = (old: DocWall): DocWall => {
    const rules = change(old.rules ?? []);
    return withOptional(old, 'rules', rules.length > 0 ? rules : undefined);
  };
  workspace.preview(withSelectionChanged(workspace, { wall }));
}
