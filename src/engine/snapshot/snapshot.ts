import type { SavedTable } from '../../geometry/table.ts';
import type { Doc, DocDrain, DocWall, Id } from '../../scene/doc.ts';
import type { Settings } from '../../scene/types.ts';
import { GONE } from '../bodies/balls.ts';
import type { Course } from '../bodies/course.ts';
import type { EnergySums } from '../bodies/energy-meter.ts';
import type { BasePose } from '../bodies/kinematic-body.ts';
import type { SavedLinks } from '../bodies/links.ts';
import type { Passive } from '../bodies/passive-fields.ts';
import { WallBody } from '../bodies/wall-body.ts';
import type { SavedIslands } from '../contacts/islands.ts';
import type { Held } from '../editing/grip.ts';
import type { RunningEmitter } from '../machines/emitters.ts';
import type { SavedMachines } from '../machines/machines.ts';
import type { SavedDepenetration } from '../overlap/depenetration.ts';
import type { SavedAgenda } from '../schedule/agenda.ts';
import type { Engine } from '../stepping/engine.ts';
import { loadPlay, type SavedPlay, savePlay } from './play.ts';

/** The parts of a document that the physics passes through untouched. */
export type Extras = Omit<
  Doc,
  'balls' | 'walls' | 'links' | 'emitters' | 'drains' | keyof Settings
>;

/** A world's whole state, as plain cloneable data. Its fields are the engine's own business. */
export interface Snapshot {
  readonly format: 'carom-snapshot';
  readonly version: number;
  readonly time: number;
}

export const SNAPSHOT_VERSION = 2;

export interface CurrentSnapshot extends Snapshot {
  readonly extras: Extras;
  readonly settings: Settings;
  readonly clock: { readonly epoch: number; readonly step: number; readonly now: number };
  readonly unusedId: number;
  readonly collisionCount: number;
  readonly told: readonly string[];

  readonly walls: readonly DocWall[];
  /** Of each wall: the number of its first piece, its impulse and its hits. */
  readonly firstPieces: readonly number[];
  readonly wallImpulses: readonly number[];
  readonly wallHits: readonly number[];
  readonly pieceCount: number;
  /** Of the walls that have been steered. */
  readonly courses: readonly (readonly [Id, Course])[];
  readonly someTravel: boolean;
  readonly somePass: boolean;
  /** Of the moving walls, in their order. */
  readonly poses: readonly BasePose[];

  readonly balls: SavedTable;
  readonly passive: readonly (readonly [Id, Passive])[];
  readonly links: SavedLinks;
  readonly energy: EnergySums | null;
  readonly held: readonly Held[];
  readonly isGripDue: boolean;
  readonly agenda: SavedAgenda;
  readonly islands: SavedIslands;
  readonly depenetration: SavedDepenetration;

  readonly machines: SavedMachines;
  readonly play: SavedPlay;
  readonly emitters: readonly RunningEmitter[];
  readonly drains: readonly DocDrain[];
}

/**
 * It can be taken between any two events, and changes nothing. Indexes and caches are left out,
 * since no result depends on them. The walls and settings, which never change, are shared.
 */
export function takeSnapshot(engine: Engine, extras: Extras, time: number): CurrentSnapshot {
  const { epoch, step, now } = engine.clock;
  const { bodies, moving, pieces } = engine.walls;
  return {
    format: 'carom-snapshot',
    version: SNAPSHOT_VERSION,
    time,
    extras,
    settings: engine.environment.settings,
    clock: { epoch, step, now },
    unusedId: engine.roster.unusedId,
    collisionCount: engine.log.count,
    told: [...engine.notices.told],
    walls: bodies.map((body) => body.drawn),
    courses: bodies.flatMap(({ wall, course }) => (course ? [[wall.id, course] as const] : [])),
    someTravel: engine.walls.someTravel,
    somePass: engine.walls.somePass,
    firstPieces: bodies.map((body) => body.first),
    wallImpulses: bodies.map((body) => body.impulse),
    wallHits: bodies.map((body) => body.hits),
    pieceCount: pieces.count,
    poses: moving.flatMap(({ kinematic }) => kinematic?.origin ?? []),
    balls: engine.balls.save(),
    passive: [...engine.balls.passive.byId],
    links: engine.links.save(),
    energy: engine.meter.save(),
    held: [...engine.grip.held.values()],
    isGripDue: engine.grip.isDue,
    agenda: engine.agenda.saveAll(),
    islands: engine.islands.save(),
    depenetration: engine.depenetration.save(),
    machines: engine.machines.save(),
    play: savePlay(engine),
    emitters: engine.emitters.save(),
    drains: engine.drains.list,
  };
}

/** Into an empty engine. */
export function loadSnapshot(engine: Engine, snapshot: CurrentSnapshot): void {
  const { clock, balls, walls, grip } = engine;
  engine.environment.configure(snapshot.settings);
  balls.setGravity(snapshot.settings.gravity);
  clock.set(snapshot.clock.epoch, snapshot.clock.step);
  clock.now = snapshot.clock.now;
  engine.roster.unusedId = snapshot.unusedId;
  engine.log.count = snapshot.collisionCount;
  engine.notices.told = [...snapshot.told];

  const courses = new Map(snapshot.courses);
  const bodies = snapshot.walls.map((wall, index) => {
    const body = new WallBody(wall, clock, courses.get(wall.id));
    body.first = snapshot.firstPieces[index];
    body.impulse = snapshot.wallImpulses[index];
    body.hits = snapshot.wallHits[index];
    return body;
  });
  walls.restore(bodies, snapshot.pieceCount);
  walls.someTravel = snapshot.someTravel;
  walls.somePass = snapshot.somePass;
  walls.moving.forEach(({ kinematic }, index) => {
    kinematic?.restore(snapshot.poses[index]);
  });

  balls.load(snapshot.balls);
  balls.passive.byId = new Map(snapshot.passive);
  for (let ball = 0; ball < balls.count; ball++)
    if (balls.mode[ball] === GONE) balls.gone.push(ball);
  engine.links.load(snapshot.links);
  engine.meter.load(snapshot.energy);
  grip.held = new Map(snapshot.held.map((held) => [held.id, held]));
  grip.isDue = snapshot.isGripDue;
  engine.agenda.loadAll(snapshot.agenda);
  engine.islands.load(snapshot.islands);
  engine.depenetration.load(snapshot.depenetration);
  engine.roster.makeRoom();
  engine.machines.load(snapshot.machines);
  loadPlay(engine, snapshot.play);
  engine.emitters.load(snapshot.emitters);
  engine.drains.set(snapshot.drains);
}
