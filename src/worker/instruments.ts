/* What only lessons, plots, searches and the lens need. The worker fetches it for the first such command. */

export { Trial } from '../measure/trial.ts';
export { approachesTo } from '../replay/approach.ts';
export { Prediction } from '../replay/prediction.ts';
export { race } from '../replay/race.ts';
export { nextCollision, previousCollision } from '../replay/search.ts';
export { Backfill } from './backfill.ts';
export { SeriesLog } from './series.ts';
export { Stroboscope } from './stroboscope.ts';
