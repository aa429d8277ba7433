import { animate, type Vec2, type WallInput, World } from 'carom';

const [WIDTH, HEIGHT, BALLS] = [3, 5, 3];
const [SWING, KICK] = [0.9, 3];
const PLUNGER: Vec2 = [2.8, 0.5];

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
const status = document.querySelector('output') as HTMLOutputElement;

/** From x and y in turn. */
function path(...numbers: number[]): WallInput & { points: Vec2[] } {
  const points = numbers.flatMap((x, at): Vec2[] => (at % 2 ? [] : [[x, numbers[at + 1]]]));
  return { points, thickness: 0.06, restitution: 0.5, color: '#6d7489' };
}

const world = new World({
  gravity: [0, -4],
  walls: [
    { ...path(0.3, 3, 0.05, 3.5, 2.95, 3.5, 2.95, 0.38), bulges: [0, -1, 0] },
    path(0.3, 3, 0.05, 2.5, 0.05, 1.3, 0.7, 0.87),
    path(2.95, 0.38, 2.65, 0.38, 2.65, 3.3),
    path(2.65, 1.3, 2, 0.87),
  ],
  drains: [{ position: [1.35, -5.2], radius: 5 }],
});
const top = world.addWall({ ...path(1.35, 4.3, 1.35, 4.94), sensor: true, color: '#12a17b' });
const gate = world.addWall({ ...path(2.65, 3.3, 2.95, 3.5), sensor: true, color: '#12a17b' });
const bumpers = path(0.85, 3.3, 1.85, 3.3, 1.35, 2.6, 1.35, 4).points.map((point) =>
  world.addWall({ points: [point], thickness: 0.42, restitution: 0.7, color: '#e5484d' }),
);
const flippers = [path(0.7, 0.84, 1.17, 0.6), path(2, 0.84, 1.53, 0.6)].map((wall) =>
  world.addWall({ ...wall, thickness: 0.11, color: '#eba91c', motion: { pivot: wall.points[0] } }),
);

let [score, left, ball] = [0, BALLS, 0];

function load(): void {
  ball = world.addBall({ position: PLUNGER, radius: 0.08 });
  world.update(gate, { sensor: true });
}

function flip(side: number, isUp: boolean): void {
  const angle = isUp ? SWING * (side === 0 ? 1 : -1) : 0;
  world.moveWall(flippers[side], { angle }, isUp ? 0.06 : 0.12);
  if (!isUp) return;
  const now = world.ball(ball);
  if (now?.isResting && now.position[0] > 2.65) {
    world.update(ball, { velocity: [0, 6.6 + Math.random()] });
  } else if (!now) {
    [score, left] = [0, BALLS];
    load();
  }
}

world.on('impact', ({ wall, normal: [nx, ny], ball: { after } }) => {
  if (!wall || !bumpers.includes(wall.id)) return;
  score += 100;
  world.update(ball, { velocity: [0.5 * after[0] + KICK * nx, 0.5 * after[1] + KICK * ny] });
});
// Once the ball is over the top, the lane's gate shuts behind it.
world.on('cross', ({ wall }) => {
  if (wall !== top) return;
  score += 10;
  world.update(gate, { sensor: false });
});
world.on('remove', () => {
  if (--left > 0) load();
});

const sides = new Map<number, number>();
canvas.onpointerdown = ({ pointerId, offsetX }) => {
  const side = offsetX < canvas.clientWidth / 2 ? 0 : 1;
  sides.set(pointerId, side);
  canvas.setPointerCapture(pointerId);
  flip(side, true);
};
canvas.onlostpointercapture = ({ pointerId }) => flip(sides.get(pointerId) ?? 0, false);
window.onkeydown = window.onkeyup = ({ key, type, repeat }: KeyboardEvent) => {
  const side = ['ArrowLeft', 'ArrowRight'].indexOf(key);
  if (side >= 0 && !repeat) flip(side, type === 'keydown');
};

function disc([x, y]: Vec2, radius: number, color = '#e8eaf0'): void {
  pen.fillStyle = color;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function stroke(outline: string, width: number, color = '#e8eaf0'): void {
  Object.assign(pen, { lineWidth: width, strokeStyle: color, lineCap: 'round', lineJoin: 'round' });
  pen.stroke(new Path2D(outline));
}

load();
animate(world, () => {
  pen.setTransform(canvas.width / WIDTH, 0, 0, -canvas.height / HEIGHT, 0, canvas.height);
  pen.clearRect(0, 0, WIDTH, HEIGHT);
  const { walls, balls } = world.toScene();
  for (const wall of walls) {
    if ('arc' in wall) continue;
    if (wall.points.length === 1) disc(wall.points[0], wall.thickness / 2, wall.color);
    // The one bulge is the dome, a half circle.
    const steps = wall.points.map(
      (point, at) => `${wall.bulges?.[at - 1] ? 'A1,1 0 0 0 ' : 'L'}${point}`,
    );
    stroke(`M${wall.points[0]}${steps.join('')}`, wall.sensor ? 0.01 : wall.thickness, wall.color);
  }
  for (const { position, radius } of balls) disc(position, radius);
  const text = `Score ${score} · ${left > 0 ? `Balls ${left}` : 'Game over'}`;
  if (status.value !== text) status.value = text;
});
