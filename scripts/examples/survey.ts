import { EXAMPLES, sceneOf } from './catalogue.ts';
import { play } from './play.ts';

function figure(value: number): number {
  return Number(value.toPrecision(5));
}

/** Prints each prediction beside the mean and the spread of what these many seeds measure. */
export function survey(seeds: number, ids: readonly string[]): void {
  for (const example of EXAMPLES.filter(({ id }) => ids.length === 0 || ids.includes(id))) {
    const runs = Array.from({ length: seeds }, (_, n) => play(sceneOf(example, n + 1)).outcomes);
    runs[0].forEach(({ prediction: { label, relation, value, tolerance } }, index) => {
      const values = runs.map((outcomes) => outcomes[index].value ?? Number.NaN);
      const mean = values.reduce((sum, each) => sum + each, 0) / seeds;
      const squares = values.reduce((sum, each) => sum + (each - mean) ** 2, 0);
      const spread = Math.sqrt(squares / Math.max(1, seeds - 1)).toPrecision(2);
      const agreeing = runs.filter((outcomes) => outcomes[index].verdict === 'agrees').length;
      console.log(
        `${example.id}, ${label}: ${relation} ${figure(value)} ± ${tolerance}; first ` +
          `${figure(values[0])}, mean ${figure(mean)}, sd ${spread}, ${agreeing} of ${seeds} agree`,
      );
    });
  }
}
