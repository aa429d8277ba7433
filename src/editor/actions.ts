/* What menus and keys do to the selection. Each action is one undo step. */

import type { Vec2 } from '../geometry/vec.ts';
import { type Doc, docFromScene, type Id, sceneFromDoc } from '../scene/doc.ts';
import { settingsOf } from '../scene/settings.ts';
import type { Scene } from '../scene/types.ts';
import { type Box, centerOf } from './box.ts';
import { placeCopies } from './copies.ts';
import { copiesOf, takeHold, withTheirBalls } from './holding.ts';
import { objectsBox, transformObjects } from './kinds/index.ts';
import {
  type Changes,
  countOf,
  idsOf,
  listOf,
  mapEvery,
  mapObjects,
  NO_OBJECTS,
  type Objects,
  pick,
  putObjects,
  relinked,
  removeObjects,
  unlocked,
  withOptional,
} from './objects.ts';
import { asSeen } from './present.ts';
import { cornerCount, smoothed } from './reshape.ts';
import type { Transform } from './transform.ts';
import { subtract } from './vectors.ts';
import type { ChangeOptions, Workspace } from './workspace.ts';

/** The name that tells copied objects, which a paste adds, from a saved scene, which it opens. */
const COPIED = 'Copied objects';

export function selected({ doc, selection }: Pick<Workspace, 'doc' | 'selection'>): Objects {
  return pick(doc, selection);
}

/** Around objects as they are seen now. */
export function seenBox({ doc, present, measureNote }: Workspace, objects: Objects): Box | null {
  return objectsBox(asSeen(withTheirBalls(doc, objects), present), measureNote);
}

export function withNewIds(workspace: Workspace, objects: Objects): Objects {
  const ids = new Map<Id, Id>();
  const renamed = mapEvery(objects, (object) => {
    const id = workspace.newId();
    ids.set(object.id, id);
    return { ...object, id };
  });
  return relinked(renamed, (id) => ids.get(id));
}

function addAndSelect(workspace: Workspace, objects: Objects): void {
  const added = withNewIds(workspace, objects);
  if (workspace.commit(putObjects(workspace.doc, added))) workspace.select(idsOf(added));
}

/** A copy is made to be moved. */
export function withoutLocks(objects: Objects): Objects {
  return mapEvery(objects, (object) => withOptional(object, 'locked', undefined));
}

export function isCopied({ name }: Scene): boolean {
  return name === COPIED;
}

/** Adds a scene's objects to the document: centred on `at`, or else where they are. */
export function insertScene(workspace: Workspace, scene: Scene, at?: Vec2): void {
  const objects = isCopied(scene) ? withoutLocks(docFromScene(scene)) : docFromScene(scene);
  const box = objectsBox(objects, workspace.measureNote);
  const shift = at && box && subtract(at, centerOf(box));
  addAndSelect(workspace, shift ? transformObjects(objects, { shift }) : objects);
}

/** The selection as a scene of its own, placed as it is now. Null if it is empty. */
export function selectionAsScene(workspace: Workspace): Scene | null {
  const objects = copiesOf(workspace, selected(workspace));
  const { format, version } = workspace.doc;
  const doc = { format, version, name: COPIED, ...settingsOf(workspace.doc), ...objects };
  return countOf(objects) > 0 ? sceneFromDoc(doc) : null;
}

export function duplicateSelection(workspace: Workspace): void {
  const copies = copiesOf(workspace, selected(workspace));
  addAndSelect(workspace, withoutLocks(placeCopies(workspace, copies)));
}

export function deleteSelection(workspace: Workspace): void {
  const doomed = idsOf(unlocked(selected(workspace)));
  if (doomed.length < workspace.selection.size) workspace.say('Locked objects were kept.');
  workspace.commit(removeObjects(workspace.doc, new Set(doomed)));
}

/** The lesson, the view and what it follows go too, as they were about what is gone. */
export function clearScene(workspace: Workspace): void {
  const { lesson: _lesson, view: _view, follow: _follow, ...doc } = workspace.doc;
  if (countOf(doc) > 0) workspace.commit({ ...doc, ...NO_OBJECTS });
}

export function transformSelection(
  workspace: Workspace,
  transform: Transform,
  options?: ChangeOptions,
): void {
  workspace.commit(takeHold(workspace, unlocked(selected(workspace)))(transform), options);
}

/** The committed document with its selected objects changed. */
export function withSelectionChanged({ committed, selection }: Workspace, changes: Changes): Doc {
  return putObjects(committed, mapObjects(pick(committed, selection), changes));
}

export function isLocked(objects: Objects): boolean {
  return countOf(objects) > 0 && listOf(objects).every(({ locked }) => locked);
}

export function toggleLock(workspace: Workspace): void {
  const objects = selected(workspace);
  const locked = isLocked(objects) ? undefined : true;
  const changed = mapEvery(objects, (object) => withOptional(object, 'locked', locked));
  workspace.commit(putObjects(workspace.doc, changed));
}

export function previewColor(workspace: Workspace, color: string | undefined): void {
  const { committed, selection } = workspace;
  const painted = mapEvery(pick(committed, selection), (one) => withOptional(one, 'color', color));
  workspace.preview(putObjects(committed, painted));
}

export function selectAll(workspace: Workspace): void {
  workspace.select(idsOf(unlocked(workspace.doc)));
}

/** Walks the selection through the objects, the balls last, for want of a pointer. */
export function selectNeighbour(workspace: Workspace, step: 1 | -1): void {
  const ids = idsOf(workspace.doc);
  const at = ids.findIndex((id) => workspace.selection.has(id));
  const next = ids.at(at < 0 ? Math.min(step, 0) : (at + step) % ids.length);
  if (next !== undefined) workspace.select([next]);
}

export function canSmooth({ walls }: Objects): boolean {
  return walls.some(
    (wall) =>
      !wall.locked &&
      'points' in wall &&
      wall.points.length > 2 &&
      (!wall.bulges || cornerCount(wall) > 0),
  );
}

export function smoothSelection(workspace: Workspace): void {
  const walls = unlocked(selected(workspace)).walls.flatMap((wall) => smoothed(wall) ?? []);
  if (walls.length > 0) workspace.commit(putObjects(workspace.doc, { walls }));
  else
    workspace.say('There is nothing to smooth. Sharp corners and straight sides stay as they are.');
}
