import { expect, test } from 'vitest';
import { docFromScene, sceneFromDoc } from '../../src/scene/doc.ts';
import { formatScene } from '../../src/scene/format.ts';
import { parseScene } from '../../src/scene/parse.ts';
import { type Lab, labFor, withSetUp } from '../../src/store/lab.ts';
import { SHUTTLE } from '../replay/support.ts';

const TWO_WALLS = { ...SHUTTLE, walls: [...SHUTTLE.walls, { ...SHUTTLE.walls[0], id: 2 }] };

test.each<Partial<Lab>>([
  {
    tab: 'measure',
    plots: ['pressure', 'count'],
    walls: [1],
    region: { min: [0, 0], max: [1, 2] },
  },
  { tab: 'explain', overlays: ['lens', 'path'], ball: 0, rate: 0.25 },
  {
    tab: 'measure',
    plots: ['bars', 'table'],
    balls: [0],
    components: ['y'],
    columns: ['ay', 'heat'],
    interval: 0.25,
    zeroHeight: -2,
  },
  { tab: 'race', raceSeconds: 0.5 },
  { tab: 'explain' },
  { tab: 'explain', plots: ['speed'], raceSeconds: 2, overlays: ['path'], bounces: 12 },
  {
    tab: 'measure',
    plots: [],
    overlays: ['lens'],
    walls: [1, 2],
    ruler: [
      [0, 0],
      [3, 4],
    ],
  },
])('a saved scene opens with the panel as it was set up: $tab', (setUp) => {
  const text = formatScene(sceneFromDoc(withSetUp(TWO_WALLS, { ...labFor(), ...setUp })));
  expect(labFor(docFromScene(parseScene(text)).lesson)).toMatchObject(setUp);
});

test('a closed panel adds nothing to the file', () => {
  expect(withSetUp(SHUTTLE, { ...labFor(), rate: 2, overlays: ['velocities'] })).toBe(SHUTTLE);
});
