import { seededRandom } from '../geometry/random.ts';
import { clamp, distance, TAU, type Vec2 } from '../geometry/vec.ts';
import { segmentsOf } from '../scene/segments.ts';
import type { Ball, Wall } from '../scene/types.ts';
import { outermostPoints } from '../scene/wall-shape.ts';
import { BALL_RANGES, type BallValues, TOP_SPEED } from './ball-values.ts';
import { type Box, boxAround, centerOf, grow, sizeOf } from './box.ts';
import { type FillSettings, newBall } from './tool-defaults.ts';
import { add, polar } from './vectors.ts';
import { distanceToWall } from './wall-distance.ts';

/** The distance between the rows of a triangular lattice, in spacings. */
const ROW = Math.sqrt(3) / 2;
/** Balls start this much wider apart than touching, so that none begins in contact. */
const CLEARANCE = 1.02;

export interface Obstacles {
  readonly balls: readonly Ball[];
  readonly walls: readonly Wall[];
}

interface Site {
  readonly position: Vec2;
  readonly radius: number;
}

/** One ball to each cell of a triangular lattice. No two can overlap, as each keeps to its cell. */
class Lattice {
  readonly sites: (Site | null)[] = [];
  private readonly spacing: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly origin: Vec2;

  constructor(region: Box, spacing: number, radiusOf: () => number, random: () => number) {
    const [[width, height], [x, y]] = [sizeOf(region), centerOf(region)];
    this.spacing = spacing;
    this.rows = Math.max(0, Math.floor((height / spacing - 1) / ROW) + 1);
    const stagger = this.rows > 1 && width >= 1.5 * spacing ? 0.5 : 0;
    this.columns = Math.floor(width / spacing - stagger);
    this.origin = [
      x - ((this.columns - 1 + stagger) * spacing) / 2,
      y - ((this.rows - 1) * ROW * spacing) / 2,
    ];
    for (let row = 0; row < this.rows; row++) {
      for (let column = 0; column < this.columns; column++) {
        const radius = radiusOf();
        const cell: Vec2 = [(column + (row % 2) * stagger) * spacing, row * ROW * spacing];
        const play = Math.max(0, spacing / 2 - radius * CLEARANCE);
        const jitter = polar(play * Math.sqrt(random()), TAU * random());
        // Rows that are not staggered are too close together, so every other one stays empty.
        const usable = stagger > 0 || row % 2 === 0;
        this.sites.push(usable ? { position: add(add(this.origin, cell), jitter), radius } : null);
      }
    }
  }

  /** Empties the cells whose balls would touch an obstacle that lies within `box`. */
  block(box: Box, gapTo: (point: Vec2) => number): void {
    const { spacing, origin, columns, rows, sites } = this;
    const { min, max } = grow(box, 1.5 * spacing);
    const firstColumn = Math.max(0, Math.ceil((min[0] - origin[0]) / spacing));
    const lastColumn = Math.min(columns - 1, (max[0] - origin[0]) / spacing);
    const firstRow = Math.max(0, Math.ceil((min[1] - origin[1]) / spacing / ROW));
    const lastRow = Math.min(rows - 1, (max[1] - origin[1]) / spacing / ROW);
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const site = sites[row * columns + column];
        if (site && gapTo(site.position) < site.radius * CLEARANCE) {
          sites[row * columns + column] = null;
        }
      }
    }
  }
}

function freeSites(lattice: Lattice, { balls, walls }: Obstacles): Site[] {
  for (const { position, radius } of balls) {
    lattice.block(grow(boxAround([position]), radius), (at) => distance(at, position) - radius);
  }
  for (const wall of walls) {
    if (wall.sensor) continue;
    const half = wall.thickness / 2;
    // Segment by segment, so that a long wall is not measured whole from every cell.
    const pieces: Wall[] =
      'arc' in wall
        ? [wall]
        : segmentsOf(wall).map(({ start, end, bulge }) => ({
            ...wall,
            points: [start, end],
            bulges: bulge === 0 ? undefined : [bulge],
          }));
    for (const piece of pieces) {
      lattice.block(grow(boxAround(outermostPoints(piece)), half), (at) =>
        distanceToWall(at, piece),
      );
    }
  }
  return lattice.sites.filter((site) => site !== null);
}

function tightestSpacing({ radius }: BallValues, { sizeSpread }: FillSettings): number {
  return 2 * radius * (1 + sizeSpread) * CLEARANCE;
}

/** The side of a square that holds the balls with some room to spare. */
export function roomFor(values: BallValues, settings: FillSettings): number {
  return (1.25 * Math.sqrt(settings.count) + 1) * tightestSpacing(values, settings);
}

/** Spreads balls over a region, clear of each other and of obstacles. Fewer if not all fit. */
export function fillRegion(
  region: Box,
  values: BallValues,
  settings: FillSettings,
  obstacles: Obstacles,
): Ball[] {
  const { count, seed, speedSpread, sizeSpread } = settings;
  const random = seededRandom(seed);
  const around = (mean: number, spread: number): number => mean * (1 + spread * (2 * random() - 1));
  const radiusOf = (): number => clamp(around(values.radius, sizeSpread), ...BALL_RANGES.radius);

  const [width, height] = sizeOf(region);
  const tightest = tightestSpacing(values, settings);
  if (Math.min(width, height) < tightest) return [];
  let spacing = Math.max(tightest, Math.sqrt((width * height) / (count * ROW)));
  let sites: Site[];
  for (;;) {
    const lattice = new Lattice(region, spacing, radiusOf, random);
    sites = freeSites(lattice, obstacles);
    const hopeless = spacing === tightest || lattice.sites.length > 4 * count + 10_000;
    if (sites.length >= count || hopeless) break;
    spacing = Math.max(tightest, 0.92 * spacing);
  }

  // Selection sampling: every choice of `count` sites is equally likely.
  const balls: Ball[] = [];
  sites.forEach(({ position, radius }, i) => {
    if (random() * (sites.length - i) >= count - balls.length) return;
    const speed = Math.min(around(values.speed, speedSpread), TOP_SPEED);
    balls.push(newBall({ ...values, radius }, position, polar(speed, TAU * random())));
  });
  return balls;
}
