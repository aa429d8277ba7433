import { animate, type BallInput, type Vec2, World } from 'carom';

// The cloth is 2.4 by 1.2 m, about the origin.
const [X, Y, RADIUS, POCKET, HARDEST] = [1.2, 0.6, 0.034, 0.075, 6];
const HEAD: Vec2 = [-0.6, 0];
const COLORS = ['#eba91c', '#4f8bff', '#e5484d', '#b07ae8', '#111111'];

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
const status = document.querySelector('output') as HTMLOutputElement;

const corners = [-1, 1, 1, -1].map((side, at): Vec2 => [side * X, at < 2 ? -Y : Y]);
const pockets = [-X, 0, X].flatMap((x) => [-Y, Y].map((y): Vec2 => [x, y]));
const world = new World({
  tableFriction: 0.5,
  walls: [
    { points: corners, closed: true, restitution: 0.8 },
    ...pockets.map((center) => ({ arc: { center, radius: POCKET }, sensor: true })),
  ],
});

function ballAt(position: Vec2, color: string): BallInput {
  return { position, color, radius: RADIUS, mass: 0.17, restitution: 0.95 };
}

let [cue, shots, angle, power] = [0, 0, 0, 0.7];

function rack(): void {
  for (const id of world.ids.balls) world.remove(id);
  for (let row = 0; row < 5; row++) {
    for (let place = 0; place <= row; place++) {
      const position: Vec2 = [0.55 + Math.sqrt(3) * RADIUS * row, (2 * place - row) * RADIUS];
      world.addBall(ballAt(position, COLORS[row === 2 && place === 1 ? 4 : (row + place) % 4]));
    }
  }
  cue = world.addBall(ballAt(HEAD, '#ffffff'));
  shots = 0;
}

// The cue ball comes back, at the price of a shot.
world.on('cross', ({ ball }) => {
  if (ball !== cue) return world.remove(ball);
  world.update(cue, { position: HEAD, velocity: [0, 0] });
  shots++;
});

const cuePosition = (): Vec2 => world.ball(cue)?.position ?? HEAD;
const heading = (length: number): Vec2 => [length * Math.cos(angle), length * Math.sin(angle)];

function shoot(): void {
  if (world.balls.count === 1) rack();
  else if (world.isAtRest) {
    world.update(cue, { velocity: heading(HARDEST * power) });
    shots++;
  }
}

const view = new DOMMatrix([540, 0, 0, -540, canvas.width / 2, canvas.height / 2]);
canvas.onpointerdown = canvas.onpointermove = ({ offsetX, offsetY }: PointerEvent) => {
  const zoom = canvas.width / canvas.clientWidth;
  const target = view.inverse().transformPoint({ x: zoom * offsetX, y: zoom * offsetY });
  const [x, y] = cuePosition();
  angle = Math.atan2(target.y - y, target.x - x);
  power = Math.min(1, Math.hypot(target.x - x, target.y - y) / 1.5);
};
canvas.onpointerup = shoot;
window.onkeydown = ({ key }) => {
  angle += { ArrowLeft: 0.01, ArrowRight: -0.01 }[key] ?? 0;
  power = Math.max(0.05, Math.min(power + ({ ArrowUp: 0.05, ArrowDown: -0.05 }[key] ?? 0), 1));
  if (key === ' ') shoot();
};

function disc([x, y]: Vec2, radius: number, color = '#e8eaf0'): void {
  pen.fillStyle = color;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function stroke(outline: string, width: number, color: string): void {
  Object.assign(pen, { lineWidth: width, strokeStyle: color, lineCap: 'round', lineJoin: 'round' });
  pen.stroke(new Path2D(outline));
}

/** Where the cue ball will first touch, and which way that sends the ball that it meets. */
function drawAim(): void {
  const position = cuePosition();
  const hit = world.cast({ position, velocity: heading(1), radius: RADIUS }, 3, { ignore: [cue] });
  if (!hit) return;
  stroke(`M${position}l${heading(hit.time)}`, 0.004, '#ffffff');
  const [dx, dy] = heading(hit.time);
  disc([position[0] + dx, position[1] + dy], RADIUS, '#ffffff66');
  stroke(`M${position}m${heading(-0.06 - 0.15 * power)}l${heading(-0.9)}`, 0.018, '#d9b380');
  const struck = world.ball(hit.id);
  if (struck) stroke(`M${struck.position}l${hit.normal.map((n) => -0.3 * n)}`, 0.004, '#ffffff');
}

rack();
animate(world, () => {
  pen.reset();
  pen.setTransform(view);
  stroke(`M${corners.join('L')}Z`, 0.2, '#5b3a22');
  pen.fillStyle = '#1d7a55';
  pen.fillRect(-X, -Y, 2 * X, 2 * Y);
  for (const pocket of pockets) disc(pocket, POCKET, '#0b0c10');
  for (const { position, color } of world.toScene().balls) disc(position, RADIUS, color);
  if (world.isAtRest) drawAim();
  const left = world.balls.count - 1;
  const text = `Shots ${shots} · ${left === 0 ? 'Cleared' : `Left ${left}`}${world.isAtRest ? '' : ' …'}`;
  if (status.value !== text) status.value = text;
});
