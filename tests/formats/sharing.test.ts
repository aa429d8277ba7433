import { parseXml } from '@rgrove/parse-xml';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeLink, encodeLink } from '../../src/formats/link.ts';
import { readFile } from '../../src/formats/read.ts';
import { sceneToSvg } from '../../src/formats/svg-export.ts';
import { checkScene } from '../../src/scene/check.ts';
import { parseScene } from '../../src/scene/parse.ts';
import { anyScene, mangled, refusal } from '../support/arbitrary-scene.ts';
import { cornersOf } from '../support/arc-chain.ts';
import { lowerLimit } from '../support/limits.ts';
import { seeded } from '../support/rounds.ts';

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
    fc.assert(property, seeded(50));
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
    fc.assert(property, seeded(50));
  });

  test('from a newer version, or that unpacks past the limit, is refused', () => {
    expect(refusal(() => decodeLink('#scene=2.AAAA'))).toContain('newer Carom');
    const huge = encodeLink({ ...SCENE, name: 'a'.repeat(100_000) });
    lowerLimit('fileBytes', 100_000);
    expect(refusal(() => decodeLink(huge))).toContain('64 MB');
  });
});

/** As Carom 0.1 wrote it, with an emitter and a drain. */
const RELEASED_PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" width="1040" height="790" viewBox="0 0 1040 790" style="background-color: #fbfbfd">
<g fill="none" stroke="#1f2937" stroke-linecap="round" stroke-linejoin="round">
<path d="M20,770 L1020,770 L1020,20 Z" stroke-width="2"/>
<path d="M337.537788,164.816127 A125,125 0 0 0 169.857048,195.190982 A125,125 0 0 0 188.294547,364.600312" stroke-width="2"/>
<g stroke-width="2"><circle cx="645" cy="645" r="12.5"/><path d="M645,657.5 L645,682.5 M651.958236,672.250662 L645,682.5 L638.041764,672.250662"/></g>
<circle cx="895" cy="645" r="37.5" stroke-width="2" stroke-dasharray="4"/>
</g>
<circle cx="770" cy="520" r="62.5" fill="#0072b2"/>
</svg>
`;

describe('an exported SVG', () => {
  const shapeOf = (value) =>
    JSON.parse(JSON.stringify(value), (_, part) =>
      typeof part === 'number' ? expect.closeTo(part, 11) : part,
    );
  const SCENE = parseScene(`{
    "walls": [
      { "points": [[-3, 1], [8, 1], [8, 6]], "closed": true, "thickness": 0.01 },
      { "points": [[0, 3], [2, 3], [4, 3], [4, 5]], "bulges": [1, -3, 0], "color": "#123456" },
      { "points": [[0, 0], [1, 1], [0, 2], [-1, 1]], "closed": true, "bulges": ${JSON.stringify(Array(4).fill(Math.SQRT2 - 1))} },
      { "arc": { "center": [2, 4], "radius": 1, "from": 1, "to": 6 }, "thickness": 0.3 },
      { "arc": { "center": [5, 4], "radius": 0.7 } },
      { "points": [[7, 7]] }
    ],
    "balls": [{ "position": [6, 2.1], "radius": 0.1, "color": "#ffffff" }],
    "links": [{ "type": "spring", "from": 0, "to": [6, 4] }],
    "emitters": [{ "position": [0, 8] }],
    "drains": [{ "position": [3, 8], "radius": 0.5 }]
  }`);

  test('opens again as the same walls and balls, at their size and place', () => {
    const { scene, notices } = readFile(sceneToSvg(SCENE, { background: '#fff' }));
    expect(scene.walls).toEqual(shapeOf(SCENE.walls));
    expect(scene.balls).toEqual(SCENE.balls);
    expect(notices[0]).toContain('machines');
  });

  test('keeps the joints of a fitted curve tangent', () => {
    const drawing =
      '<svg><path d="M0 0C90 99 9 99 70 0S99 9 140 70" fill="none" stroke="red"/></svg>';
    const { scene } = readFile(drawing);
    const { walls } = readFile(sceneToSvg(scene)).scene;
    expect(walls).toEqual(shapeOf(scene.walls));
    expect(cornersOf(walls[0])).toEqual([]);
  });

  test('from Carom 0.1 gives its walls and balls, at the width asked for', () => {
    const { scene } = readFile(RELEASED_PICTURE, '', { width: 8 });
    const near = (value: number) => expect.closeTo(value, 6);
    const arc = { center: [2, 4].map(near), radius: near(1), from: near(1), to: near(4) };
    expect(scene.walls).toMatchObject([{ closed: true, thickness: 0 }, { arc }]);
    expect(scene.balls).toMatchObject([{ position: [6, 2].map(near), radius: near(0.5) }]);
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
    fc.assert(property, seeded(50));
  });
});
