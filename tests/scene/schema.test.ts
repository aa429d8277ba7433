import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sceneSchema } from '../../scripts/scene-schema.ts';
import { checkScene } from '../../src/scene/check.ts';
import { formatScene, formatTerseScene } from '../../src/scene/format.ts';
import { parseScene } from '../../src/scene/parse.ts';
import { anyScene, refusal } from '../support/arbitrary-scene.ts';
import { builtPackage } from '../support/build-library.ts';
import { ROOT } from '../support/files.ts';
import { seeded } from '../support/rounds.ts';

const schema = JSON.parse(sceneSchema());
const validate = new Ajv({ strictTypes: false }).compile(schema);
const complaint = (scene: unknown) => (validate(scene) ? null : validate.errors);

const FULL = {
  $schema: './scene.schema.json',
  name: 'All',
  gravity: [0, -9.81],
  method: 'substeps',
  substeps: 2,
  walls: [
    {
      points: [
        [0, 0],
        [1, 0],
      ],
      bulges: [0.5],
      rules: [{ action: 'break', after: 2 }],
      pitch: 'Bb3',
    },
    { arc: { center: [0, 0], radius: 1, from: 0, to: 1 }, closed: false, motion: { spin: 1 } },
  ],
  balls: [
    {
      position: [0, 0],
      radius: 0.1,
      velocity: [1, 1],
      color: '#F0a',
      locked: true,
      label: 'A',
      picture: 'data:image/png;base64,AAAA',
    },
  ],
  notes: [{ position: [0, 0], text: 'Hi' }],
  emitters: [{ position: [0, 0], cap: 5, spread: 1 }],
  drains: [{ position: [0, 0], radius: 1 }],
  air: { density: 1.2 },
  tableFriction: 1,
  links: [{ type: 'spring', from: 0, to: [1, 1], length: 1, stiffness: 40 }],
  look: { glow: 1, impacts: 'flash' },
  follow: { target: 'leader', heading: 'up', axes: 'y', smoothing: 2 },
  video: { fps: 30, start: 1, rate: 0.5 },
  lesson: {
    plots: ['energy'],
    predictions: [{ label: '', measure: { kind: 'meanSpeed', from: 0 }, value: 1 }],
  },
};

test('a scene may name its schema, which changes nothing', () => {
  const { $schema: _, ...plain } = FULL;
  expect(parseScene(JSON.stringify(FULL))).toStrictEqual(checkScene(plain));
});

test('the schema accepts whatever Carom saves, and every example', () => {
  const property = fc.property(anyScene, (scene) => {
    expect(complaint(JSON.parse(formatScene(scene)))).toBeNull();
    expect(complaint(JSON.parse(formatTerseScene(scene)))).toBeNull();
  });
  fc.assert(property, seeded(40));
  const folder = join(ROOT, 'public/examples');
  for (const name of readdirSync(folder).filter((file) => /(?<!index)\.json$/.test(file))) {
    expect(complaint(JSON.parse(readFileSync(join(folder, name), 'utf8'))), name).toBeNull();
  }
});

test('the schema and Carom agree on a scene with any one value spoilt', () => {
  const scene = structuredClone(FULL);
  const disputes: string[] = [];
  function spoil(holder: object, place: string) {
    for (const key of [...Object.keys(holder), ...(Array.isArray(holder) ? [] : ['stray'])]) {
      const was = holder[key];
      for (const value of [undefined, null, 'x', -1, 1.5, 1e31, true, [], {}, [1, 2, 3]]) {
        holder[key] = value;
        const written = JSON.parse(JSON.stringify(scene));
        const isRefused = refusal(() => checkScene(written)) !== undefined;
        if (isRefused === validate(written))
          disputes.push(`${place}.${key} = ${JSON.stringify(value)}`);
      }
      holder[key] = was;
      if (typeof was === 'object') spoil(was, `${place}.${key}`);
    }
  }
  spoil(scene, 'scene');
  // JSON Schema cannot compare the lengths of two lists, nor count the balls for a link.
  expect(disputes).toEqual([
    'scene.walls.0.bulges = []',
    'scene.walls.0.bulges = [1,2,3]',
    'scene.balls = undefined',
    'scene.balls = []',
    'scene.links.0.from = 1e+31',
    'scene.links.0.to = 1e+31',
  ]);
});

test('editors are told units and defaults', () => {
  expect(schema.properties.balls.items.properties.mass).toEqual({
    type: 'number',
    minimum: 1e-12,
    maximum: 1e12,
    default: 1,
    description: 'Unit: kg.',
  });
});

test('the package has the schema, and its library and types need no other package', async () => {
  const lib = join(await builtPackage(), 'dist/lib');
  expect(JSON.parse(readFileSync(join(lib, 'scene.schema.json'), 'utf8'))).toEqual(schema);
  const types = readdirSync(join(lib, 'scene'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.d.ts'))
    .map((file) => join('scene', file));
  for (const file of ['index.js', ...types]) {
    expect(readFileSync(join(lib, file), 'utf8'), file).not.toMatch(
      /(^import .* from |import\()['"][^.]/m,
    );
  }
}, 180_000);
