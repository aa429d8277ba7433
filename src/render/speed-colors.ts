import { memoize } from '../editor/memo.ts';
import type { BallReadout } from '../engine/readout.ts';
import { norm } from '../geometry/vec.ts';
import { Bounds } from '../scene/bounds.ts';
import type { Doc } from '../scene/doc.ts';
import { mixColors } from './theme.ts';

/** From slow to fast. It grows lighter all the way, so it reads under colour blindness too. */
const STOPS = [0x3f5bf0, 0x9a4fe8, 0xee4f9b, 0xff8445, 0xffd23f];
const SHADES = 64;

const RAMP = Int32Array.from({ length: SHADES + 1 }, (_, shade) => {
  const place = (shade / SHADES) * (STOPS.length - 1);
  const stop = Math.min(Math.floor(place), STOPS.length - 2);
  return mixColors(STOPS[stop], STOPS[stop + 1], place - stop);
});

/**
 * The speed that takes the hottest colour: twice the root mean square at the start, with what a
 * fall across the scene adds. It comes from the document, so a colour means one speed all the run.
 */
export const hottestSpeed = memoize(({ balls, walls, emitters = [], gravity }: Doc): number => {
  const speeds = [
    ...balls.map(({ velocity }) => norm(...velocity)),
    ...emitters.map(({ speed }) => speed),
  ];
  const meanSquare = speeds.reduce((sum, speed) => sum + speed * speed, 0) / (speeds.length || 1);
  const bounds = new Bounds();
  for (const { position } of [...balls, ...emitters]) bounds.add(position);
  for (const wall of walls) bounds.addWall(wall);
  const fall = Math.abs(gravity[0]) * bounds.width + Math.abs(gravity[1]) * bounds.height;
  return Math.sqrt(4 * meanSquare + 2 * fall) || 1;
});

export class SpeedColors {
  private color = new Int32Array(0);

  /** The same balls, each in the colour of its speed. */
  paint(balls: BallReadout, doc: Doc): BallReadout {
    if (this.color.length < balls.count) this.color = new Int32Array(2 * balls.count);
    const { color } = this;
    const shadesPerSpeed = SHADES / hottestSpeed(doc);
    for (let i = 0; i < balls.count; i++) {
      const shade = Math.round(norm(balls.vx[i], balls.vy[i]) * shadesPerSpeed);
      color[i] = RAMP[Math.min(SHADES, shade)];
    }
    return { ...balls, color };
  }
}
