import { type SavedTable, savedValues } from '../../geometry/table.ts';
import { TAU } from '../../geometry/vec.ts';
import type { DocDrain, DocWall, Id } from '../../scene/doc.ts';
import type { Settings } from '../../scene/types.ts';
import { ANGLE, BODY, NONE } from '../bodies/balls.ts';
import type { BasePose } from '../bodies/kinematic-body.ts';
import { WallBody } from '../bodies/wall-body.ts';
import type { Island } from '../contacts/island.ts';
import type { RunningEmitter } from '../machines/emitters.ts';
import type { Engine } from '../stepping/engine.ts';
import { STEPS_PER_SECOND } from '../tolerances.ts';
import type { Extras, Snapshot } from './snapshot.ts';

// The modes of a ball in a pile.
const AWAKE = 2;
const ASLEEP = 3;

/** What is read of it. Its contacts are found afresh. All balls were at the present. */
export interface Version1 extends Snapshot {
  readonly extras: Extras;
  readonly settings: Settings;
  /** `now` counts from the start of the step. */
  readonly clock: { readonly steps: number; readonly now: number };
  readonly unusedId: number;
  readonly collisionCount: number;
  readonly walls: readonly DocWall[];
  readonly wallImpulses: readonly number[];
  readonly wallHits: readonly number[];
  /** Of the moving walls, at the start of the step. */
  readonly movers: readonly Omit<BasePose, 'epoch'>[];
  readonly balls: SavedTable;
  readonly pitchNames: readonly string[];
  readonly machines: {
    readonly emitters: readonly RunningEmitter[];
    readonly drains: readonly DocDrain[];
    readonly broken: readonly Id[];
    readonly warnings: readonly string[];
    readonly draws: number;
    readonly made: number;
  };
}

/** Into an empty engine. */
export function loadVersion1(engine: Engine, snapshot: Version1): void {
  const { clock } = engine;
  const { steps, now } = snapshot.clock;
  const { emitters, drains, broken, warnings, draws, made } = snapshot.machines;
  engine.environment.configure(snapshot.settings);
  engine.balls.setGravity(snapshot.settings.gravity);
  clock.set(Math.floor(steps / STEPS_PER_SECOND), steps % STEPS_PER_SECOND);
  clock.now += now;
  engine.roster.unusedId = snapshot.unusedId;
  engine.touches.firstNewId = snapshot.unusedId;
  engine.log.count = snapshot.collisionCount;
  engine.notices.told = [...warnings];
  engine.machines.load({ broken, draws, made, refusals: 0 });
  engine.emitters.load(emitters);
  engine.drains.set(drains);
  loadWalls(engine, snapshot);
  loadBalls(engine, snapshot);
}

function loadWalls({ walls, clock }: Engine, snapshot: Version1): void {
  walls.put(snapshot.walls.map((wall) => new WallBody(wall, clock)));
  walls.bodies.forEach((body, index) => {
    body.impulse = snapshot.wallImpulses[index];
    body.hits = snapshot.wallHits[index];
  });
  walls.moving.forEach(({ kinematic }, index) => {
    if (!kinematic) return;
    const { x, y, angle, phase } = snapshot.movers[index];
    const { velocity, spin, oscillation } = kinematic.motion;
    const { epoch, stepStart } = clock;
    kinematic.restore({
      epoch,
      x: x - velocity[0] * stepStart,
      y: y - velocity[1] * stepStart,
      angle: angle - spin * stepStart,
      phase: phase - (oscillation ? (TAU / oscillation.period) * stepStart : 0),
    });
  });
}

function loadBalls(engine: Engine, snapshot: Version1): void {
  const { balls, roster, membership, grip, depenetration } = engine;
  const saved = Object.fromEntries(
    Object.entries(snapshot.balls).map(([name, column]) => [name, Array.from(savedValues(column))]),
  );
  const { id, x, y, vx, vy, radius, mass, spin, restitution, friction, generation } = saved;
  roster.add(
    id.map((_, at) => ({
      id: id[at],
      position: [x[at], y[at]],
      velocity: [vx[at], vy[at]],
      radius: radius[at],
      mass: mass[at],
      spin: spin[at],
      restitution: restitution[at],
      friction: friction[at],
      generation: generation[at],
      pitch: snapshot.pitchNames[saved.pitch[at]],
      ...(saved.locked[at] === 1 && { locked: true }),
    })),
  );
  balls.color.set(saved.color);

  depenetration.dismiss();
  for (let ball = 0; ball < balls.count; ball++) {
    balls.body[BODY * ball + ANGLE] = saved.angle[ball];
    if (saved.gripped[ball]) {
      const { gripX, gripY, gripVx, gripVy } = saved;
      grip.held.set(id[ball], {
        id: id[ball],
        position: [gripX[ball], gripY[ball]],
        velocity: [gripVx[ball], gripVy[ball]],
      });
      grip.isDue = true;
    }
    if (saved.mode[ball] !== ASLEEP) depenetration.suspect(ball);
  }
  pileUp(engine, saved.mode, AWAKE);
  const sleeping = pileUp(engine, saved.mode, ASLEEP);
  if (sleeping) membership.sleep(sleeping, 0);
}

/** The piles of one mode begin as one island, which splits where nothing holds it together. */
function pileUp({ membership, islands }: Engine, modes: number[], mode: number): Island | null {
  const first = modes.indexOf(mode);
  if (first === NONE) return null;
  membership.hold(first);
  for (let ball = first + 1; ball < modes.length; ball++) {
    if (modes[ball] === mode) membership.connect(first, ball);
  }
  return islands.of(first);
}
