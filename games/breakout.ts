import { animate, type Vec2, type WallInput, World } from 'carom';

const [WIDTH, HEIGHT, SPEED, LIVES] = [4, 5, 3.5, 3];
const COLORS = ['#e5484d', '#eba91c', '#12a17b', '#5ab4e8'];
const [COLUMNS, BRICKS] = [8, 32];

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
const status = document.querySelector('output') as HTMLOutputElement;

const line = (x1: number, y1: number, x2: number, y2: number): { points: Vec2[] } => ({
  points: [
    [x1, y1],
    [x2, y2],
  ],
});

const bricks = Array.from({ length: BRICKS }, (_, at): WallInput => {
  const [x, row] = [0.25 + 0.5 * (at % COLUMNS), Math.floor(at / COLUMNS)];
  const shape = line(x - 0.14, 4.3 - 0.25 * row, x + 0.14, 4.3 - 0.25 * row);
  return { ...shape, thickness: 0.18, color: COLORS[row], rules: [{ action: 'break' }] };
});
const sides = [
  line(0, -1, 0, HEIGHT),
  line(0, HEIGHT, WIDTH, HEIGHT),
  line(WIDTH, -1, WIDTH, HEIGHT),
];
const world = new World({ walls: sides });
const bat = world.addWall({ ...line(-0.35, 0.4, 0.35, 0.4), thickness: 0.14 });
world.addWall({ ...line(0, -0.2, WIDTH, -0.2), sensor: true, rules: [{ action: 'remove' }] });

const standing = new Set<number>();
let [lives, aim, direction] = [0, WIDTH / 2, 0];

function newGame(): void {
  for (const id of [...standing, ...world.ids.balls]) world.remove(id);
  standing.clear();
  for (const brick of bricks) standing.add(world.addWall(brick));
  lives = LIVES;
}

function serve(): void {
  if (lives === 0 || standing.size === 0) newGame();
  else if (world.balls.count === 0)
    world.addBall({ position: [aim, 0.6], velocity: [0.28 * SPEED, 0.96 * SPEED], radius: 0.07 });
}

function steer(x: number): void {
  aim = Math.max(0.42, Math.min(x, WIDTH - 0.42));
  world.moveWall(bat, { shift: [aim, 0] }, 0.04);
}

// The further from the bat's middle the ball lands, the flatter it leaves.
world.on('impact', ({ ball, wall, normal }) => {
  if (wall?.id !== bat || normal[1] <= 0) return;
  const angle = Math.max(-1.1, Math.min(2.5 * (ball.position[0] - aim), 1.1));
  world.update(ball.id, { velocity: [SPEED * Math.sin(angle), SPEED * Math.cos(angle)] });
});
world.on('remove', ({ id }) => {
  if (!standing.delete(id)) lives--;
  if (standing.size === 0) for (const ball of world.ids.balls) world.remove(ball);
});

canvas.onpointermove = ({ offsetX }) => steer((WIDTH * offsetX) / canvas.clientWidth);
canvas.onpointerdown = (event) => {
  canvas.onpointermove?.(event);
  serve();
};
window.onkeydown = ({ key }) => {
  if (key === ' ') serve();
  direction = { ArrowLeft: -1, ArrowRight: 1 }[key] ?? direction;
};
window.onkeyup = ({ key }) => {
  if (key === (direction < 0 ? 'ArrowLeft' : 'ArrowRight')) direction = 0;
};

function disc([x, y]: Vec2, radius: number, color = '#e8eaf0'): void {
  pen.fillStyle = color;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function stroke(points: readonly Vec2[], width: number, color = '#e8eaf0'): void {
  Object.assign(pen, { lineWidth: width, strokeStyle: color, lineCap: 'round' });
  pen.stroke(new Path2D(`M${points.join('L')}`));
}

newGame();
world.moveWall(bat, { shift: [aim, 0] }, 0);
animate(world, (seconds) => {
  if (direction !== 0) steer(aim + 5 * direction * seconds);
  pen.setTransform(canvas.width / WIDTH, 0, 0, -canvas.height / HEIGHT, 0, canvas.height);
  pen.clearRect(0, 0, WIDTH, HEIGHT);
  const { walls, balls } = world.toScene();
  for (const wall of walls) {
    if ('points' in wall && wall.thickness > 0) stroke(wall.points, wall.thickness, wall.color);
  }
  for (const { position, radius } of balls) disc(position, radius);
  const end = standing.size === 0 ? 'You win' : lives === 0 && 'Game over';
  const text = `Bricks ${BRICKS - standing.size} · ${end || `Lives ${lives}`}`;
  if (status.value !== text) status.value = text;
});
