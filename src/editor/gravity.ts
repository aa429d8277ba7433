import type { Doc } from '../scene/doc.ts';
import { angleOf, length, polar } from './vectors.ts';

/** In m/s². */
export const PULLS = { none: 0, moon: 1.62, earth: 9.81 };
type Place = keyof typeof PULLS;

export const PLACES: Readonly<Record<Place, string>> = {
  none: 'None',
  moon: 'Moon',
  earth: 'Earth',
};

export function placeWith({ gravity }: Doc): Place | undefined {
  const places = Object.keys(PULLS) as Place[];
  return places.find((place) => Math.abs(PULLS[place] - length(gravity)) < 1e-9);
}

/** In the direction that gravity has, or else downward. */
export function withPull(doc: Doc, pull: number): Doc {
  const direction = length(doc.gravity) > 0 ? angleOf(doc.gravity) : -Math.PI / 2;
  return { ...doc, gravity: pull > 0 ? polar(pull, direction) : [0, 0] };
}
