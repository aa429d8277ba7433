import { readFile } from '../../src/formats/read.ts';

/** Two dots pin the drawing to 100 × 100, so that a wall's points can be told in the file's units. */
const PINS = '<path d="M-50-50zM50 50z" style="stroke:red!important"/>';

export const file = (body: string, prologue = '') =>
  `${prologue}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100" overflow="visible">${PINS}${body}</svg>`;
export const read = (body: string, prologue = '') =>
  readFile(file(body, prologue), '', { width: 100 });
export const wallsOf = (body: string, prologue = '') => read(body, prologue).scene.walls.slice(2);
export const toFile = ([x, y]) => [x - 50, 50 - y];
export const rounded = (point) => point.map((at) => Math.round(at * 1e6) / 1e6 + 0).join();

export const drawn = (body: string, prologue = '') =>
  wallsOf(body, prologue)
    .map((wall) => wall.points.map(toFile).map(rounded).join(' ') + (wall.closed ? ' z' : ''))
    .join(' | ');

/** A wall as points and bulges, also if it is an arc or a dot. */
export function asChain(wall) {
  if (!wall.arc)
    return wall.points.length > 1 ? wall : { points: [wall.points[0], wall.points[0]] };
  const { center, radius, from = 0, to = 2 * Math.PI } = wall.arc;
  const at = (angle) => [
    center[0] + radius * Math.cos(angle),
    center[1] + radius * Math.sin(angle),
  ];
  const bulge = Math.tan((to - from) / 8);
  return { points: [from, (from + to) / 2, to].map(at), bulges: [bulge, bulge] };
}
