import { expect, test } from 'vitest';
import { searchExamples } from '../../src/ui/dialogs/example-search.ts';

const EXAMPLES = [
  { title: 'Newton’s cradle', topic: 'Momentum', about: 'A blow passes along the row.' },
  { title: 'Mass on a spring', topic: 'Pendulums and springs' },
  { title: 'Gas from one speed', topic: 'Gases' },
];

test.each([
  [' ', [0, 1, 2]],
  ["NEWTON'S", [0]],
  ['blow mom', [0]],
  ['springs mass', [1]],
  ['pendulum', [1]],
  ['ring', []],
  ['gas (', [2]],
])('a search for %j finds %j', (query, places) => {
  expect(searchExamples(EXAMPLES, query)).toEqual(places.map((place) => EXAMPLES[place]));
});
