import { Bounds } from '../../scene/bounds.ts';
import type { DocObjectOf } from '../../scene/doc.ts';
import { KIND_NAMES, type KindName } from '../../scene/kinds/index.ts';
import { type Box, boxOf, type MeasureNote } from '../box.ts';
import { byKind, type DocObject, listIn, type Objects } from '../objects.ts';
import type { Transform } from '../transform.ts';
import { ballHandling } from './ball.ts';
import { drainHandling } from './drain.ts';
import { emitterHandling } from './emitter.ts';
import type { Handling } from './handling.ts';
import { linkHandling } from './link.ts';
import { noteHandling } from './note.ts';
import { wallHandling } from './wall.ts';

const HANDLING: { readonly [Name in KindName]: Handling<DocObjectOf<Name>> } = {
  walls: wallHandling,
  balls: ballHandling,
  notes: noteHandling,
  emitters: emitterHandling,
  drains: drainHandling,
  links: linkHandling,
};

/** For the objects of that kind's list, and no others. */
export function handlingOf(name: KindName): Handling<DocObject> {
  return HANDLING[name];
}

/** Null when there is nothing to go around. */
export function objectsBox(objects: Objects, measure: MeasureNote): Box | null {
  const bounds = new Bounds();
  for (const name of KIND_NAMES) {
    const { extend } = handlingOf(name);
    for (const object of listIn(objects, name)) extend(bounds, object, measure);
  }
  return bounds.minX <= bounds.maxX ? boxOf(bounds) : null;
}

export function transformObjects(objects: Objects, transform: Transform): Objects {
  return byKind((name) =>
    listIn(objects, name).map((object) => handlingOf(name).transform(object, transform)),
  );
}

export function canSquash(objects: Objects): boolean {
  return KIND_NAMES.every((name) => listIn(objects, name).every(handlingOf(name).canSquash));
}
