import type { Doc, DocBall, DocNote, DocWall, Id } from '../scene/doc.ts';
import { memoize } from './memo.ts';

export type Selection = ReadonlySet<Id>;

/** Some of a document's objects, by kind. A whole `Doc` is one too. */
export interface Objects {
  readonly balls: readonly DocBall[];
  readonly walls: readonly DocWall[];
  readonly notes: readonly DocNote[];
}

export type DocObject = DocBall | DocWall | DocNote;

/** What to do with each kind. A kind left out stays as it is. */
export interface Changes {
  readonly ball?: (ball: DocBall) => DocBall;
  readonly wall?: (wall: DocWall) => DocWall;
  readonly note?: (note: DocNote) => DocNote;
}

export const NO_OBJECTS: Objects = { balls: [], walls: [], notes: [] };

export function listOf({ balls, walls, notes }: Objects): DocObject[] {
  return [...balls, ...walls, ...notes];
}

export function idsOf(objects: Objects): Id[] {
  return listOf(objects).map(({ id }) => id);
}

export function countOf({ balls, walls, notes }: Objects): number {
  return balls.length + walls.length + notes.length;
}

const indexOf = memoize(
  (list: readonly DocObject[]) => new Map(list.map((object) => [object.id, object])),
);

export function byId<T extends DocObject>(list: readonly T[]): ReadonlyMap<Id, T> {
  return indexOf(list) as Map<Id, T>;
}

/** Whether two lists hold the same ids in the same order, so that neither needs an index. */
export function inStep(a: readonly DocObject[], b: readonly DocObject[]): boolean {
  return a.length === b.length && a.every(({ id }, i) => id === b[i].id);
}

export function findObject(objects: Objects, id: Id): DocObject | undefined {
  return byId(objects.walls).get(id) ?? byId(objects.notes).get(id) ?? byId(objects.balls).get(id);
}

// Throughout this file a list that did not change keeps its identity, which is how the renderer
// and the running simulation know to leave it alone.

function filterList<T>(list: readonly T[], keep: (object: T) => boolean): readonly T[] {
  const kept = list.filter(keep);
  return kept.length === list.length ? list : kept;
}

export function filterObjects(objects: Objects, keep: (object: DocObject) => boolean): Objects {
  return {
    balls: filterList(objects.balls, keep),
    walls: filterList(objects.walls, keep),
    notes: filterList(objects.notes, keep),
  };
}

const pickFrom = memoize((objects: Objects) =>
  memoize((ids: Selection) => filterObjects(objects, ({ id }) => ids.has(id))),
);

export function pick(objects: Objects, ids: Selection): Objects {
  return ids.size === 0 ? NO_OBJECTS : pickFrom(objects)(ids);
}

export function unlocked(objects: Objects): Objects {
  return filterObjects(objects, ({ locked }) => !locked);
}

function withObjects(doc: Doc, { balls, walls, notes }: Objects): Doc {
  const same = balls === doc.balls && walls === doc.walls && notes === doc.notes;
  return same ? doc : { ...doc, balls, walls, notes };
}

export function removeObjects(doc: Doc, ids: Selection): Doc {
  return withObjects(
    doc,
    filterObjects(doc, ({ id }) => !ids.has(id)),
  );
}

function putList<T extends DocObject>(list: readonly T[], put: readonly T[] = []): readonly T[] {
  if (put.length === 0) return list;
  if (inStep(list, put)) return put.every((object, i) => object === list[i]) ? list : put;
  const known = byId(list);
  if (put.every((object) => known.get(object.id) === object)) return list;
  const fresh = byId(put);
  return [
    ...list.map((old) => fresh.get(old.id) ?? old),
    ...put.filter(({ id }) => !known.has(id)),
  ];
}

/** Objects with known ids take their namesakes' places, and the others go to the end. */
export function putObjects(doc: Doc, put: Partial<Objects>): Doc {
  return withObjects(doc, {
    balls: putList(doc.balls, put.balls),
    walls: putList(doc.walls, put.walls),
    notes: putList(doc.notes, put.notes),
  });
}

export function mapObjects({ balls, walls, notes }: Objects, changes: Changes): Objects {
  return {
    balls: changes.ball ? balls.map(changes.ball) : balls,
    walls: changes.wall ? walls.map(changes.wall) : walls,
    notes: changes.note ? notes.map(changes.note) : notes,
  };
}

export function mapEvery(objects: Objects, change: <T extends DocObject>(object: T) => T): Objects {
  return mapObjects(objects, { ball: change, wall: change, note: change });
}

/** Sets an optional field, or takes it away altogether so that it is not saved. */
export function withOptional<T extends object, Key extends keyof T>(
  object: T,
  key: Key,
  value: T[Key] | undefined,
): T {
  if (object[key] === value) return object;
  const { [key]: _old, ...rest } = object;
  return (value === undefined ? rest : { ...rest, [key]: value }) as T;
}
