import { parseXml, XmlElement } from '@rgrove/parse-xml';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { putObjects } from '../../src/editor/objects.ts';
import { decodeLink, encodeLink } from '../../src/formats/link.ts';
import { sceneToSvg } from '../../src/formats/svg-export.ts';
import { checkScene } from '../../src/scene/check.ts';
import { placeLabel } from '../../src/scene/label.ts';
import { rounded, testEditor } from '../editor/harness.ts';
import { refusal, SEEDED } from '../support/arbitrary-scene.ts';

const BALL = { position: [0, 0], radius: 1 } as const;
const PICTURE = 'data:image/png;base64,AAAA';

test('a label and a picture come back from a link, and stay text and pixels in an SVG', () => {
  const label = '</text><b x="1">&amp; 🐢';
  const scene = checkScene({ balls: [{ ...BALL, label, picture: PICTURE }] });
  expect(decodeLink(encodeLink(scene))).toEqual(scene);
  const parts = parseXml(sceneToSvg(scene)).root!.children.filter((it) => it instanceof XmlElement);
  expect(parts.map(({ name }) => name)).toEqual(['g', 'clipPath', 'circle', 'image', 'text']);
  const [, , circle, image, text] = parts.map(({ attributes }) => attributes);
  expect(image.href).toBe(PICTURE);
  expect(+image.y + +image.height / 2).toBeCloseTo(+circle.cy, 9);
  expect(+image.width).toBeCloseTo(2 * +circle.r, 9);
  expect(+text.y).toBeGreaterThan(+text['font-size']);
  expect(parts[4].text).toBe(label);
});

test.each([
  [{ picture: 'ball.png' }, /^balls\[0\]\.picture: must be a PNG/],
  [{ picture: 'data:image/svg+xml;base64,AAAA' }, /^balls\[0\]\.picture: must be a PNG/],
  [{ picture: PICTURE + 'A'.repeat(50_000) }, /at most 50,000 characters/],
  [{ label: 'x'.repeat(101) }, /^balls\[0\]\.label: must be at most 100/],
])('a bad label or picture is named (%#)', (fields, message) => {
  expect(refusal(() => checkScene({ balls: [{ ...BALL, ...fields }] }))).toMatch(message);
});

test('letters on a ball stay inside its rim, and others stand clear of it and can be read', () => {
  const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
  const property = fc.property(between(0.1, 50), between(2, 2000), (aspect, radius) => {
    const { lineHeight, rise } = placeLabel(aspect, radius, false);
    if (rise === 0) return Math.hypot(aspect, 0.7) * (lineHeight / 2) < radius;
    return rise - lineHeight / 2 > radius && lineHeight >= 13 && aspect > 1;
  });
  fc.assert(property, SEEDED);
});

test('naming a ball leaves the run alone, and the name outlasts Start from here', async () => {
  const { editor, run, advance } = testEditor({ balls: [{ ...BALL, velocity: [1, 0] }] });
  advance(1);
  const named = { ...editor.doc.balls[0], label: 'Red', picture: PICTURE };
  editor.commit(putObjects(editor.doc, { balls: [named] }));
  expect(run.edits).toEqual([]);
  await editor.startFromHere();
  expect(rounded(editor.doc.balls[0])).toMatchObject({
    position: [1, 0],
    label: 'Red',
    picture: PICTURE,
  });
});

test('pictures that would make the file too large to open are refused', () => {
  const { editor, messages } = testEditor({ balls: Array(500).fill(BALL) });
  const picture = PICTURE + 'A'.repeat(48_000);
  const balls = editor.doc.balls.map((ball) => ({ ...ball, picture }));
  expect(editor.commit({ ...editor.doc, balls })).toBe(false);
  expect(messages()[0]).toContain('20,000,000 characters of pictures');
});
