import type { Plugin } from 'vite';

/** Pixi's entry registers these for every user: masks, video textures and sprite sheets. */
const REGISTRATIONS = /pixi\.js\/lib\/(rendering|spritesheet)\/init\.mjs$/;

/** Leaves out of the first view what the painter never asks of Pixi. */
export function leanPixi(): Plugin {
  return {
    name: 'carom-lean-pixi',
    apply: 'build',
    load: { filter: { id: REGISTRATIONS }, handler: () => '' },
  };
}
