/* The fields that balls, walls, notes and machines have in common. */

import { between, color, type Fields, flag, ifGiven } from './fields.ts';
import { LIMITS } from './limits.ts';
import type { Appearance } from './types.ts';

export const APPEARANCE = ['color', 'locked'];
export const SURFACE = ['restitution', 'friction', ...APPEARANCE];

export const radius = between(LIMITS.minRadius, LIMITS.maxRadius, 'm');
export const mass = between(LIMITS.minMass, LIMITS.maxMass, 'kg');
export const restitution = between(0, 1);
export const friction = between(0, LIMITS.friction);
export const angle = between(-LIMITS.angle, LIMITS.angle, 'rad');

export function appearance(fields: Fields): Appearance | undefined {
  if (fields.color === undefined && fields.locked === undefined) return undefined;
  return { ...ifGiven(fields, 'color', color), ...ifGiven(fields, 'locked', flag) };
}
