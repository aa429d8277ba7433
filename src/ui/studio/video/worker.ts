/* The thread that makes videos. It answers one request, and is ended by whoever asked. */

import { expose } from 'comlink';
import { loadKernelWhenNeeded } from '../../../worker/lazy-kernel.ts';
import { encode, findFormats } from './encode.ts';

const encoder = { encode, findFormats };

export type Encoder = typeof encoder;

loadKernelWhenNeeded();
expose(encoder);
