import type { Impact } from '../../src/engine/readout.ts';
import { Simulation } from '../../src/engine/simulation.ts';
import { STEP } from '../../src/engine/tolerances.ts';
import { sceneToSvg } from '../../src/formats/svg-export.ts';
import type { Vec2 } from '../../src/geometry/vec.ts';
import { Bounds } from '../../src/scene/bounds.ts';
import { checkWall } from '../../src/scene/check.ts';
import { docFromScene, type Id } from '../../src/scene/doc.ts';
import type { Region, Scene } from '../../src/scene/types.ts';
import { type Example, GREEN, GREY } from './kit.ts';

const SIZE = [320, 200] as const;

/** A film's frame is mostly empty above and below a round scene, which may then be larger. */
function regionToShow({ view, video, follow, walls }: Scene): Region {
  if (view && (follow || !video)) return view;
  const bounds = new Bounds();
  for (const wall of walls) bounds.addWall(wall, 0.5);
  return { min: [bounds.minX, bounds.minY], max: [bounds.maxX, bounds.maxY] };
}

/** The scene as the engine has it at the pose, with the balls' true paths behind them. */
export function thumbnail(scene: Scene, [time, trail]: Example['pose']): string {
  const simulation = new Simulation(docFromScene(scene));
  const paths = new Map<Id, Vec2[]>();
  simulation.runTo(time - trail);
  simulation.onImpact = ({ ball, other }: Impact): void => {
    for (const side of other ? [ball, other] : [ball]) paths.get(side.id)?.push(side.position);
  };
  // Without gravity or links a path is straight from one impact to the next.
  const stops = scene.gravity[1] === 0 && !scene.links ? 1 : Math.ceil(trail / (2 * STEP));
  for (let stop = 0; stop <= stops && trail > 0; stop++) {
    simulation.runTo(time - trail * (1 - stop / stops));
    const { count, id, x, y } = simulation.readBalls();
    for (let i = 0; i < count; i++) paths.set(id[i], [...(paths.get(id[i]) ?? []), [x[i], y[i]]]);
  }
  const posed = simulation.toDoc();
  const trails = posed.balls.flatMap(({ id, color }) => {
    const points = paths.get(id);
    // Half opaque, which a scene's own colours cannot be.
    return points ? [{ ...checkWall({ points }), color: `${color ?? GREY}80` }] : [];
  });
  const feelers = posed.balls.flatMap(({ position }) => {
    const nearest = scene.lesson?.overlays?.includes('lens') && simulation.nearestWall(position);
    return nearest ? [checkWall({ points: [position, nearest.point], color: GREEN })] : [];
  });
  return sceneToSvg(
    { ...posed, links: scene.links, walls: [...trails, ...feelers, ...posed.walls], notes: [] },
    { wall: GREY },
    { region: regionToShow(posed), size: SIZE, hairline: 1.5, decimals: 1 },
  );
}
