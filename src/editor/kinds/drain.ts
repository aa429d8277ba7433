import type { DocDrain } from '../../scene/doc.ts';
import { machine } from './disc.ts';

export const drainHandling = machine<DocDrain>(({ radius }) => radius);
