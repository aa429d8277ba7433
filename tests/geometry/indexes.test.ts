import { describe, expect, it } from 'vitest';
import { BoxGrid } from '../../src/geometry/box-grid.ts';
import { BoxTree } from '../../src/geometry/box-tree.ts';
import { seededRandom } from '../../src/geometry/random.ts';
import { IndexList } from '../../src/geometry/table.ts';
import { cos, sin } from '../../src/geometry/trig.ts';
import { ROUNDS } from '../support/rounds.ts';

const random = seededRandom(2);
const listed = ({ items, count }) => [...items.subarray(0, count)];
const ascending = (a, b) => a - b;
const square = (x, y, half) => [x - half, y - half, x + half, y + half];
const spreads = {
  alike: () => square(20 * random() - 10, 20 * random() - 10, 0.2 + 0.2 * random()),
  'of every size': () => square(20 * random(), 20 * random(), 1e-4 * 1e6 ** (random() ** 3)),
  'in far-apart clusters': () =>
    square(9e5 * Math.round(2 * random() - 1) + random(), random(), 0.02),
  'in one tall column': () => square(0, 300 * random(), 0.3),
};

function scan(boxes, box) {
  return [...boxes.keys()].filter((at) => {
    const other = boxes[at];
    return other[0] <= box[2] && other[2] >= box[0] && other[1] <= box[3] && other[3] >= box[1];
  });
}

for (const [name, make] of Object.entries(spreads)) {
  describe(`among boxes ${name}, what a scan finds is found`, () => {
    for (const count of [2, 9, ROUNDS > 1 ? 600 : 200]) {
      const boxes = Array.from({ length: count }, make);

      it(`by a tree of ${count}`, () => {
        const tree = new BoxTree(Int32Array.from(boxes.keys()), Float64Array.from(boxes.flat()));
        for (const box of boxes) {
          const found = new IndexList();
          tree.collect(Float64Array.from(box), found);
          expect(listed(found).sort(ascending)).toEqual(scan(boxes, box));
        }
      });

      it(`by a grid of ${count}, at first and after moves`, () => {
        const grid = new BoxGrid(0.5);
        grid.reserve(count);
        grid.boxes.set(boxes.flat());
        for (const item of boxes.keys()) grid.move(item);
        for (const [item, box] of boxes.entries()) {
          grid.collectAround(item);
          expect([item, ...listed(grid.found)].sort(ascending)).toEqual(scan(boxes, box));
        }

        for (let move = 0; move < 5 * count; move++) {
          const item = Math.floor(random() * count);
          boxes[item] = move % 2 ? make() : boxes[item].map((side) => side + 0.01);
          grid.boxes.set(boxes[item], 4 * item);
          grid.move(item);
          grid.collectAround(item);
          expect([item, ...listed(grid.found)].sort(ascending)).toEqual(scan(boxes, boxes[item]));
        }
      });
    }
  });
}

it('the portable sine and cosine are good to 1e-15', () => {
  let worst = 0;
  for (let round = 0; round < 50_000; round++) {
    const angle = (2 * random() - 1) * 1e6 ** random();
    worst = Math.max(
      worst,
      Math.abs(sin(angle) - Math.sin(angle)),
      Math.abs(cos(angle) - Math.cos(angle)),
    );
  }
  expect(worst).toBeLessThan(1e-15);
  expect([sin(0), cos(0)]).toEqual([0, 1]);
});
