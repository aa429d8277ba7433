import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readFile } from '../../src/formats/read.ts';
import { distanceToSegment } from '../../src/geometry/segment.ts';
import { mangled, refusal, SEEDED } from '../support/arbitrary-scene.ts';

/** Two dots pin the drawing to 100 × 100, so that a wall's points can be told in the file's units. */
const PINS = '<path d="M-50-50zM50 50z" style="stroke:red!important"/>';
const file = (body: string, prologue = '') =>
  `${prologue}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100">${PINS}${body}</svg>`;
const read = (body: string, prologue = '') => readFile(file(body, prologue), '', { width: 100 });
const wallsOf = (body: string, prologue = '') => read(body, prologue).scene.walls.slice(2);
const toFile = ([x, y]) => [x - 50, 50 - y];
const rounded = (point) => point.map((at) => Math.round(at * 1e6) / 1e6 + 0).join();
const drawn = (body: string, prologue = '') =>
  wallsOf(body, prologue)
    .map((wall) => wall.points.map(toFile).map(rounded).join(' ') + (wall.closed ? ' z' : ''))
    .join(' | ');

/** The wall's corners, or points all along its arc, in the file's units. */
function trace(wall) {
  if (wall.points) return [...wall.points, ...(wall.closed ? [wall.points[0]] : [])].map(toFile);
  const { center, radius, from = 0, to = 2 * Math.PI } = wall.arc;
  return Array.from({ length: 401 }, (_, n) => from + ((to - from) * n) / 400).map((angle) =>
    toFile([center[0] + radius * Math.cos(angle), center[1] + radius * Math.sin(angle)]),
  );
}

/** How far the walls and the curve stray from each other, as a share of the drawing's width. */
function stray(body: string, curve: (t: number) => number[]) {
  const [wall, ...others] = wallsOf(body);
  expect(others).toEqual([]);
  const truth = Array.from({ length: 801 }, (_, n) => curve(n / 800));
  const gap = (point, line) =>
    Math.min(...line.slice(1).map((end, n) => distanceToSegment(point, line[n], end)));
  const found = trace(wall);
  return Math.max(...truth.map((p) => gap(p, found)), ...found.map((p) => gap(p, truth))) / 100;
}

const LINE = '<path d="M1 2L3 4" stroke="red"/>';
const SQUARE = 'width="2" height="2"';

describe('geometry', () => {
  test('a drawing stands the right way up, spans its width and starts at the origin', () => {
    const { scene } = readFile('<svg><polygon points="10,30 50,30 10,10"/></svg>', '', {
      width: 4,
    });
    expect(scene.walls).toMatchObject([
      {
        points: [
          [0, 0],
          [4, 0],
          [0, 2],
        ],
        closed: true,
      },
    ]);
  });

  test.each([
    ['<rect x="1" y="2" width="3" height="4"/>', '1,2 4,2 4,6 1,6 z'],
    ['<rect width="10%" height="0.25in" x="3pt" y="2.54mm"/>', '4,9.6 24,9.6 24,33.6 4,33.6 z'],
    ['<line x1="1" x2="3" y2="4" stroke="red"/>', '1,0 3,4'],
    ['<polyline points=" 0,0 5-5 1e1,0 " stroke="red"/>', '0,0 5,-5 10,0'],
    ['<path d="M0 0h5v5"/>', '0,0 5,0 5,5 z'],
    [
      '<path d="m1 1 2 0 0 2zl-1.5.5M09 9V8H7" stroke="red"/>',
      '1,1 3,1 3,3 z | 1,1 -0.5,1.5 | 9,9 9,8 7,8',
    ],
    ['<path d="M0 0H5V5L0 0" stroke="red"/>', '0,0 5,0 5,5 z'],
    ['<path d="M0 0A0 5 0 0 0 4 4" stroke="red"/>', '0,0 4,4'],
    [`<g transform="translate(10)"><g transform="scale(2,-1)">${LINE}</g></g>`, '12,-2 16,-4'],
    [`<g transform="translate(10-5),rotate(90 1 2)">${LINE}</g>`, '11,-3 9,-1'],
    [`<g transform="skewX(45) skewY(-45)">${LINE}</g>`, '2,1 4,1'],
    [`<g transform="matrix(0 1 2 0 5 6)">${LINE}</g>`, '9,7 13,9'],
    [`<g style="transform:rotate(.5turn);transform-origin:1px 2%">${LINE}</g>`, '1,2 -1,0'],
    [`<svg x="5" width="40" height="20" viewBox="0 0 10 10">${LINE}</svg>`, '17,4 21,8'],
    [
      `<svg width="40" height="20" viewBox="0 0 10 10" preserveAspectRatio="none">${LINE}</svg>`,
      '4,4 12,8',
    ],
    [
      `<symbol id="s" viewBox="1 0 5 5">${LINE}</symbol><use href="#s" width="10" height="10"/>`,
      '0,4 4,8',
    ],
    [
      `<defs><g id="a">${LINE}</g></defs><use id="b" href="#a" x="1" transform="scale(2)"/><use xlink:href="#b" y="1"/>`,
      '4,4 8,8 | 4,5 8,9',
    ],
    [
      `<switch><rect systemLanguage="fr" ${SQUARE}/><foreignObject requiredExtensions="x"/>${LINE}<rect ${SQUARE}/></switch>`,
      '1,2 3,4',
    ],
    [
      '<s:line xmlns:s="http://www.w3.org/2000/svg" x2="1" stroke="red"/><other:line x2="1" stroke="red"/>',
      '0,0 1,0',
    ],
  ])('%s becomes %s', (body, points) => {
    expect(drawn(body)).toBe(points);
  });

  test('Bézier curves are followed to within a ten-thousandth of the width', () => {
    const coordinates = fc.array(fc.integer({ min: -49, max: 49 }), { minLength: 8, maxLength: 8 });
    const casteljau = (values: number[], t: number) =>
      values.length === 1
        ? values[0]
        : casteljau(
            values.slice(1).map((v, n) => values[n] + t * (v - values[n])),
            t,
          );
    const property = fc.property(coordinates, fc.constantFrom('C', 'Q'), (all, command) => {
      const values = all.slice(0, command === 'C' ? 8 : 6);
      const body = `<path stroke="red" d="M${values.slice(0, 2)}${command}${values.slice(2)}"/>`;
      const curve = (t) =>
        [0, 1].map((axis) =>
          casteljau(
            values.filter((_, n) => n % 2 === axis),
            t,
          ),
        );
      expect(stray(body, curve)).toBeLessThan(1.1e-4);
    });
    fc.assert(property, { ...SEEDED, numRuns: 60 });
  });

  test('smooth curves mirror the control point before them', () => {
    const path = (d) => drawn(`<path stroke="red" d="${d}"/>`);
    expect(path('M0 0c0 9 5 9 9 0s5-9 9 0')).toBe(path('M0 0C0 9 5 9 9 0C13-9 14-9 18 0'));
    expect(path('M0 0q5 9 9 0t9 0')).toBe(path('M0 0Q5 9 9 0Q13-9 18 0'));
  });

  test('arcs of any size, direction and tilt are followed, and round ones stay arcs', () => {
    const degrees = fc.integer({ min: -350, max: 350 }).filter((value) => value !== 0);
    const shape = fc.tuple(
      degrees,
      degrees,
      degrees,
      fc.constantFrom(30, 12),
      fc.constantFrom(1, -1),
    );
    const property = fc.property(shape, ([tilt, from, sweep, ry, mirror]) => {
      const [sin, cos] = [Math.sin, Math.cos].map((f) => (angle) => f((angle * Math.PI) / 180));
      const at = (t) => {
        const [x, y] = [30 * cos(from + t * sweep), ry * sin(from + t * sweep)];
        return [5 + x * cos(tilt) - y * sin(tilt), x * sin(tilt) + y * cos(tilt)];
      };
      const flags = `${+(Math.abs(sweep) > 180)}${+(sweep > 0)}`;
      const d = `M${at(0)}A30 ${ry} ${tilt} ${flags}${at(1)}`;
      const body = `<path stroke="red" transform="scale(${mirror} 1)" d="${d}"/>`;
      expect(stray(body, (t) => [mirror * at(t)[0], at(t)[1]])).toBeLessThan(1.1e-4);
      expect('arc' in wallsOf(body)[0]).toBe(ry === 30);
    });
    fc.assert(property, { ...SEEDED, numRuns: 60 });
  });

  test('radii too short for an arc grow to fit', () => {
    const [{ arc }] = wallsOf('<path stroke="red" d="M0 0a1 1 0 0020 0"/>');
    expect(rounded([...toFile(arc.center), arc.radius])).toBe('10,0,10');
  });

  test.each([
    '<circle cx="5" r="10"/>',
    '<ellipse rx="5" ry="10" transform="translate(5) rotate(30) scale(-2 1)"/>',
    '<path d="M15 0a10 10 0 1 1-20 0 10 10 0 0 1 20 0z"/>',
    '<path d="M15 0C15 5.523 10.523 10 5 10S-5 5.523-5 0-.523-10 5-10 15-5.523 15 0Z"/>',
    '<rect x="-5" y="-10" width="20" height="20" rx="99"/>',
  ])('%s is one true circle', (body) => {
    const circle = { center: [expect.closeTo(55), expect.closeTo(50)], radius: expect.closeTo(10) };
    expect(wallsOf(body).map((wall) => wall.arc)).toEqual([circle]);
  });

  test('a squashed circle is an ellipse', () => {
    const ellipse = (t) => [20 * Math.cos(2 * Math.PI * t), 19 * Math.sin(2 * Math.PI * t)];
    expect(stray('<circle r="20" transform="scale(1 .95)"/>', ellipse)).toBeLessThan(1.1e-4);
  });

  test('the sides and corners of a rounded rectangle meet, so that it does not leak', () => {
    const walls = wallsOf('<rect width="30" height="20" rx="4" transform="rotate(20)"/>');
    const ends = walls.map(trace).flatMap((line) => [rounded(line[0]), rounded(line.at(-1))]);
    expect([walls.length, new Set(ends).size]).toEqual([8, 8]);
  });
});

describe('what is shown', () => {
  const rect = (attributes = '') => `<rect ${SQUARE} ${attributes}/>`;
  test.each([
    [rect('fill="none"'), 0],
    [rect('fill="rgba(1, 2, 3, 0)" stroke="red" stroke-width="0"'), 0],
    [rect('fill="rgb(255, 0, 0)"'), 1],
    [rect('style="fill-opacity:0;stroke:#0000"'), 0],
    [rect('transform="scale(0)"'), 0],
    ['<line x2="5"/>', 0],
    [`<g style="display: NONE">${rect('display="inline"')}</g><g opacity="0">${rect()}</g>`, 0],
    [`<g visibility="hidden">${rect()}${rect('visibility="visible"')}</g>`, 1],
    [`<g fill="none">${rect('fill="inherit"')}${rect('fill="red"')}</g>`, 1],
    [`<defs>${rect('id="r"')}</defs><use href="#r" fill="none"/><use href="#r"/>`, 1],
    [`<clipPath>${rect()}</clipPath><mask>${rect()}</mask><symbol>${rect()}</symbol>`, 0],
    [
      `<style>.st0,.st1{display:none;}/* .st2{fill:none} */</style>${rect('class="a st1"')}${rect('class="st2"')}`,
      1,
    ],
    [`<defs><style><![CDATA[.a{fill:none}.a{stroke:#000}]]></style></defs>${rect('class="a"')}`, 1],
    [`<style>#r{fill:none} rect.a{fill:red}</style>${rect('id="r" class="a" fill="red"')}`, 0],
    [`<style>rect{fill:none}</style>${rect('style="fill:red"')}`, 1],
    [`<style>rect{fill:none !important}</style>${rect('style="fill:red"')}`, 0],
    [`<style>.a > rect{fill:none}</style><g class="a">${rect()}<g>${rect()}</g></g>`, 1],
    [`<style>.a [x="0"]{fill:none}</style><g class="a"><g>${rect('x="0"')}${rect()}</g></g>`, 1],
    [
      `<style>@import "a";@media print{rect{fill:none}} .a{fill:none}</style>${rect()}${rect('class="a"')}`,
      1,
    ],
  ])('%s gives %i walls', (body, count) => {
    expect(wallsOf(body)).toHaveLength(count);
  });

  test('text, images and clipping are each noticed once', () => {
    const { notices } = read(`<text>a</text><text>b</text><image/>${rect('clip-path="url(#c)"')}`);
    expect(notices.map((notice) => notice.split(' ')[0])).toEqual(['Text', 'Images', 'Clipping']);
  });
});

describe('the file', () => {
  const doctype = (entities: string) => `\n<?xml version="1.0"?><!DOCTYPE svg [${entities}]>`;

  test('entities give values and elements, and external ones are never loaded', () => {
    const prologue = doctype(
      `<!ENTITY c "red"><!ENTITY st "stroke:&c;"><!ENTITY l '${LINE}'><!ENTITY far SYSTEM "other.svg">`,
    );
    const body = '<line x2="1" style="&st;"/>&l;&far;';
    expect(drawn(body, prologue)).toBe('0,0 1,0 | 1,2 3,4');
    expect(read(body, prologue).notices).toEqual(['The external entity "far" was not loaded.']);
  });

  test('a compressed drawing reads like a plain one', () => {
    expect(readFile(gzipSync(file(LINE)))).toEqual(readFile(file(LINE)));
  });

  test('a path of 200,000 points under one letter is read whole', () => {
    const [wall] = wallsOf(`<path stroke="red" d="m0 0${' 1,1 -1,-1'.repeat(100_000)}"/>`);
    expect(wall.points).toHaveLength(200_000);
  });

  const levels = (level: (n: number) => string) =>
    Array.from({ length: 30 }, (_, n) => level(n)).join('');
  const uses = levels((n) => `<g id="n${n + 1}">${`<use href="#n${n}"/>`.repeat(10)}</g>`);
  const laughs = levels((n) => `<!ENTITY e${n + 1} "${`&e${n};`.repeat(10)}">`);

  test.each([
    [
      '1,000,000 wall segments',
      file(`<defs><g id="n0">${LINE}</g>${uses}</defs><use href="#n30"/>`),
    ],
    ['1,000,000 wall segments', file(`<path d="M0 0${'h1'.repeat(1_000_001)}"/>`)],
    ['entities expand past', file('<g id="&e30;"/>', doctype(`<!ENTITY e0 "ha">${laughs}`))],
    ['"a" contains itself', file('&a;', doctype('<!ENTITY a "&a;">'))],
    ['"use" of itself', file('<g id="a"><use href="#a"/></g>')],
    ['nested too deeply', file('<g>'.repeat(1e5) + '</g>'.repeat(1e5))],
    ['line 2, column 2 (path): cannot read the path at "Lx"', file('\n <path d="M0 0 1 1x"/>')],
    ['(rect): "wide" is not a length', file('<rect width="wide"/>')],
    ['cannot read the transform "rotate(1 2)"', file('<g transform="rotate(1 2)"/>')],
    ['line 2, column 4: not valid XML', '<svg>\n<g></svg>'],
    ['not an SVG drawing', '<html></html>'],
    ['no visible outlines. Text was skipped', '<svg><text>Hello</text></svg>'],
  ])('it is refused with: %s', (message, text) => {
    expect(refusal(() => readFile(text))).toContain(message);
  });

  test('a nest of uses that draws nothing costs nothing', () => {
    expect(wallsOf(`<defs><g id="n0"/>${uses}</defs><use href="#n30"/>`)).toEqual([]);
  });

  test('a mangled drawing is read or refused in a plain line', () => {
    const body = `<style>g > .a[x]{stroke:&c;}</style><g id="g" transform="rotate(5) scale(2)">
      <rect class="a" x="1mm" width="9" height="9" rx="2"/><circle r="3" style="transform-origin:left;transform:scale(2)"/>
      <path d="M1 2c1 2 3 4 5 6s1 2 3 4q1 2 3 4t5 6a5 3 20 014 4z"/></g><use href="#g" x="4"/>`;
    const text = mangled(file(body, doctype('<!ENTITY c "red">')));
    fc.assert(
      fc.property(text, (input) => void refusal(() => readFile(input))),
      { ...SEEDED, numRuns: 3000 },
    );
  });
});

test.each(['width="100vw" height="100dvh"', 'width="calc(100% - 2px)"'])(
  'a drawing sized by its web page, %s, is read',
  (size) => {
    const { scene } = readFile(`<svg ${size} viewBox="0 0 20 20"><circle r="7"/></svg>`);
    const near = expect.closeTo(5, 9);
    expect(scene.walls).toMatchObject([{ arc: { center: [near, near], radius: near } }]);
  },
);
