import { expect, test } from 'vitest';
import { decodeLink } from '../../src/formats/link.ts';
import { parseScene, type Scene, World } from '../../src/index.ts';
import { formatScene } from '../../src/scene/format.ts';
import { near } from '../support/near.ts';
import { fixtureText, recorded } from './fixtures.ts';

const scenes: Record<string, { saved: string; scene: Scene }> = recorded('scenes');

test.each(Object.entries(scenes))('%s opens whole and is saved as before', (name, released) => {
  const scene = parseScene(fixtureText(`inputs/${name}`));
  expect(scene).toEqual(released.scene);
  expect(parseScene(released.saved)).toEqual(released.scene);
  expect(formatScene(scene)).toBe(released.saved);

  const world = new World(scene);
  expect(world.toScene()).toMatchObject(near(released.scene, 9) as Scene);
  world.advance(1);
  expect(parseScene(JSON.stringify(world.toScene()))).toEqual(world.toScene());
});

test.each(['link', 'embed'])('the released %s holds its whole scene', (kind) => {
  const [fragment] = /#scene=[^"]+/.exec(recorded('page')[kind])!;
  expect(decodeLink(fragment)).toEqual(scenes['every-field.json'].scene);
});
