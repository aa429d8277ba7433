import { EmbeddedSimulation } from '../engine/embedded.ts';
import type { Impact } from '../engine/readout.ts';
import type { Simulation } from '../engine/simulation.ts';
import type { Cell } from '../formats/csv-write.ts';
import { decodeText } from '../formats/decode.ts';
import { refuseForeign } from '../formats/foreign.ts';
import { checkScene } from '../scene/check.ts';
import { docFromScene, type Id, sceneFromDoc } from '../scene/doc.ts';
import { counted, SceneError } from '../scene/error.ts';
import { FIRST_MADE_ID } from '../scene/machines.ts';
import { parseScene } from '../scene/parse.ts';
import type { Scene } from '../scene/types.ts';
import { readInput } from './input.ts';
import { CsvStream, Output, writeScene } from './output.ts';
import { contents, say, sayScore, showProgress } from './report.ts';
import { type RunOptions, readRunOptions } from './run-options.ts';

const EVENT_COLUMNS = ['time', 'ball', 'other', 'wall', 'x', 'y', 'nx', 'ny', 'impulse'];
const TRACE_COLUMNS = ['time', 'ball', 'x', 'y', 'vx', 'vy'];
const ENERGY_COLUMNS = [
  'kinetic',
  'spin',
  'height',
  'spring',
  'heat',
  'wallWork',
  'editWork',
] as const;

/** Work between looks at the clock: about 20 ms. */
const BUDGET = 1_000_000;
const REPORT_EVERY_MS = 200;
const MOST_NOTICES = 20;

function readScene({ file, method, substeps }: RunOptions): Scene {
  const scene = readInput(file, (bytes) => {
    const text = decodeText(bytes);
    refuseForeign(text);
    const start = text.trimStart().charAt(0);
    // An SVG drawing starts with a tag, and an algs4 file with its count.
    if (/[<\d]/.test(start) || (/\.(svg|csv|tsv)$/i.test(file) && start !== '{')) {
      throw new SceneError('not a scene file; make one from it with "carom convert"');
    }
    return parseScene(text);
  });
  if (substeps && method !== 'substeps') say(`--substeps has no effect on the ${method} method.`);
  return { ...scene, ...(method && { method }), ...(substeps && { substeps }) };
}

/**
 * Objects keep the numbers that they have in the scene as read, even after others are removed.
 * The balls that machines make follow the scene's own, in the order of their making.
 */
function ballNumber(id: Id, { balls }: Scene): number {
  return id < FIRST_MADE_ID ? id : balls.length + (id - FIRST_MADE_ID);
}

function eventRow(
  { time, ball, other, wall, point, normal, impulse }: Impact,
  scene: Scene,
): Cell[] {
  // `docFromScene` numbers the walls straight after the balls.
  const struck = [other && ballNumber(other.id, scene), wall && wall.id - scene.balls.length];
  return [time, ballNumber(ball.id, scene), ...struck, ...point, ...normal, impulse];
}

/** Other scenes keep the six columns that programs already read, unless asked for more. */
function tracesEnergy({ columns }: RunOptions, scene: Scene): boolean {
  if (columns) return columns === 'energy';
  const { links, air, tableFriction, balls, walls } = scene;
  return (
    Boolean(links?.length || air || tableFriction) ||
    balls.some(({ inertia, rollingResistance }) => inertia || rollingResistance) ||
    walls.some(({ rollingResistance }) => rollingResistance)
  );
}

/** The energies are those of the whole scene, and so the same in each row of a sample. */
function* sampleRows(
  simulation: Simulation,
  time: number,
  scene: Scene,
  hasEnergy: boolean,
): Generator<Cell[]> {
  const energy = hasEnergy && simulation.readEnergy();
  const energies = energy ? ENERGY_COLUMNS.map((name) => energy[name]) : [];
  const { count, id, x, y, vx, vy } = simulation.readBalls();
  for (let i = 0; i < count; i++) {
    yield [time, ballNumber(id[i], scene), x[i], y[i], vx[i], vy[i], ...energies];
  }
}

/** 0, `every`, twice that and so on to `end`, rounded so that 3 × 0.1 is 0.3. */
function* sampleTimes(every: number, end: number): Generator<number> {
  for (let index = 0; index <= end / every + 1e-9; index++) {
    yield Math.min(end, Number((index * every).toPrecision(15)));
  }
}

/** Plays a simulation, and on the way keeps the user and the tables up to date. */
class Player {
  private readonly simulation: Simulation;
  private readonly end: number;
  private readonly tables: readonly (CsvStream | undefined)[];
  private lastReport = performance.now();
  private noticeCount = 0;

  constructor(simulation: Simulation, end: number, tables: readonly (CsvStream | undefined)[]) {
    this.simulation = simulation;
    this.end = end;
    this.tables = tables;
    simulation.listen(new Set(['end']), () => simulation.halt());
  }

  /** False if the scene's own rules have ended the run before that time. */
  playTo(time: number): boolean {
    for (let isThere = false; !isThere && !this.simulation.result; ) {
      isThere = this.simulation.runTo(time, BUDGET);
      if (performance.now() - this.lastReport > REPORT_EVERY_MS) this.report();
    }
    return !this.simulation.result || this.simulation.time >= time - 1e-9;
  }

  finish(): void {
    this.playTo(this.end);
    this.simulation.settle();
    this.flush();
    const untold = this.noticeCount - MOST_NOTICES;
    if (untold > 0) say(`And ${counted(untold, 'more notice')}.`);
  }

  private report(): void {
    this.flush();
    const { time, collisionCount } = this.simulation;
    const percent = Math.floor((100 * time) / (this.end || 1));
    const collisions = counted(collisionCount, 'collision');
    showProgress(`${percent}%  ${time.toFixed(3)} of ${this.end} s, ${collisions}`);
    this.lastReport = performance.now();
  }

  private flush(): void {
    for (const table of this.tables) table?.flush();
    for (const { time, message } of this.simulation.takeNotices()) {
      if (++this.noticeCount <= MOST_NOTICES) say(`At ${time.toFixed(3)} s: ${message}`);
    }
  }
}

/** An honest run can pass a limit, as when a heavy ball strikes a light one at the top speed. */
function warnIfUnreadable(scene: Scene): void {
  try {
    checkScene(scene);
  } catch (error) {
    if (!(error instanceof SceneError)) throw error;
    say(`The result is beyond the limits, so it cannot be opened again: ${error.message}`);
  }
}

export function run(args: string[]): void {
  const options = readRunOptions(args);
  const scene = readScene(options);
  const simulation = new EmbeddedSimulation(docFromScene(scene));
  // All are proved writable before the first is emptied.
  const out = new Output(options.out);
  const [eventsOut, traceOut] = [options.events, options.trace?.path].map((path) =>
    path === undefined ? undefined : new Output(path),
  );
  const events = eventsOut && new CsvStream(eventsOut, EVENT_COLUMNS);
  const hasEnergy = traceOut !== undefined && tracesEnergy(options, scene);
  if (hasEnergy) simulation.meterEnergy();
  const columns = [...TRACE_COLUMNS, ...(hasEnergy ? ENERGY_COLUMNS : [])];
  const trace = traceOut && new CsvStream(traceOut, columns);
  if (events) simulation.onImpact = (impact: Impact): void => events.add(eventRow(impact, scene));

  const player = new Player(simulation, options.time, [events, trace]);
  if (trace && options.trace) {
    for (const time of sampleTimes(options.trace.every, options.time)) {
      if (!player.playTo(time)) break;
      for (const row of sampleRows(simulation, time, scene, hasEnergy)) trace.add(row);
    }
  }
  player.finish();

  const result = sceneFromDoc(simulation.toDoc());
  showProgress('');
  writeScene(out, result);
  warnIfUnreadable(result);
  const collisions = counted(simulation.collisionCount, 'collision');
  const seconds = simulation.result ? Number(simulation.result.time.toFixed(6)) : options.time;
  say(`Ran ${contents(result)} for ${seconds} s: ${collisions}.`);
  sayScore(simulation.counters, simulation.result);
}
