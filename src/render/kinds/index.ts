import type { KindName } from '../../scene/kinds/index.ts';
import type { Layer } from '../picture.ts';
import { ballLayer } from './ball.ts';
import { linkLayer } from './link.ts';
import { machineLayer } from './machine.ts';
import { noteLayer } from './note.ts';
import { wallLayer } from './wall.ts';

/** Makes the layer of each kind of object. They are stacked in this order, from the paper up. */
export const KIND_LAYERS: { readonly [Name in KindName]: () => Layer } = {
  notes: noteLayer,
  emitters: () => machineLayer('emitters'),
  drains: () => machineLayer('drains'),
  walls: wallLayer,
  links: linkLayer,
  balls: ballLayer,
};
