import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { carom as runCommand } from '../../src/cli/command.ts';
import { parseScene, World } from '../../src/index.ts';
import { builtCommand } from '../support/build-library.ts';
import { scratchFolder } from '../support/files.ts';
import { lowerLimit } from '../support/limits.ts';

/** Standard input, output and error, while the command runs in this process. */
const standard = vi.hoisted(() => ({ input: Buffer.alloc(0), texts: ['', '', ''] }));
vi.mock(import('../../src/cli/streams.ts'), async (original) => {
  const real = await original();
  return {
    ...real,
    readAll: (from: number) => (from === real.STDIN ? standard.input : real.readAll(from)),
    writeAll(to: number, text: string) {
      if (to > real.STDERR) return real.writeAll(to, text);
      standard.texts[to] += text;
      return true;
    },
  };
});
vi.mock('node:tty', () => ({ isatty: () => false }));

const cwd = scratchFolder();
const home = process.cwd();

const BOX = {
  points: [
    [0, 0],
    [4, 0],
    [4, 4],
    [0, 4],
  ],
  closed: true,
};
const SCENES = {
  gas: {
    gravity: [0, -9.81],
    walls: [BOX],
    balls: Array.from({ length: 30 }, (_, n) => ({
      position: [0.5 + (n % 6) * 0.6, 0.5 + Math.floor(n / 6) * 0.6],
      velocity: [(n % 7) - 3, (n % 5) - 2],
      radius: 0.2,
      restitution: n % 2 ? 1 : 0.3,
      friction: 0.2,
    })),
  },
  line: {
    walls: [BOX],
    balls: [
      { position: [1, 2], velocity: [2, 0], radius: 0.25 },
      { position: [2, 2], radius: 0.25 },
    ],
  },
  fast: {
    walls: [
      {
        points: [
          [1.25, -1],
          [1.25, 1],
        ],
      },
    ],
    balls: [{ position: [0, 0], velocity: [30, 0], radius: 0.05 }],
  },
  leaving: {
    balls: [
      { position: [0, 0], velocity: [1e6, 0], radius: 1 },
      { position: [0, 9], radius: 1 },
    ],
  },
  bad: { balls: [{ position: [0, 0], radius: 0 }] },
};

const save = (name: string, content: string | Buffer) => writeFileSync(join(cwd, name), content);
const load = (name: string) => readFileSync(join(cwd, name), 'utf8');
const words = (line: string) => line.split(' ').filter(Boolean);
const argv = async (line: string) => [await builtCommand(), ...words(line)];

async function carom(line: string, input = '') {
  Object.assign(standard, { input: Buffer.from(input), texts: ['', '', ''] });
  const status = await runCommand(words(line));
  return { status, stdout: standard.texts[1], stderr: standard.texts[2] };
}

/** For what only a process of its own shows: real pipes, signals and the built package. */
const spawned = async (line: string, input?: string | Buffer) =>
  spawnSync(process.execPath, await argv(line), { cwd, input, encoding: 'utf8' });

function table(name: string) {
  const [header, ...rows] = load(name).trimEnd().split('\n');
  const tidy = (cell: string) => cell && Number(Number(cell).toFixed(9));
  return [header, ...rows.map((row) => row.split(',').map(tidy).join())];
}

afterAll(() => process.chdir(home));

beforeAll(() => {
  process.chdir(cwd);
  for (const [name, scene] of Object.entries(SCENES)) save(`${name}.json`, JSON.stringify(scene));
});

test.each(['', '--events e.csv --trace t.csv --every 0.007'])(
  'a run ends on the same bits as the library, with the options "%s"',
  async (options) => {
    const world = new World(SCENES.gas);
    world.advance(2.345);
    const { status, stdout } = await carom(`run gas.json --time 2.345 ${options}`);
    expect(status).toBe(0);
    expect(parseScene(stdout)).toEqual(world.toScene());
    if (options) expect(table('e.csv')).toHaveLength(1 + world.collisionCount);
  },
);

test('events and traces hold the values worked by hand', async () => {
  const { stdout, stderr } = await carom(
    'run line.json --time 1.2 --out o.json --events e.csv --trace t.csv --every 0.4',
  );
  expect([stdout, stderr]).toEqual(['', 'Ran 2 balls and 1 wall for 1.2 s: 2 collisions.\n']);
  const [header, pair, wall] = table('e.csv');
  expect(header).toBe('time,ball,other,wall,x,y,nx,ny,impulse');
  expect(['0.25,0,1,,1.75,2,-1,0,2', '0.25,1,0,,1.75,2,1,0,2']).toContain(pair);
  expect(wall).toBe('1.125,1,,0,4,2,-1,0,4');
  expect(table('t.csv').join(' ')).toBe(
    'time,ball,x,y,vx,vy 0,0,1,2,2,0 0,1,2,2,0,0 0.4,0,1.5,2,0,0 0.4,1,2.3,2,2,0 ' +
      '0.8,0,1.5,2,0,0 0.8,1,3.1,2,2,0 1.2,0,1.5,2,0,0 1.2,1,3.6,2,-2,0',
  );
  expect(parseScene(load('o.json')).balls[1].position[0]).toBeCloseTo(3.6, 9);
});

test('a run stops where its rules end it, and names the score and the winner', async () => {
  const rules = [
    { action: 'count', counter: 'laps' },
    { action: 'finish', every: 2 },
  ];
  const balls = [{ ...SCENES.line.balls[0], label: 'Ann' }];
  const walls = [BOX, { arc: { center: [2, 2], radius: 0.5 }, sensor: true, rules }];
  const { stdout, stderr } = await carom(
    'run - --time 9 --trace t.csv --every 0.4',
    JSON.stringify({ walls, balls }),
  );
  expect(stderr).toBe(
    'Ran 1 ball and 2 walls for 0.75 s: 0 collisions.\nCounters: laps 2.\nAnn wins.\n',
  );
  expect(parseScene(stdout)).toMatchObject({
    counters: [{ name: 'laps', start: 2 }],
    balls: [{ position: [expect.closeTo(2.5, 9), 2] }],
  });
  expect(table('t.csv')).toHaveLength(3);
});

test('a trace has the energies when asked, or when the scene has a spring', async () => {
  const rowsOf = async (scene: object, flags = '') => {
    writeFileSync(join(cwd, 'energy.json'), JSON.stringify(scene));
    await carom(`run energy.json --time 1 --trace t.csv --every 1${flags}`);
    const [header, ...rows] = table('t.csv').map((row) => row.split(',').slice(6));
    return {
      header,
      rows: rows.map((row) => row.map((cell) => Number(Number(cell).toFixed(3)) + 0)),
    };
  };
  const ball = { position: [3, 2], velocity: [2, 0], radius: 0.25, restitution: 0.5 };
  expect(await rowsOf({ walls: [BOX], balls: [ball] }, ' --columns energy')).toEqual({
    header: ['kinetic', 'spin', 'height', 'spring', 'heat', 'wallWork', 'editWork'],
    rows: [
      [2, 0, 0, 0, 0, 0, 0],
      [0.5, 0, 0, 0, 1.5, 0, 0],
    ],
  });
  const sprung = { balls: [ball], links: [{ type: 'spring', from: 0, to: [0, 2], stiffness: 1 }] };
  // 2 cos² 1 and 2 sin² 1.
  expect((await rowsOf(sprung)).rows[1]).toEqual([0.584, 0, 0, 1.416, 0, 0, 0]);
  expect((await rowsOf(sprung, ' --columns motion')).header).toEqual([]);
});

test('a ball that leaves is reported, and the others keep their numbers', async () => {
  const { stderr } = await carom('run leaving.json --time 2 --trace t.csv --every 2');
  expect(stderr).toContain('left the coordinate limits');
  expect(table('t.csv').at(-1)).toBe('2,1,0,9,0,0');
});

test.each([
  ['', -30],
  ['--method discrete', 30],
  ['--method substeps --substeps 10', -30],
  ['--substeps 1', 30],
])('with "%s" a fast ball ends at %i m/s', async (options, speed) => {
  const { stdout } = await carom(`run fast.json --time 0.1 ${options}`);
  expect(parseScene(stdout).balls[0].velocity[0]).toBeCloseTo(speed, 9);
});

test('a conversion may replace a scene, but not the drawing that it came from', async () => {
  const drawing = '<svg><circle r="7"/></svg>';
  save('ring.svg', drawing);
  const { status, stderr } = await carom('convert ring.svg --out ./ring.svg');
  expect([status, load('ring.svg')]).toEqual([2, drawing]);
  expect(stderr).toContain('--out would replace ring.svg');
  await carom('convert ring.svg --out ring.json');
  await carom('convert ring.json --width 4 --out ring.json');
  expect(parseScene(load('ring.json')).walls).toMatchObject([{ arc: { radius: 2 } }]);
});

test.each(['<svg><circle r="7"/></svg>', '1\n.5 .5 0 0 .1 1 0 0 0'])(
  'a run of %j points to convert',
  async (content) => {
    const { status, stderr } = await carom('run - --time 1', content);
    expect(status).toBe(1);
    expect(stderr).toContain('make one from it with "carom convert"');
  },
);

test('a conversion can be piped into a run, also in UTF-16', async () => {
  const drawing = await carom('convert - --width 2', '<svg><circle r="7"/><text>a</text></svg>');
  expect(drawing.stderr).toContain('Text was skipped');
  const { stdout } = await spawned(
    'run - --time 0',
    Buffer.from(`\uFEFF${drawing.stdout}`, 'utf16le'),
  );
  expect(parseScene(stdout).walls).toMatchObject([{ arc: { center: [1, 1], radius: 1 } }]);
});

test.each([
  ['', 2, 'name a command'],
  ['rnu', 2, 'did you mean "run"?'],
  ['run --time 1', 2, 'name a file'],
  ['run gas.json', 2, 'needs --time'],
  ['run gas.json --time', 2, '--time needs a value'],
  ['run gas.json --time -1', 2, '--time must be'],
  ['run gas.json --tiem 1', 2, 'did you mean "--time"?'],
  ['run gas.json --time 1 --method magic', 2, 'swept, substeps, discrete'],
  ['run gas.json --time 1 --trace t.csv', 2, '--trace needs --every'],
  ['run gas.json --time 1 --events gas.json', 2, 'different files'],
  ['run gas.json --time 1 --events -', 2, 'different files'],
  ['convert a.svg --width 0', 2, '--width must be'],
  ['convert a.csv --as lines', 2, 'balls, walls'],
  ['convert a.csv --radius 0', 2, '--radius must be'],
  ['convert a.csv --as walls --radius 1', 2, '--radius is for --as balls'],
  ['run none.json --time 1', 1, 'cannot read none.json: no such file'],
  ['run . --time 1', 1, 'it is a folder'],
  ['run bad.json --time 1', 1, 'bad.json: balls[0].radius: must be from'],
  ['run gas.json --time 1e9 --out none/o.json', 1, 'cannot write none/o.json'],
  ['convert leaving.json --width 3', 1, 'no walls'],
])('"carom %s" exits with %i and one line', async (line, code, message) => {
  const { status, stdout, stderr } = await carom(line);
  expect([status, stdout]).toEqual([code, '']);
  expect(stderr).toMatch(/^carom: .*\n$/);
  expect(stderr).toContain(message);
});

test('a failure leaves the files that were there as they were', async () => {
  for (const name of ['kept.json', 'kept.csv']) save(name, 'mine');
  const before = readdirSync(cwd);
  await carom('run bad.json --time 1 --out kept.json --events kept.csv');
  await carom(
    'run gas.json --time 1 --out kept.json --events kept.csv --trace none/t.csv --every 1',
  );
  expect([load('kept.json'), load('kept.csv'), readdirSync(cwd)]).toEqual(['mine', 'mine', before]);
});

test('events stream out during a long run, and Ctrl-C ends it without touching --out', async () => {
  save('kept.json', 'mine');
  const child = spawn(
    process.execPath,
    await argv('run line.json --time 1e9 --out kept.json --events live.csv'),
    { cwd },
  );
  const ended = once(child, 'exit');
  const rowCount = () => (existsSync(join(cwd, 'live.csv')) ? table('live.csv').length : 0);
  try {
    await expect.poll(rowCount, { timeout: 60_000 }).toBeGreaterThan(2);
  } finally {
    child.kill('SIGINT');
  }
  expect(await ended).toEqual([null, 'SIGINT']);
  expect(load('kept.json')).toBe('mine');
});

test('a reader that leaves early is no failure', async () => {
  const child = spawn(
    process.execPath,
    await argv('run gas.json --time 2 --out piped.json --trace - --every 0.001'),
    { cwd },
  );
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await once(child, 'exit')).toEqual([0, null]);
  expect(parseScene(load('piped.json')).balls).toHaveLength(30);
});

test('--help and --version answer on standard output', async () => {
  expect(await carom('run --help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('--every'),
  });
  expect((await spawned('--version')).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test('made balls are numbered on from the scene’s, and walls keep theirs when one breaks', async () => {
  const post = (x: number) => ({ points: [[x, 0]] });
  const scene = {
    walls: [{ ...post(1.1), rules: [{ action: 'break' }] }, post(-1.1)],
    balls: [{ position: [0, 9], radius: 1 }],
    emitters: [{ position: [0, 0], direction: 0, cap: 1 }],
  };
  await carom(
    'run - --time 3.5 --events made.csv --trace made-trace.csv --every 3',
    JSON.stringify(scene),
  );
  expect(table('made.csv').slice(1)).toEqual(['1,1,,0,1.1,0,-1,0,2', '3,1,,1,-1.1,0,1,0,2']);
  expect(table('made-trace.csv').at(-1)).toMatch(/^3,1,-1,0,/);
});

test('a result too large to open again is written whole, with a warning', async () => {
  lowerLimit('fileBytes', 671_000);
  // Each 1e-6 is written back as 0.000001, so the file grows past the limit.
  const notes = Array(66).fill({ position: [0, 0], text: 'x'.repeat(10_000) });
  const walls = [{ points: Array(500).fill('P') }];
  save('huge.json', JSON.stringify({ walls, notes }).replaceAll('"P"', '[1e-6,1e-6]'));
  const { status, stderr } = await carom('convert huge.json --out huger.json');
  expect(status).toBe(0);
  expect(stderr).toContain('larger than 64 MB, so Carom cannot open it again');
  expect(JSON.parse(load('huger.json')).notes).toHaveLength(notes.length);
});

test('plain points need flags, and are then balls or one wall', async () => {
  const points = 'x,y\n0,2\n2,0\n4,2';
  const convert = async (flags: string) =>
    parseScene((await carom(`convert - ${flags}`, points)).stdout);
  expect(await carom('convert -', points)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^carom: .*--as balls --radius METRES.*--as walls.*\n$/),
  });
  expect((await carom('convert - --as balls', points)).stderr).toContain('Add --radius METRES');
  expect((await convert('--as balls --radius 0.5')).balls).toMatchObject(
    Array(3).fill({ radius: 0.5 }),
  );
  expect(
    (await convert('--as walls --width 2')).walls.map((wall) => wall.points.join(' ')),
  ).toEqual(['0,1 1,0 2,1']);
});

test('a scene keeps its bulges at another width', async () => {
  const scene = '{ "walls": [{ "points": [[0, 0], [0, 2]], "bulges": [1] }] }';
  const { walls } = parseScene((await carom('convert - --width 3', scene)).stdout);
  expect([walls[0].points.flat(), walls[0].bulges]).toEqual([[0, 0, 0, 6], [1]]);
});
