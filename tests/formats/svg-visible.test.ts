import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readFile } from '../../src/formats/read.ts';
import { refusal } from '../support/arbitrary-scene.ts';
import { cornersOf, pointsAlong, strayOf } from '../support/arc-chain.ts';
import { seeded } from '../support/rounds.ts';
import { asChain, drawn, read, rounded, toFile, wallsOf } from './drawings.ts';

const page = (body: string, size = 'viewBox="0 0 100 100"') => `<svg ${size}>${body}</svg>`;
const line = (d: string, more = '') => `<path d="${d}" fill="none" stroke="#000" ${more}/>`;
const pointsOn = (text: string, width: number) =>
  readFile(text, '', { width })
    .scene.walls.map((wall) => wall.points.map(rounded).join(' ') + (wall.closed ? ' z' : ''))
    .join(' | ');
const VEE = line('M30 30L50 60L70 30');
const WHOLE = 'width="100" height="100"';

describe('a background', () => {
  test.each([
    `<rect ${WHOLE} fill="#fff"/>`,
    '<linearGradient id="sky"><stop/></linearGradient><rect width="100%" height="100%" style="fill:url(#sky)"/>',
    `<style>:root{--edge:none}</style><rect ${WHOLE} style="fill:var(--paper,#eee);stroke:var(--edge,red)"/>`,
    `<rect ${WHOLE} rx="25" fill="red"/>`,
    '<rect x="-500" y="-500" width="2000" height="2000" fill="red"/>',
    '<path d="M0 100L100 100L100 0L0 0z" style="fill:white;stroke:#FFF"/>',
    '<polygon points="0,0 1,0 1,1 0,1" transform="scale(99.6)" fill="red"/>',
    '<circle cx="50" cy="50" r="90" fill="red"/>',
    `<rect ${WHOLE} rx="8" fill="red"/>`,
    `<defs><rect id="a" ${WHOLE}/></defs><use href="#a" fill="red"/><use href="#a" fill="blue"/>`,
    `<clipPath id="a"><rect ${WHOLE}/></clipPath><rect ${WHOLE} fill="red" clip-path="url(#a)"/>`,
  ])('%s is left out, and does not set the scale', (background) => {
    const text = page(background + VEE);
    expect(pointsOn(text, 4)).toBe('0,3 2,0 4,3');
    expect(readFile(text).notices).toEqual([expect.stringContaining('background was left out')]);
  });

  test.each([
    ['viewBox="-8 -8 116 116"', '<rect width="100%" height="100%" fill="#eee"/>'],
    ['width="100%" height="100%"', '<rect width="800" height="600" fill="#eee"/>'],
    ['viewBox="0 0 400 100"', '<rect width="400" height="100" rx="25" fill="#eee"/>'],
  ])('of <svg %s> is left out', (size, background) => {
    expect(pointsOn(page(background + VEE, size), 4)).toBe('0,3 2,0 4,3');
  });

  test.each([
    [`<rect ${WHOLE} rx="35" fill="red"/>`, 2],
    [`<rect ${WHOLE} fill="#fff" stroke="#000"/>`, 2],
    ['<rect x="-.4" y="-.4" width="100.8" height="100.8" fill="none" stroke="#000"/>', 2],
    ['<path d="M0 0H100V100H0zM9 9H91V91H9z" fill-rule="evenodd"/>', 3],
    ['<circle cx="50" cy="50" r="50.01" fill="red"/>', 2],
    ['<rect y="20" width="100" height="80" fill="red"/>', 2],
  ])('%s is a part of the drawing', (frame, count) => {
    const { scene, notices } = readFile(page(frame + VEE));
    expect([scene.walls.length, notices]).toEqual([count, []]);
  });

  test('hides shapes of its own colour, unless they lie on another', () => {
    const white = (x: number) => `<rect x="${x}" y="40" width="9" height="9" fill="#fff"/>`;
    const text = page(`<rect ${WHOLE} fill="white"/>${white(5)}${VEE}${white(40)}`);
    expect(pointsOn(text, 40)).toBe('0,30 20,0 40,30 | 10,20 19,20 19,11 10,11 z');
  });

  test('alone is no drawing', () => {
    expect(refusal(() => readFile(page(`<rect ${WHOLE}/>`)))).toContain('give it an outline');
  });
});

test.each([
  ['stroke="url(#lost)"', ''],
  ['stroke="url(#lost) red"', '0,0 5,0'],
  ['style="stroke:var(--unset)"', ''],
  ['style="--a:var(--a);stroke:var(--a)"', ''],
  ['style="--a:var(--b,red);stroke:var(--a)"', '0,0 5,0'],
])('a line with %s shows as %j', (paint, points) => {
  expect(drawn(`<path d="M0 0H5" ${paint}/>`)).toBe(points);
});

describe('the edge of the page', () => {
  const ACROSS = line('M-100 0L50 75L200 0');

  test.each([
    ['viewBox="0 0 100 100"', '0,25 50,0 100,25'],
    [WHOLE, '0,25 50,0 100,25'],
    ['width="10cm" viewBox="0 0 100 100"', '0,25 50,0 100,25'],
    ['width="200" height="100" viewBox="0 0 100 100"', '0,25 50,0 100,25'],
    [
      'width="100" height="10" viewBox="0 0 100 70" preserveAspectRatio="xMinYMax slice"',
      '0,16.666667 33.333333,0 | 66.666667,0 100,16.666667',
    ],
  ])('of <svg %s> cuts a line', (size, points) => {
    expect(pointsOn(page(ACROSS, size), 100)).toBe(points);
  });

  test('closes a fill that runs over it', () => {
    const hill = '<path d="M-50 150L50 50L150 150z"/><rect x="100" width="50" height="50"/>';
    expect(pointsOn(page(hill), 100)).toBe('0,0 50,50 100,0 z');
  });

  test('keeps a floor whose upper half shows, and a valley that just dips below it', () => {
    expect(pointsOn(page(line('M-50 100.3H150') + VEE), 100)).toMatch(/^0,0 100,0 \|/);
    const { walls } = readFile(page(line('M0 0Q50 200.6 100 0'))).scene;
    expect(walls.map(cornersOf)).toEqual([[]]);
  });

  test('cuts a hairline on a page of one unit', () => {
    const hairline = line('M-.2 0L.5 .7L1.2 0', 'vector-effect="non-scaling-stroke"');
    expect(pointsOn(page(hairline, 'viewBox="0 0 1 1"'), 10)).toBe('0,5 5,0 10,5');
  });

  test('that hides everything is named as the cause', () => {
    expect(refusal(() => readFile(page(line('M200 0V9'))))).toContain("the page's edge hides");
  });
});

describe('a clip', () => {
  const BOX = '<rect x="-10" y="-10" width="20" height="20"/>';
  const clip = (shapes: string, more = '') => `<clipPath id="c" ${more}>${shapes}</clipPath>`;
  const ON = 'clip-path="url(#c)"';
  const LEVEL = line('M-40 0H40', ON);

  test.each([
    [clip(BOX) + LEVEL, '-10,0 10,0'],
    [`${clip(BOX)}<g ${ON} transform="translate(5)">${line('M-40 0H40')}</g>`, '-5,0 15,0'],
    [clip(BOX, 'transform="scale(2)"') + LEVEL, '-20,0 20,0'],
    [
      `<defs>${BOX.replace('x=', 'id="b" x=')}</defs>${clip('<use href="#b" x="1"/>')}${LEVEL}`,
      '-9,0 11,0',
    ],
    [clip(`${BOX}<rect x="5" y="-1" width="20" height="2"/>`) + LEVEL, '-10,0 5,0 10,0 25,0'],
    [
      clip('<path clip-rule="evenodd" d="M-9-9H9V9H-9zM-5-5H5V5H-5z"/>') + LEVEL,
      '-9,0 -5,0 | 5,0 9,0',
    ],
    [
      `<clipPath id="d"><rect y="-9" width="50" height="50"/></clipPath>${clip(BOX, 'clip-path="url(#d)"')}${LEVEL}`,
      '0,0 10,0',
    ],
    [
      clip('<rect width=".5" height="1"/>', 'clipPathUnits="objectBoundingBox"') +
        line('M0 0L40 20', ON),
      '0,0 20,10',
    ],
    [clip(BOX) + line('M0 0H20V5H0z', ON), '10,5 0,5 0,0 10,0'],
    [`${clip(BOX)}<path d="M0 0H20V5H0z" ${ON}/>`, '10,5 0,5 0,0 10,0 z'],
    [
      `${clip(BOX)}<rect x="-30" y="-30" width="60" height="60" ${ON}/>`,
      '-10,-10 10,-10 10,10 -10,10 z',
    ],
    [clip('') + LEVEL, ''],
    [`<svg width="10" height="10">${line('M-40 5H40')}</svg>`, '0,5 10,5'],
    [
      `<mask id="m"><rect x="-30" y="-30" width="60" height="60" fill="#fff"/>${BOX}</mask>${line('M-40 0H40', 'mask="url(#m)"')}`,
      '-30,0 -10,0 | 10,0 30,0',
    ],
    [
      `<mask id="m" maskUnits="userSpaceOnUse" x="0" y="-9" width="5" height="20" fill="#fff">${BOX}</mask>${line('M-40 0H40', 'mask="url(#m)"')}`,
      '0,0 5,0',
    ],
    [
      `<mask id="m" x=".5" y="0" width="25%" height="1" fill="#fff">${BOX}</mask>${line('M-8-8L8 8', 'mask="url(#m)"')}`,
      '0,0 4,4',
    ],
    [
      `<mask id="m" style="mask-type:alpha">${BOX}</mask>${line('M-40 0H40', 'mask="url(#m)"')}`,
      '-10,0 10,0',
    ],
  ])('%s leaves %j', (body, points) => {
    expect(drawn(body)).toBe(points);
    expect(read(body).notices).toEqual([expect.stringContaining('hides was left out')]);
  });

  test('that is missing hides nothing, and one made of text is named', () => {
    expect([drawn(LEVEL), read(LEVEL).notices]).toEqual(['-40,0 40,0', []]);
    const lettered = clip('<text>A</text>') + LEVEL;
    expect(drawn(lettered)).toBe('-40,0 40,0');
    expect(read(lettered).notices).toEqual([expect.stringContaining('was not applied')]);
  });

  test('a mask that erases with a stroke is named', () => {
    const eraser = `<mask id="m" fill="#fff">${BOX}<path d="M0-9V9" stroke="#000"/></mask>`;
    const { notices } = read(eraser + line('M-5 0H5', 'mask="url(#m)"'));
    expect(notices).toEqual([expect.stringContaining('was not applied')]);
  });

  test('leaves of two discs the lens that they share', () => {
    const disc = fc.tuple(fc.integer({ min: -9, max: 9 }), fc.integer({ min: 15, max: 30 }));
    const property = fc.property(disc, disc, ([x, r], [y, s]) => {
      const body = `${clip(`<circle cx="${x}" r="${r}"/>`)}<circle cy="${y}" r="${s}" ${ON}/>`;
      const [wall, ...others] = wallsOf(body);
      const outside = ([px, py]) =>
        Math.max(Math.hypot(px - x, py) - r, Math.hypot(px, py - y) - s);
      const off = pointsAlong(asChain(wall)).map((point) => Math.abs(outside(toFile(point))));
      expect([others, wall.closed ?? true]).toEqual([[], true]);
      // A disc that sticks out by a thousandth of its size is left whole.
      expect(Math.max(...off)).toBeLessThan(0.06);
    });
    fc.assert(property, seeded(15));
  });

  test('cuts a curve on its edge, and leaves the rest smooth', () => {
    const [wall] = wallsOf(clip(BOX) + line('M-20-40Q0 40 20-40', ON));
    const parabola = [-10, -5, 0, 5, 10].map((x) => [50 + x, 50 + (x * x) / 10]);
    expect([wall.points[0], wall.points.at(-1)].map(toFile).map(rounded)).toEqual([
      '-10,-10',
      '10,-10',
    ]);
    expect(strayOf(parabola, wall)).toBeLessThan(0.01);
    expect(cornersOf(wall)).toEqual([]);
  });
});
