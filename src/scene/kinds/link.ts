import { distance, type Vec2 } from '../../geometry/vec.ts';
import { ASSUMED } from '../assumptions.ts';
import { APPEARANCE, point } from '../common.ts';
import { record, refined } from '../description/compounds.ts';
import { figure } from '../description/faults.ts';
import { assumed, type Checked, optional, required, type Written } from '../description/fields.ts';
import { between, oneOf, reference, referenceOr } from '../description/values.ts';
import { SceneError } from '../error.ts';
import { LIMITS } from '../limits.ts';
import { type Kind, kind } from './kind.ts';

const LINK_TYPES = ['rod', 'string', 'spring'] as const;

export const LINK_FIELDS = {
  type: required(oneOf(LINK_TYPES), {
    about: "A rod keeps its length, a string is at most that long, a spring obeys Hooke's law.",
  }),
  from: required(reference('balls'), { about: 'A place in "balls", counted from 0.' }),
  to: required(referenceOr('balls', point), { about: 'Another ball, or a fixed point.' }),
  // Enough for the two points that lie farthest apart.
  length: optional(between(0, 3 * LIMITS.coordinate, 'm'), {
    about: 'Without it, the distance at the start.',
  }),
  stiffness: assumed(between(0, 1e9, 'N/m'), ASSUMED.stiffness, { about: 'Of a spring.' }),
  damping: assumed(between(0, 1e9, 'N s/m'), 0, { about: 'Of a spring.' }),
  restitution: assumed(between(0, 1), 0, { about: 'Of a string that snaps taut.' }),
  ...APPEARANCE,
};

/** Joins a ball's centre to another's, or to a fixed point. It has no mass and hits nothing. */
export interface Link extends Checked<typeof LINK_FIELDS> {}
/** A link as people write it. Its balls are places in a scene, and ids in `World.addLink`. */
export interface LinkInput extends Written<typeof LINK_FIELDS> {}

/** Without a length, a rod or a string would have no direction to pull in. */
function checkLength({ type }: Link, length: number, origin = ''): void {
  if (type === 'spring' || length >= LIMITS.minLinkLength) return;
  const least = `${figure(LIMITS.minLinkLength)} m`;
  const problem = `a ${type} must be at least ${least} long, not ${figure(length)}${origin}`;
  throw new SceneError(problem, 'length');
}

function checkEnds(link: Link): Link {
  if (link.from === link.to) throw new SceneError('a link cannot join a ball to itself', 'to');
  if (link.length !== undefined) checkLength(link, link.length);
  return link;
}

/** Where its two ends are. `placeOf` gives a ball's position. */
export function endsOf({ from, to }: Link, placeOf: (ball: number) => Vec2): [Vec2, Vec2] {
  return [placeOf(from), typeof to === 'number' ? placeOf(to) : to];
}

/** Its own, or else the distance between its ends. Throws a `SceneError` if that will not do. */
export function lengthOf(link: Link, placeOf: (ball: number) => Vec2): number {
  if (link.length !== undefined) return link.length;
  const length = distance(...endsOf(link, placeOf));
  checkLength(link, length, ', which is the distance between its ends');
  return length;
}

/** Throws a `SceneError` for a spring that rings too fast to be played. `massOf` gives a ball's. */
export function checkStiffness(link: Link, massOf: (ball: number) => number): void {
  const { type, from, to, stiffness = LINK_FIELDS.stiffness.default } = link;
  if (type !== 'spring') return;
  const inverseMass = 1 / massOf(from) + (typeof to === 'number' ? 1 / massOf(to) : 0);
  const most = LIMITS.springRate / inverseMass;
  if (stiffness <= most * (1 + Number.EPSILON)) return;
  const limit = `k (1/m₁ + 1/m₂) may be at most ${figure(LIMITS.springRate)} /s²`;
  const shown = figure(Number(most.toPrecision(6)));
  const problem = `too stiff for the mass on it: ${limit}, so k at most ${shown} N/m, not ${figure(stiffness)}`;
  throw new SceneError(problem, 'stiffness');
}

export const LINK: Kind<'link', Link, LinkInput> = kind(
  'link',
  refined(record(LINK_FIELDS), checkEnds),
  LIMITS.links,
);
