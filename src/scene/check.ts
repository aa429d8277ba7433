/* The one door through which every scene comes in. It refuses, or returns a copy with defaults. */

import { norm, TAU } from '../geometry/vec.ts';
import { grouped, SceneError } from './error.ts';
import {
  between,
  checkMagnitude,
  color,
  type Fields,
  flag,
  ifGiven,
  isObject,
  listOf,
  mismatch,
  object,
  oneOf,
  optional,
  point,
  required,
  textUpTo,
  vectorUpTo,
} from './fields.ts';
import { checkBallCount, checkSegmentCount, LIMITS } from './limits.ts';
import type { Appearance, Arc, Ball, Motion, Note, Oscillation, Scene, Wall } from './types.ts';
import { segmentCount } from './wall-shape.ts';

export type { BallInput, SceneInput, WallInput } from './input.ts';

export const METHODS = ['swept', 'substeps', 'discrete'] as const;
const VERSION = 1;
const DEFAULT_NOTE_SIZE = 0.25;

const APPEARANCE = ['color', 'locked'];
const SURFACE = ['restitution', 'friction', ...APPEARANCE];
const BALL = ['position', 'velocity', 'radius', 'mass', 'spin', ...SURFACE];
const WALL = ['points', 'arc', 'closed', 'thickness', 'motion', ...SURFACE];
const ARC = ['center', 'radius', 'from', 'to'];
const MOTION = ['velocity', 'spin', 'pivot', 'oscillation'];
const OSCILLATION = ['amplitude', 'period', 'phase'];
const NOTE = ['position', 'text', 'size', ...APPEARANCE];
const SETTINGS = ['gravity', 'ballCollisions', 'method', 'substeps'];
const SCENE = ['format', 'version', 'name', ...SETTINGS, 'walls', 'balls', 'notes'];

const radius = between(LIMITS.minRadius, LIMITS.maxRadius, 'm');
const mass = between(LIMITS.minMass, LIMITS.maxMass, 'kg');
const velocity = vectorUpTo(LIMITS.speed, 'm/s');
const ballSpin = between(-LIMITS.ballSpin, LIMITS.ballSpin, 'rad/s');
const wallSpin = between(-LIMITS.wallSpin, LIMITS.wallSpin, 'rad/s');
const restitution = between(0, 1);
const friction = between(0, LIMITS.friction);
const thickness = between(0, LIMITS.thickness, 'm');
const angle = between(-LIMITS.angle, LIMITS.angle, 'rad');
const period = between(LIMITS.minPeriod, LIMITS.maxPeriod, 's');
const points = listOf(point, (length) => {
  if (length === 0) throw new SceneError('needs at least one point');
  checkSegmentCount(length - 1);
});

function appearance(fields: Fields): Appearance | undefined {
  if (fields.color === undefined && fields.locked === undefined) return undefined;
  return { ...ifGiven(fields, 'color', color), ...ifGiven(fields, 'locked', flag) };
}

export function checkBall(value: unknown): Ball {
  const fields = object(value, BALL);
  return {
    position: required(fields, 'position', point),
    velocity: optional(fields, 'velocity', velocity) ?? [0, 0],
    radius: required(fields, 'radius', radius),
    mass: optional(fields, 'mass', mass) ?? 1,
    spin: optional(fields, 'spin', ballSpin) ?? 0,
    restitution: optional(fields, 'restitution', restitution) ?? 1,
    friction: optional(fields, 'friction', friction) ?? 0,
    ...appearance(fields),
  };
}

function checkArc(value: unknown): Arc {
  const fields = object(value, ARC);
  const circle = {
    center: required(fields, 'center', point),
    radius: required(fields, 'radius', radius),
  };
  if (fields.from === undefined && fields.to === undefined) return circle;
  return { ...circle, from: required(fields, 'from', angle), to: required(fields, 'to', angle) };
}

function checkOscillation(value: unknown): Oscillation {
  const fields = object(value, OSCILLATION);
  const oscillation = {
    amplitude: required(fields, 'amplitude', point),
    period: required(fields, 'period', period),
    phase: optional(fields, 'phase', angle) ?? 0,
  };
  const topSpeed = (TAU * norm(...oscillation.amplitude)) / oscillation.period;
  checkMagnitude('its top speed', topSpeed, LIMITS.speed, 'm/s');
  return oscillation;
}

function checkMotion(value: unknown): Motion {
  const fields = object(value, MOTION);
  return {
    velocity: optional(fields, 'velocity', velocity) ?? [0, 0],
    spin: optional(fields, 'spin', wallSpin) ?? 0,
    ...ifGiven(fields, 'pivot', point),
    ...ifGiven(fields, 'oscillation', checkOscillation),
  };
}

export function checkWall(value: unknown): Wall {
  const fields = object(value, WALL);
  const isArc = fields.arc !== undefined;
  if (isArc === (fields.points !== undefined)) {
    throw new SceneError(`needs either "points" or "arc"${isArc ? ', not both' : ''}`);
  }
  const closed = optional(fields, 'closed', flag) ?? false;
  if (isArc && closed) {
    throw new SceneError('is for "points"; an arc without "from" and "to" is a circle', 'closed');
  }
  const body = {
    thickness: optional(fields, 'thickness', thickness) ?? 0,
    restitution: optional(fields, 'restitution', restitution) ?? 1,
    friction: optional(fields, 'friction', friction) ?? 0,
    ...ifGiven(fields, 'motion', checkMotion),
    ...appearance(fields),
  };
  return isArc
    ? { arc: required(fields, 'arc', checkArc), ...body }
    : { points: required(fields, 'points', points), closed, ...body };
}

export function checkNote(value: unknown): Note {
  const fields = object(value, NOTE);
  const size = between(LIMITS.minNoteSize, LIMITS.maxNoteSize, 'm');
  return {
    position: required(fields, 'position', point),
    text: required(fields, 'text', textUpTo(LIMITS.noteLength)),
    size: optional(fields, 'size', size) ?? DEFAULT_NOTE_SIZE,
    ...appearance(fields),
  };
}

function checkWalls(value: unknown): Wall[] {
  let segments = 0;
  const counted = (item: unknown): Wall => {
    const wall = checkWall(item);
    segments += 'arc' in wall ? 1 : segmentCount(wall);
    checkSegmentCount(segments);
    return wall;
  };
  return listOf(counted, checkSegmentCount)(value);
}

const checkNotes = listOf(checkNote, (length) => {
  if (length <= LIMITS.notes) return;
  throw new SceneError(`more than the limit of ${grouped(LIMITS.notes)} notes`);
});

function checkSubsteps(value: unknown): number {
  const substeps = between(1, LIMITS.substeps)(value);
  if (!Number.isInteger(substeps)) throw mismatch('a whole number', value);
  return substeps;
}

function checkVersion(value: unknown): void {
  if (value === VERSION) return;
  if (typeof value !== 'number' || !Number.isInteger(value) || value < VERSION) {
    throw mismatch(String(VERSION), value);
  }
  throw new SceneError(
    `this scene is from a newer Carom (version ${value}; this one reads ${VERSION}). Update to open it`,
  );
}

export function checkScene(value: unknown): Scene {
  if (!isObject(value)) throw new SceneError(`a scene ${mismatch('an object', value).problem}`);
  // These come first: another program's fields, or a newer version's, are not slips to correct.
  optional(value, 'format', oneOf(['carom']));
  optional(value, 'version', checkVersion);
  const fields = object(value, SCENE);
  return {
    format: 'carom',
    version: VERSION,
    ...ifGiven(fields, 'name', textUpTo(LIMITS.nameLength)),
    gravity: optional(fields, 'gravity', vectorUpTo(LIMITS.gravity, 'm/s²')) ?? [0, 0],
    ballCollisions: optional(fields, 'ballCollisions', flag) ?? true,
    ...ifGiven(fields, 'method', oneOf(METHODS)),
    ...ifGiven(fields, 'substeps', checkSubsteps),
    walls: optional(fields, 'walls', checkWalls) ?? [],
    balls: optional(fields, 'balls', listOf(checkBall, checkBallCount)) ?? [],
    ...ifGiven(fields, 'notes', checkNotes),
  };
}
