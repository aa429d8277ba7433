const EARTH = [0, -9.81];
const line = (x1, y1, x2, y2, rest) => ({
  points: [
    [x1, y1],
    [x2, y2],
  ],
  ...rest,
});
const box = (side, rest) => ({
  points: [
    [0, 0],
    [side, 0],
    [side, side],
    [0, side],
  ],
  closed: true,
  ...rest,
});

/** Rows of balls, a little out of line so that none lands squarely on another. */
function crowd(count, columns, gap, rest) {
  return Array.from({ length: count }, (_, n) => ({
    position: [
      gap * (0.7 + (n % columns) + 0.02 * ((n * 7) % 5)),
      gap * (1 + Math.floor(n / columns)),
    ],
    ...rest(n),
  }));
}

const gas = {
  name: 'Gas',
  walls: [box(4), { arc: { center: [2, 3.4], radius: 0.3 } }],
  balls: crowd(12, 4, 0.8, (n) => ({
    velocity: [(n % 7) - 3.1, (n % 5) - 1.9],
    radius: 0.2,
    mass: 1 + (n % 3),
  })),
};
const pile = {
  gravity: EARTH,
  walls: [
    {
      points: [
        [0, 3],
        [0, 0],
        [1, 0],
        [1, 3],
      ],
    },
  ],
  balls: crowd(20, 3, 0.32, (n) => ({
    radius: n % 4 ? 0.1 : 0.12,
    restitution: 0.3,
    friction: 0.4,
  })),
};
const machines = {
  seed: 7,
  ballCollisions: false,
  walls: [
    box(4),
    line(0.2, 1, 1.8, 1, { rules: [{ action: 'recolor' }, { action: 'break', after: 5 }] }),
    line(2.2, 1, 3.8, 1, {
      rules: [
        { action: 'resize', factor: 1.2 },
        { action: 'speed', factor: 0.5 },
      ],
    }),
    line(2.2, 2, 3.8, 2, { rules: [{ action: 'break' }] }),
  ],
  emitters: [
    { position: [1, 3], spread: 0.4, speed: 4, rate: 3.3, cap: 8, radius: 0.05, color: '#ff8800' },
    { position: [3, 3], speed: 3, rate: 1.1, delay: 0.11, cap: 3 },
  ],
  drains: [{ position: [1, 3.7], radius: 0.25 }],
  notes: [{ position: [0, 5], text: 'Kept' }],
  look: { glow: 0.5 },
};
const splitting = {
  seed: 3,
  walls: [{ arc: { center: [2, 2], radius: 2 }, rules: [{ action: 'split' }] }],
  balls: [{ position: [2, 2.5], velocity: [3, 0.5], radius: 0.2, pitch: 'E4', color: '#00aaff' }],
};
const movingWalls = {
  walls: [
    box(4),
    line(1.4, 2, 2.6, 2, { thickness: 0.1, motion: { spin: 1.5 } }),
    line(1, 0.5, 3, 0.5, {
      motion: { oscillation: { amplitude: [0, 0.2], period: 1.3, phase: 1 } },
    }),
    {
      arc: { center: [1, 3.2], radius: 0.3, from: 0, to: 3 },
      motion: { velocity: [0.2, 0], spin: -1, pivot: [1, 3.1] },
    },
  ],
  balls: [
    { position: [2.4, 3], velocity: [0, -1], radius: 0.1 },
    { position: [1.2, 1.2], velocity: [0.1, -0.8], radius: 0.1 },
  ],
};
const rolling = {
  gravity: EARTH,
  walls: [
    box(4),
    line(0, 3, 4, 2.6, { friction: 0.5 }),
    { arc: { center: [2, 1.5], radius: 1, from: 3.2, to: 6.2 } },
  ],
  balls: [
    { position: [0.3, 3.072], radius: 0.1, restitution: 0 },
    { position: [2.3, 0.652], radius: 0.1, restitution: 0 },
  ],
};

function edit(world) {
  world.advance(0.305);
  world.remove(world.nearestWall([2, 3.4]).id);
  world.addWall(line(0.1, 3.9, 0.1, 3.5, { motion: { velocity: [0.05, 0] } }));
  world.remove(world.addBall({ position: [9, 9], radius: 0.1 }));
  const stop = world.onImpact(({ ball }) => hit.push(ball.id));
  const hit = [];
  world.advance(0.3);
  stop();
  world.remove(hit[0]);
  world.addBall({
    position: [3.8, 3.8],
    velocity: [-1, -2],
    radius: 0.1,
    pitch: 'G3',
    locked: true,
  });
  world.advance(0.2 - 0.005);
}

const RUNS = {
  gas: [gas, (world) => world.advance(1)],
  'inside-a-step': [{ ...gas, gravity: EARTH }, (world) => world.advance(0.5083)],
  edited: [gas, edit],
  'by-substeps': [{ ...gas, method: 'substeps', substeps: 3 }, (world) => world.advance(1)],
  'pile-landing': [pile, (world) => world.advance(0.6)],
  'pile-asleep': [pile, (world) => world.advance(20)],
  rolling: [rolling, (world) => world.advance(0.5)],
  machines: [machines, (world) => world.advance(1.25)],
  splitting: [splitting, (world) => world.advance(2)],
  'moving-walls': [movingWalls, (world) => world.advance(1.5)],
};

/** JSON has no typed arrays and no infinities, so these are written as `{ $type, value }`. */
function tagged(_key, value) {
  if (ArrayBuffer.isView(value)) return { $type: value.constructor.name, value: [...value] };
  const isOdd = typeof value === 'number' && (!Number.isFinite(value) || Object.is(value, -0));
  return isOdd ? { $type: 'Number', value: value === 0 ? '-0' : String(value) } : value;
}

function stateOf(world) {
  return { time: world.time, collisions: world.collisionCount, scene: world.toScene() };
}

export function recordSnapshots(World) {
  return Object.entries(RUNS).map(([name, [scene, play]]) => {
    const world = new World(scene);
    play(world);
    const snapshot = JSON.parse(JSON.stringify(world.snapshot(), tagged));
    const taken = stateOf(world);
    world.advance(name === 'pile-landing' ? 10 : name === 'machines' ? 2 : 0.5);
    return [name, { snapshot, taken, later: stateOf(world) }];
  });
}
