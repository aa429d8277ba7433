import { references, rewrite } from '../scene/description/rewrite.ts';
import type { Doc, DocDrain, DocEmitter, DocObjectOf, Id, Objects } from '../scene/doc.ts';
import { KIND_NAMES, KINDS, type KindName } from '../scene/kinds/index.ts';
import { memoize } from './memo.ts';

export type { Objects };
export type Selection = ReadonlySet<Id>;
export type DocObject = DocObjectOf<KindName>;

/** What to do with each kind, by its noun. A kind left out stays as it is. */
export type Changes = {
  readonly [Name in KindName as (typeof KINDS)[Name]['noun']]?: (
    object: DocObjectOf<Name>,
  ) => DocObjectOf<Name>;
};

/** The order in which the keyboard walks through them, which a crowd must not hold up. */
const BALLS_LAST: readonly KindName[] = [...KIND_NAMES.filter((name) => name !== 'balls'), 'balls'];
const NONE: readonly never[] = [];

export function listIn(objects: Objects, kind: KindName): readonly DocObject[] {
  return objects[kind] ?? NONE;
}

export function byKind(listFor: (kind: KindName) => readonly DocObject[]): Objects {
  return Object.fromEntries(KIND_NAMES.map((kind) => [kind, listFor(kind)])) as unknown as Objects;
}

export const NO_OBJECTS: Objects = byKind(() => NONE);

export function listOf(objects: Objects): DocObject[] {
  return ([] as DocObject[]).concat(...BALLS_LAST.map((kind) => listIn(objects, kind)));
}

export function idsOf(objects: Objects): Id[] {
  return listOf(objects).map(({ id }) => id);
}

export function countOf(objects: Objects): number {
  return KIND_NAMES.reduce((sum, kind) => sum + listIn(objects, kind).length, 0);
}

export function machinesOf({ emitters = NONE, drains = NONE }: Objects): (DocEmitter | DocDrain)[] {
  return [...emitters, ...drains];
}

const indexOf = memoize(
  (list: readonly { readonly id: Id }[]) => new Map(list.map((object) => [object.id, object])),
);

export function byId<T extends { readonly id: Id }>(list: readonly T[]): ReadonlyMap<Id, T> {
  return indexOf(list) as Map<Id, T>;
}

/** Whether two lists hold the same ids in the same order, so that neither needs an index. */
export function inStep(a: readonly DocObject[], b: readonly DocObject[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i] && a[i].id !== b[i].id) return false;
  return true;
}

export function findObject(objects: Objects, id: Id): DocObject | undefined {
  for (const kind of KIND_NAMES) {
    const found = byId(listIn(objects, kind)).get(id);
    if (found) return found;
  }
  return undefined;
}

// Throughout this file a list that did not change keeps its identity, which is how the renderer
// and the running simulation know to leave it alone.

function filterList<T>(list: readonly T[], keep: (object: T) => boolean): readonly T[] {
  const kept = list.filter(keep);
  return kept.length === list.length ? list : kept;
}

function filterObjects(objects: Objects, keep: (object: DocObject) => boolean): Objects {
  return byKind((kind) => filterList(listIn(objects, kind), keep));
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

function withObjects(doc: Doc, objects: Objects): Doc {
  const changed = KIND_NAMES.filter((kind) => listIn(objects, kind) !== listIn(doc, kind));
  if (changed.length === 0) return doc;
  return { ...doc, ...Object.fromEntries(changed.map((kind) => [kind, objects[kind]])) };
}

/** With new ids in their references, and without those that refer to an object that is gone. */
export function relinked(objects: Objects, idFor: (id: Id) => Id | undefined): Objects {
  const rewriter = references((_, id) => idFor(id));
  return byKind((kind) => rewrite(KINDS[kind].all, listIn(objects, kind), rewriter) ?? NONE);
}

export function removeObjects(doc: Doc, ids: Selection): Doc {
  const kept = filterObjects(doc, ({ id }) => !ids.has(id));
  return withObjects(
    doc,
    relinked(kept, (id) => (ids.has(id) ? undefined : id)),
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
  return withObjects(
    doc,
    byKind((kind) => putList(listIn(doc, kind), put[kind])),
  );
}

export function mapObjects(objects: Objects, changes: Changes): Objects {
  return byKind((kind) => {
    const change = changes[KINDS[kind].noun] as ((object: DocObject) => DocObject) | undefined;
    return change ? listIn(objects, kind).map(change) : listIn(objects, kind);
  });
}

export function mapEvery(objects: Objects, change: <T extends DocObject>(object: T) => T): Objects {
  return byKind((kind) => listIn(objects, kind).map(change));
}

/** Sets an optional field, or takes it away altogether so that it is not saved. */
export function withOptional<T extends object, Key extends keyof T>(
  object: T,
  key: Key,
  value: T[Key] | undefined,
): T {
  if (object[key] === value) return object;
  if (value !== undefined) return { ...object, [key]: value };
  const { [key]: _old, ...rest } = object;
  return rest as T;
}
