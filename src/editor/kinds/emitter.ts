import type { DocEmitter } from '../../scene/doc.ts';
import { bodyRadius } from '../machines.ts';
import { transformAngle } from '../transform.ts';
import { machine } from './disc.ts';
import type { Handling } from './handling.ts';

const round = machine<DocEmitter>(bodyRadius);

export const emitterHandling: Handling<DocEmitter> = {
  ...round,
  transform: (emitter, transform) => ({
    ...round.transform(emitter, transform),
    direction: transformAngle(emitter.direction, transform),
  }),
};
