/* The one door through which every scene comes in. It refuses, or returns a copy with defaults. */

import { norm, TAU } from '../geometry/vec.ts';
import {
  APPEARANCE,
  angle,
  appearance,
  friction,
  mass,
  radius,
  restitution,
  SURFACE,
} from './check-body.ts';
import { checkLesson } from './check-lesson.ts';
import { checkDrains, checkEmitters, checkRules } from './check-machines.ts';
import { checkLook, checkPitch, checkSound, checkVideo } from './check-show.ts';
import { SceneError } from './error.ts';
import {
  atMost,
  between,
  checkMagnitude,
  flag,
  ifGiven,
  isObject,
  listOf,
  mismatch,
  object,
  oneOf,
  optional,
  point,
  region,
  required,
  textUpTo,
  vectorUpTo,
  whole,
} from './fields.ts';
import { checkBallCount, checkSegmentCount, LIMITS, METHODS } from './limits.ts';
import type { Arc, Ball, Motion, Note, Oscillation, Scene, Wall } from './types.ts';
import { segmentCount } from './wall-shape.ts';

export type { BallInput, SceneInput, WallInput } from './input.ts';

const VERSION = 1;
const DEFAULT_NOTE_SIZE = 0.25;

const BALL = ['position', 'velocity', 'radius', 'mass', 'spin', ...SURFACE, 'pitch'];
const WALL = [
  'points',
  'bulges',
  'arc',
  'closed',
  'thickness',
  'motion',
  ...SURFACE,
  'rules',
  'pitch',
];
const ARC = ['center', 'radius', 'from', 'to'];
const MOTION = ['velocity', 'spin', 'pivot', 'oscillation'];
const OSCILLATION = ['amplitude', 'period', 'phase'];
const NOTE = ['position', 'text', 'size', ...APPEARANCE];
const SETTINGS = ['gravity', 'ballCollisions', 'method', 'substeps', 'seed'];
const OBJECTS = ['walls', 'balls', 'notes', 'emitters', 'drains'];
const STAGING = ['view', 'look', 'sound', 'video', 'lesson'];
const SCENE = ['format', 'version', 'name', ...SETTINGS, ...OBJECTS, ...STAGING];

const velocity = vectorUpTo(LIMITS.speed, 'm/s');
const ballSpin = between(-LIMITS.ballSpin, LIMITS.ballSpin, 'rad/s');
const wallSpin = between(-LIMITS.wallSpin, LIMITS.wallSpin, 'rad/s');
const thickness = between(0, LIMITS.thickness, 'm');
const period = between(LIMITS.minPeriod, LIMITS.maxPeriod, 's');
const points = listOf(point, (length) => {
  if (length === 0) throw new SceneError('needs at least one point');
  checkSegmentCount(length - 1);
});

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
    ...ifGiven(fields, 'pitch', checkPitch),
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
  if (isArc && fields.bulges !== undefined) throw new SceneError('is for "points"', 'bulges');
  const body = {
    thickness: optional(fields, 'thickness', thickness) ?? 0,
    restitution: optional(fields, 'restitution', restitution) ?? 1,
    friction: optional(fields, 'friction', friction) ?? 0,
    ...ifGiven(fields, 'motion', checkMotion),
    ...ifGiven(fields, 'rules', checkRules),
    ...appearance(fields),
    ...ifGiven(fields, 'pitch', checkPitch),
  };
  if (isArc) return { arc: required(fields, 'arc', checkArc), ...body };
  const line = { points: required(fields, 'points', points), closed };
  const segments = line.points.length > 1 ? segmentCount(line) : 0;
  const bulges = listOf(between(-LIMITS.bulge, LIMITS.bulge), (length) => {
    if (length === segments) return;
    throw new SceneError(`must have one number for each segment: ${segments}, not ${length}`);
  });
  return { ...line, ...ifGiven(fields, 'bulges', bulges), ...body };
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

const checkNotes = listOf(checkNote, atMost(LIMITS.notes, 'notes'));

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
  const scene: Scene = {
    format: 'carom',
    version: VERSION,
    ...ifGiven(fields, 'name', textUpTo(LIMITS.nameLength)),
    gravity: optional(fields, 'gravity', vectorUpTo(LIMITS.gravity, 'm/s²')) ?? [0, 0],
    ballCollisions: optional(fields, 'ballCollisions', flag) ?? true,
    ...ifGiven(fields, 'method', oneOf(METHODS)),
    ...ifGiven(fields, 'substeps', whole(1, LIMITS.substeps)),
    ...ifGiven(fields, 'seed', whole(0, LIMITS.seed)),
    walls: optional(fields, 'walls', checkWalls) ?? [],
    balls: optional(fields, 'balls', listOf(checkBall, checkBallCount)) ?? [],
    ...ifGiven(fields, 'notes', checkNotes),
    ...ifGiven(fields, 'emitters', checkEmitters),
    ...ifGiven(fields, 'drains', checkDrains),
    ...ifGiven(fields, 'view', region),
    ...ifGiven(fields, 'look', checkLook),
    ...ifGiven(fields, 'sound', checkSound),
    ...ifGiven(fields, 'video', checkVideo),
  };
  const { balls, walls } = scene;
  return {
    ...scene,
    ...ifGiven(fields, 'lesson', (lesson) => checkLesson(lesson, balls.length, walls.length)),
  };
}
