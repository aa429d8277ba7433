import { expect, test } from 'vitest';
import { docFromScene, sceneFromDoc } from '../../src/scene/doc.ts';
import { formatScene } from '../../src/scene/format.ts';
import { parseScene } from '../../src/scene/parse.ts';
import { type Lab, labFor, withSetUp } from '../../src/store/lab.ts';
import { SHUTTLE } from '../replay/support.ts';

test.each<Partial<Lab>>([
  {
    tab: 'measure',
    plots: ['pressure', 'count'],
    walls: [1],
    region: { min: [0, 0], max: [1, 2] },
  },
  { tab: 'explain', overlays: ['lens', 'path'], ball: 0, rate: 0.25 },
  { tab: 'race', raceSeconds: 0.5 },
])('a saved scene opens with the panel as it was set up: $tab', (setUp) => {
  const text = formatScene(sceneFromDoc(withSetUp(SHUTTLE, { ...labFor(), ...setUp })));
  expect(labFor(docFromScene(parseScene(text)).lesson)).toMatchObject(setUp);
});

test('a closed panel, or a stop at a collision, adds nothing to the file', () => {
  expect(withSetUp(SHUTTLE, { ...labFor(), rate: 2, overlays: ['velocities'] })).toBe(SHUTTLE);
  expect(withSetUp(SHUTTLE, { ...labFor(), tab: 'explain', ball: 0 })).toBe(SHUTTLE);
});
