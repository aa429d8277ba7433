/* Pixi's renderer imports every feature, so a bundler can drop none. This hollows out those that
   the painter never asks for. e2e/renderer.spec.ts draws with what is left. */

import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** Modules of `pixi.js/lib`, by the end of their path. */
const UNUSED = {
  'registrations for masks, video and sprite sheets': ['rendering/init', 'spritesheet/init'],
  'masks and filters': [
    'AlphaMaskPipe',
    'StencilMaskPipe',
    'GlStencilSystem',
    'GlBackBufferSystem',
  ],
  'drawing into textures': ['ExtractSystem', 'GenerateTextureSystem', 'TexturePool', 'CanvasPool'],
  'other sorts of texture': [
    'glUploadCompressedTextureResource',
    'glUploadCubeTextureResource',
    'glUploadVideoResource',
    'groupD8',
  ],
  'graphics and particles': [
    'GlGraphicsAdaptor',
    'ParticleBuffer',
    'generateParticleUpdatePolyfill',
  ],
  'WebGPU and uniform buffers': [
    'GpuProgram',
    'GpuUboSystem',
    'GlUboSystem',
    'UboSystem',
    'generateUboSyncPolyfill',
  ],
  'what `unsafe-eval` replaces': ['GenerateShaderSyncCode', 'generateUniformsSync'],
  'searching and measuring the stage': [
    'findMixin',
    'measureMixin',
    'getFastGlobalBoundsMixin',
    'toLocalGlobalMixin',
  ],
  'housekeeping and loading': ['SchedulerSystem', 'Ticker', 'textureFrom'],
  'the greeting and old names': [
    'deprecation',
    'HelloSystem',
    'TextureGCSystem',
    'RenderableGCSystem',
  ],
};

const MODULES = Object.values(UNUSED).flat();
const PATTERN = new RegExp(`/pixi\\.js/lib/(?:.*/)?(${MODULES.join('|')})\\.mjs$`);

/** It registers as an extension of no type, and ignores the calls that are made in any case. */
const HOLLOW = `function hollow() {}
hollow.extension = { type: [] };
hollow.system = hollow;
hollow.from = hollow.setScreenSize = hollow.removeScreen = hollow.stop = hollow;`;

function hollowed(path: string): string {
  const names = /^export \{ (.*) \};$/m.exec(readFileSync(path, 'utf8'))?.[1].split(', ') ?? [];
  const body = path.endsWith('Mixin.mjs') ? 'const hollow = {};' : HOLLOW;
  return `${body}\nexport { ${names.map((name) => `hollow as ${name}`).join()} };`;
}

/** The painter gives colours as numbers, and its shaders need no twins for WebGPU. */
function trimmed(code: string): string {
  return code
    .replace(/^(import .*'colord.*|extend\(.*)$/gm, '')
    .replace(/^function compileHighShaderGpuProgram.*$/m, '$& return;');
}

export function leanPixi(): Plugin {
  return {
    name: 'carom-lean-pixi',
    apply: 'build',
    load: { filter: { id: PATTERN }, handler: hollowed },
    transform: {
      filter: { id: /\/pixi\.js\/lib\/.*\/(Color|compileHighShaderToProgram)\.mjs$/ },
      handler: trimmed,
    },
  };
}
