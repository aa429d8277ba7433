import type { Vec2 } from '../geometry/vec.ts';
import { references, rewrite } from './description/rewrite.ts';
import { changesSincePredicted, type Fingerprint, fingerprintOf } from './fingerprint.ts';
import { KIND_NAMES, type KindName, type ObjectOf } from './kinds/index.ts';
import { lengthOf } from './kinds/link.ts';
import type { Lesson } from './lesson.ts';
import { SCENE, type Scene } from './scene.ts';

/**
 * Names an object while its document is open, across edits and in the running simulation.
 * Ids are whole numbers from 0, unique across all kinds of object. They are never saved, and the
 * physics does not depend on them.
 */
export type Id = number;

/** A link in a document always has a length, which then outlasts any move of its balls. */
type Settled<Name extends KindName> = Name extends 'links'
  ? ObjectOf<Name> & { readonly length: number }
  : ObjectOf<Name>;

export type DocObjectOf<Name extends KindName> = Settled<Name> & { readonly id: Id };

export type DocBall = DocObjectOf<'balls'>;
export type DocWall = DocObjectOf<'walls'>;
export type DocNote = DocObjectOf<'notes'>;
export type DocEmitter = DocObjectOf<'emitters'>;
export type DocDrain = DocObjectOf<'drains'>;
export type DocLink = DocObjectOf<'links'>;

export type Lists = { readonly [Name in KindName]: readonly DocObjectOf<Name>[] };

/** Some of a document's objects, by kind. A whole `Doc` is one too. */
export interface Objects extends Partial<Lists> {
  readonly walls: Lists['walls'];
  readonly balls: Lists['balls'];
  readonly notes: Lists['notes'];
}

/** A scene whose objects have ids. Whatever names one does so by id, and so outlives edits. */
export interface Doc extends Omit<Scene, KindName>, Objects {
  /** Of the scene as it was opened, if it has predictions. */
  readonly origin?: Fingerprint;
}

const BALLS_FIRST = new Set<KindName>(['balls', ...KIND_NAMES]);

function withLinkLengths(scene: Scene): Scene {
  const placeOf = (ball: number): Vec2 => scene.balls[ball].position;
  const links = scene.links?.map((link) => ({ ...link, length: lengthOf(link, placeOf) }));
  return links ? { ...scene, links } : scene;
}

/** Numbers the balls from 0 in their order, then the walls, and so on through the kinds. */
export function docFromScene(written: Scene): Doc {
  const scene = withLinkLengths(written);
  const firstIds: Record<string, Id> = {};
  const lists: Record<string, unknown> = { notes: [] };
  let nextId = 0;
  // V8 takes five times as long over `{ ...object, id }`.
  const identify = (object: object): object => Object.assign({}, object, { id: nextId++ });
  for (const name of BALLS_FIRST) {
    firstIds[name] = nextId;
    if (scene[name]) lists[name] = scene[name].map(identify);
  }
  const origin = scene.lesson?.predictions?.length ? fingerprintOf(scene) : undefined;
  const doc = { ...scene, ...lists, ...(origin && { origin }) };
  return rewrite(
    SCENE,
    doc,
    references((list, place) => firstIds[list] + place),
  ) as Doc;
}

function withChangesNoted(lesson: Lesson, doc: Doc): Lesson {
  const changed = lesson.predictions?.length ? changesSincePredicted(doc) : [];
  return changed.length > 0 ? { ...lesson, changed } : lesson;
}

export function withoutId({ id: _id, ...object }: { readonly id: Id }): object {
  return object;
}

/** Whatever names an object that is gone is left out, and so are the lists that need not be there. */
export function sceneFromDoc(doc: Doc): Scene {
  const places: Record<string, Map<Id, number>> = {};
  const placeOf = (list: string, id: Id): number | undefined => {
    places[list] ??= new Map(doc[list as KindName]?.map((object, place) => [object.id, place]));
    return places[list].get(id);
  };
  const { origin: _origin, ...placed } = rewrite(SCENE, doc, references(placeOf)) as Doc;
  const scene: Record<string, unknown> = placed;
  for (const name of KIND_NAMES) {
    const isKept = placed[name]?.length || SCENE.fields?.[name].presence === 'defaulted';
    if (isKept) scene[name] = placed[name]?.map(withoutId);
    else delete scene[name];
  }
  if (placed.lesson) scene.lesson = withChangesNoted(placed.lesson, doc);
  return scene as unknown as Scene;
}
