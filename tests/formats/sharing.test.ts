import { parseXml } from '@rgrove/parse-xml';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeLink, encodeLink } from '../../src/formats/link.ts';
import { readFile } from '../../src/formats/read.ts';
import { sceneToSvg } from '../../src/formats/svg-export.ts';
import { checkScene } from '../../src/scene/check.ts';
import { anyScene, mangled, refusal, SEEDED } from '../support/arbitrary-scene.ts';

describe('a link', () => {
  const SCENE = checkScene({
    name: 'Café',
    gravity: [0, -9.81],
    balls: [{ position: [1, 2], radius: 0.1 }],
  });
  const PINNED =
    '#scene=1.l9pBOS2MQQ6CMBRE7zLrL6GutFuO0bD4ajFNWmp-C8YQDuQ5vJgfwm5m3swsGLIkrrC4s-QEwuylhDzCGsLIySvqePh9FT2F51A_sK6l07W5mJ5w4xi7HGPYRgW2yuQJb03VuKOwyQWvXELdr52hsyLhR5iUtY1Z-_UP';

  test('of version 1 opens for ever', () => {
    expect(decodeLink(PINNED)).toEqual(SCENE);
  });

  test('carries every bit of a scene, in characters that need no escaping', () => {
    const property = fc.property(anyScene, (scene) => {
      const link = encodeLink(scene);
      expect(link).toMatch(/^#scene=1\.[\w-]+$/);
      expect(decodeLink(link)).toStrictEqual(scene);
    });
    fc.assert(property, SEEDED);
  });

  test('survives being wrapped, and the end of a sentence', () => {
    expect(decodeLink(`${PINNED.slice(0, 40)}%0D%0A${PINNED.slice(40)}).`)).toEqual(SCENE);
  });

  test('cut off anywhere says so', () => {
    for (let length = 0; length < PINNED.length; length++) {
      expect(refusal(() => decodeLink(PINNED.slice(0, length)))).toContain('cut off');
    }
  });

  test('that is mangled never opens as another scene', () => {
    const property = fc.property(mangled(PINNED), (link) => {
      if (!refusal(() => decodeLink(link))) expect(decodeLink(link)).toEqual(SCENE);
    });
    fc.assert(property, SEEDED);
  });

  test('from a newer version, or that unpacks past 64 MB, is refused', () => {
    expect(refusal(() => decodeLink('#scene=2.AAAA'))).toContain('newer Carom');
    const huge = encodeLink({ ...SCENE, name: 'a'.repeat(2 ** 26) });
    expect(refusal(() => decodeLink(huge))).toContain('64 MB');
  });
});

describe('an exported SVG', () => {
  test('opens again as the same shapes', () => {
    const points = [
      [0, 0],
      [8, 0],
      [8, 6],
    ];
    const walls = [
      { points, closed: true },
      { arc: { center: [2, 4], radius: 1, from: 1, to: 2.5 } },
    ];
    const scene = checkScene({ walls, balls: [{ position: [6, 2], radius: 0.5 }] });
    const back = readFile(sceneToSvg(scene, { background: '#fff' }), '', { width: 8 }).scene;
    const shapes = JSON.stringify(
      back.walls.map((wall) => wall.arc ?? wall.points),
      (_, value) => (typeof value === 'number' ? Number(value.toFixed(5)) : value),
    );
    expect(JSON.parse(shapes)).toEqual([points, walls[1].arc, { center: [6, 2], radius: 0.5 }]);
  });

  test('keeps names and notes as text', () => {
    const text = '</text><script>alert("&")</script>';
    const svg = sceneToSvg(checkScene({ name: text, notes: [{ position: [0, 0], text }] }));
    const elements = parseXml(svg).root!.children.filter((child) => child.name);
    expect(elements.map(({ name, text }) => [name, text.trim()])).toEqual([
      ['title', text],
      ['g', ''],
      ['text', text],
    ]);
  });

  test('shows machines, and keeps its walls visible on the scene’s own background', () => {
    const scene = checkScene({
      emitters: [{ position: [0, 0], radius: 1, direction: 0 }],
      drains: [{ position: [6, 0], radius: 1 }],
      look: { background: '#000' },
    });
    // From x = −3, the arrow's reach, to 7 in 1,000 pixels, inside a margin of 20.
    const svg = sceneToSvg(scene, { background: '#fff', wall: '#111' });
    expect(svg).toContain('<circle cx="320" cy="320" r="100"/><path d="M420,320 L620,320');
    expect(svg).toMatch(/<circle cx="920" cy="320" r="100".*dasharray/);
    expect(svg).toMatch(/background-color: #000000">\n<g fill="none" stroke="#dde2ec"/);
  });

  test('is well-formed for any scene', () => {
    const property = fc.property(anyScene, (scene) => {
      const svg = sceneToSvg(scene);
      expect(svg).not.toMatch(/NaN|Infinity/);
      expect(parseXml(svg).root?.name).toBe('svg');
    });
    fc.assert(property, SEEDED);
  });
});
