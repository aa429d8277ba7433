import { grouped, SceneError } from './error.ts';

/** The limits that several parts of Carom share, in SI units. The others stand with their fields. */
export const LIMITS = {
  coordinate: 1e6,
  minRadius: 1e-4,
  maxRadius: 1e4,
  speed: 1e6,
  friction: 10,
  minMass: 1e-12,
  maxMass: 1e12,
  balls: 200_000,
  segments: 1_000_000,
  links: 100_000,
  /** Of a rod or a string. */
  minLinkLength: 1e-6,
  /** A spring's k (1/m₁ + 1/m₂), in 1/s²: the square of the angular frequency that it rings at. */
  springRate: 1e10,
  /** An arc that lacks a quarter of a degree to be a circle. */
  bulge: 1000,
  substeps: 1000,
  angle: 1e6,
  seconds: 1e9,
  /** Of each kind. */
  machines: 1000,
  nameLength: 1000,
  noteLength: 10_000,
  minNoteSize: 1e-6,
  maxNoteSize: 1e6,
  /** Of hits, or of the balls that an emitter sends. */
  count: 1e9,
  raceSeconds: 60,
  fileBytes: 64 * 1024 * 1024,
} as const;

export const METHODS = ['swept', 'substeps', 'discrete'] as const;
export const DEFAULT_SUBSTEPS = 4;

export function checkFileSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes) throw new SceneError('larger than the limit of 64 MB');
}

export function checkBallCount(count: number, place = ''): void {
  if (count > LIMITS.balls) {
    throw new SceneError(`more than the limit of ${grouped(LIMITS.balls)} balls`, place);
  }
}

export function checkSegmentCount(count: number, place = ''): void {
  if (count > LIMITS.segments) {
    throw new SceneError(`more than the limit of ${grouped(LIMITS.segments)} wall segments`, place);
  }
}
