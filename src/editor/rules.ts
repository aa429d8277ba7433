import type { DocWall } from '../scene/doc.ts';
import type { Rule } from '../scene/machines.ts';
import { withSelectionChanged } from './actions.ts';
import { memoize } from './memo.ts';
import { withOptional } from './objects.ts';
import type { Workspace } from './workspace.ts';

export const hasRules = memoize((walls: readonly DocWall[]) =>
  walls.some(({ rules }) => rules?.length),
);

/** The rules that these walls all have, or null if they differ. */
export function commonRules(walls: readonly DocWall[]): readonly Rule[] | null {
  const rules = walls.at(0)?.rules ?? [];
  const text = JSON.stringify(rules);
  return walls.every((wall) => JSON.stringify(wall.rules ?? []) === text) ? rules : null;
}

/** Previews a change to the rules of every selected wall. False if it is refused. */
export function previewRules(
  workspace: Workspace,
  change: (rules: readonly Rule[]) => readonly Rule[],
): boolean {
  const wall = (old: DocWall): DocWall => {
    const rules = change(old.rules ?? []);
    return withOptional(old, 'rules', rules.length > 0 ? rules : undefined);
  };
  return workspace.preview(withSelectionChanged(workspace, { wall }));
}
