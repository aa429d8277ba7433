/* Named materials. A scene keeps only their numbers, so a name is recognised by those. */

import type { Fields } from '../scene/description/fields.ts';
import { controlOf } from './controls.ts';

/** Round figures, for a ball on a hard floor. Density is in kg/m³. */
export const MATERIALS = {
  steel: { restitution: 0.95, friction: 0.15, rollingResistance: 0.001, density: 7850 },
  rubber: { restitution: 0.8, friction: 0.9, rollingResistance: 0.02, density: 1100 },
  wood: { restitution: 0.5, friction: 0.4, rollingResistance: 0.005, density: 700 },
  ice: { restitution: 0.3, friction: 0.03, rollingResistance: 0.001, density: 917 },
  clay: { restitution: 0, friction: 0.8, rollingResistance: 0.2, density: 1800 },
  ideal: { restitution: 1, friction: 0, rollingResistance: 0, density: undefined },
};

export type MaterialName = keyof typeof MATERIALS;
export const MATERIAL_NAMES = Object.keys(MATERIALS) as MaterialName[];

const SURFACE = ['restitution', 'friction', 'rollingResistance'] as const;

/** `fields` are those of the object's kind, which need not have all of a surface's. */
export function isMadeOf(object: object, fields: Fields, name: MaterialName): boolean {
  return SURFACE.every(
    (key) => !(key in fields) || controlOf(fields, key).get(object) === MATERIALS[name][key],
  );
}

export function withSurfaceOf<T extends object>(object: T, fields: Fields, name: MaterialName): T {
  return SURFACE.filter((key) => key in fields).reduce(
    (made, key) => controlOf<T>(fields, key).set(made, MATERIALS[name][key]),
    object,
  );
}
