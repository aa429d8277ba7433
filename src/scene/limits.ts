/** What a scene may hold, in SI units. Anything beyond is refused. */
export const LIMITS = {
  coordinate: 1e6,
  minRadius: 1e-4,
  maxRadius: 1e4,
  speed: 1e6,
  gravity: 1e4,
  wallSpin: 1e4,
  friction: 10,
  minMass: 1e-12,
  maxMass: 1e12,
  balls: 200_000,
  segments: 1_000_000,
  substeps: 1000,
  fileBytes: 64 * 1024 * 1024,
} as const;

export const DEFAULT_SUBSTEPS = 4;
