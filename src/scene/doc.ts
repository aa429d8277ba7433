import { aspectsBetween, type Fingerprint, fingerprintOf } from './fingerprint.ts';
import { type Aspect, type Lesson, renumberLesson } from './lesson.ts';
import type { Drain, Emitter } from './machines.ts';
import type { Ball, Note, Scene, Wall } from './types.ts';

/**
 * Names an object while its document is open, across edits and in the running simulation.
 * Ids are whole numbers from 0, unique across all kinds of object. They are never saved, and the
 * physics does not depend on them.
 */
export type Id = number;

export type DocBall = Ball & { readonly id: Id };
export type DocWall = Wall & { readonly id: Id };
export type DocNote = Note & { readonly id: Id };
export type DocEmitter = Emitter & { readonly id: Id };
export type DocDrain = Drain & { readonly id: Id };

/** A scene whose objects have ids. Its lesson names them by id too, and so outlives edits. */
export interface Doc extends Scene {
  readonly walls: readonly DocWall[];
  readonly balls: readonly DocBall[];
  readonly notes: readonly DocNote[];
  readonly emitters?: readonly DocEmitter[];
  readonly drains?: readonly DocDrain[];
  /** Of the scene as it was opened, if it has predictions. */
  readonly origin?: Fingerprint;
}

/** Numbers the balls from 0 in their order, then the walls, notes, emitters and drains. */
export function docFromScene(source: Scene): Doc {
  const { emitters, drains, ...scene } = source;
  let nextId = 0;
  const identify = <T>(object: T): T & { id: Id } => ({ ...object, id: nextId++ });
  return {
    ...scene,
    balls: scene.balls.map(identify),
    walls: scene.walls.map(identify),
    notes: (scene.notes ?? []).map(identify),
    ...(emitters && { emitters: emitters.map(identify) }),
    ...(drains && { drains: drains.map(identify) }),
    ...(scene.lesson?.predictions?.length && { origin: fingerprintOf(source) }),
    ...(scene.lesson && {
      lesson: renumberLesson(scene.lesson, (kind, place) =>
        kind === 'ball' ? place : scene.balls.length + place,
      ),
    }),
  };
}

/** The respects in which the document is not the scene that its predictions were made for. */
export function changesSincePredicted(doc: Doc): Aspect[] {
  const edited = doc.origin ? aspectsBetween(doc.origin, fingerprintOf(doc)) : [];
  return [...new Set([...(doc.lesson?.changed ?? []), ...edited])];
}

function withChangesNoted(lesson: Lesson, doc: Doc): Lesson {
  const changed = lesson.predictions?.length ? changesSincePredicted(doc) : [];
  return changed.length > 0 ? { ...lesson, changed } : lesson;
}

function withoutId<T>(object: T & { readonly id: Id }): T {
  const { id: _id, ...rest } = object;
  return rest as T;
}

export function sceneFromDoc(source: Doc): Scene {
  const { notes, emitters = [], drains = [], origin: _origin, ...doc } = source;
  const placeOf = (kind: 'ball' | 'wall', id: Id): number | undefined => {
    const place = doc[`${kind}s`].findIndex((object) => object.id === id);
    return place < 0 ? undefined : place;
  };
  return {
    ...doc,
    walls: doc.walls.map(withoutId<Wall>),
    balls: doc.balls.map(withoutId<Ball>),
    ...(notes.length > 0 && { notes: notes.map(withoutId<Note>) }),
    ...(emitters.length > 0 && { emitters: emitters.map(withoutId<Emitter>) }),
    ...(drains.length > 0 && { drains: drains.map(withoutId<Drain>) }),
    ...(doc.lesson && { lesson: withChangesNoted(renumberLesson(doc.lesson, placeOf), source) }),
  };
}
