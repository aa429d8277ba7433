import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readFile } from '../../src/formats/read.ts';
import { mangled, refusal } from '../support/arbitrary-scene.ts';
import { lowerLimit } from '../support/limits.ts';
import { seeded } from '../support/rounds.ts';
import { drawn, file, read, wallsOf } from './drawings.ts';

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
    [
      '<rect x="2" width="4" height="2" style="transform-box:fill-box;transform-origin:center;transform:scale(2)"/>',
      '0,-1 8,-1 8,3 0,3 z',
    ],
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
    [`<style>g > :not(.a):first-child{fill:none}</style><g>${rect()}${rect()}</g>`, 1],
    [rect('style="font-family:\'a;fill:none\'"'), 1],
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

  test('text, images and markers are each noticed once', () => {
    const { notices } = read(`<text>a</text><text>b</text><image/>${rect('marker-end="url(#c)"')}`);
    expect(notices.map((notice) => notice.split(' ')[0])).toEqual(['Text', 'Images', 'Arrowheads']);
  });

  test.each([
    ['\n <path d="M0 0 1 1x"/>', 'line 2, column 2 (path): cannot read the path at "Lx"'],
    ['<path d="M0 0L1e999 1 5 5"/>', 'is too large'],
    ['<path d="M0 0L1e308 1H5" transform="scale(99)"/>', '(path): its numbers are too large'],
    ['<rect id="box" width="wide"/>', '(rect "box"): "wide" is not a length'],
    [`<g transform="rotate(1 2)">${rect()}</g>`, 'cannot read the transform "rotate(1 2)"'],
    ['<g id="a"><use href="#a"/></g>', '(use): it refers to itself'],
  ])('%j is named, and the rest comes in', (faulty, notice) => {
    expect(drawn(faulty + LINE)).toBe('1,2 3,4');
    expect(read(faulty + LINE).notices).toEqual([expect.stringContaining(notice)]);
  });

  test('of many faulty shapes the first few are named', () => {
    expect(read('<rect width="?"/>'.repeat(50)).notices.slice(5)).toEqual([
      '45 more that cannot be read were left out.',
    ]);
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
    ['entities expand past', file('<g id="&e30;"/>', doctype(`<!ENTITY e0 "ha">${laughs}`))],
    ['"a" contains itself', file('&a;', doctype('<!ENTITY a "&a;">'))],
    ['nested too deeply', file('<g>'.repeat(1e5) + '</g>'.repeat(1e5))],
    ['line 2, column 4: not valid XML', '<svg>\n<g></svg>'],
    ['outlines. Left out line 1, column 6 (path)', '<svg><path d="M0 0L"/></svg>'],
    ['not an SVG drawing', '<html></html>'],
    ['no visible outlines. Text was skipped', '<svg><text>Hello</text></svg>'],
  ])('it is refused with: %s', (message, text) => {
    expect(refusal(() => readFile(text))).toContain(message);
  });

  test('one path of more segments than the limit is refused', () => {
    lowerLimit('segments', 1000);
    expect(refusal(() => read(`<path d="M0 0${'h1'.repeat(1001)}"/>`))).toContain('1,000 wall');
  });

  test('a nest of uses that draws nothing costs nothing', () => {
    expect(wallsOf(`<defs><g id="n0"/>${uses}</defs><use href="#n30"/>`)).toEqual([]);
  });

  test('a mangled drawing is read or refused in a plain line', () => {
    const body = `<style>g > .a[x]{stroke:&c;}</style><g id="g" transform="rotate(5) scale(2)">
      <rect class="a" x="1mm" width="9" height="9" rx="2"/><circle r="3" style="transform-origin:left;transform:scale(2)"/>
      <path d="M1 2c1 2 3 4 5 6s1 2 3 4q1 2 3 4t5 6a5 3 20 014 4z"/></g><use href="#g" x="4" clip-path="url(#c)"/>
      <clipPath id="c"><circle r="9"/></clipPath>`;
    const text = mangled(file(body, doctype('<!ENTITY c "red">')));
    fc.assert(
      fc.property(text, (input) => void refusal(() => readFile(input))),
      seeded(200),
    );
  });
});

test.each(['width="100vw" height="100dvh"', 'width="calc(100% - 2px)"'])(
  'a drawing sized by its web page, %s, is read',
  (size) => {
    const { scene } = readFile(
      `<svg ${size} viewBox="0 0 20 20"><circle cx="9" cy="9" r="7"/></svg>`,
    );
    const near = expect.closeTo(5, 9);
    expect(scene.walls).toMatchObject([{ arc: { center: [near, near], radius: near } }]);
  },
);
