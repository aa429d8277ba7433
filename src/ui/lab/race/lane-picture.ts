import { type Box, boxAround, grow, sizeOf } from '../../../editor/box.ts';
import { transformWall } from '../../../editor/kinds/wall.ts';
import { memoize } from '../../../editor/memo.ts';
import { STEPS_PER_SECOND } from '../../../engine/tolerances.ts';
import type { Shape } from '../../../geometry/shapes.ts';
import type { Vec2 } from '../../../geometry/vec.ts';
import type { Picture } from '../../../render/renderer.ts';
import type { Ghost, Lane } from '../../../replay/race.ts';
import { cssColor } from '../../../scene/color.ts';
import type { Doc, DocBall, DocWall, Id } from '../../../scene/doc.ts';
import { bandAlong } from '../explain/marks.ts';

/** Balls are drawn, in their order, until their ghosts number this many. */
const MOST_DRAWN = 2500;

/** What a ball has that a picture of it does not show. */
const STILL = { velocity: [0, 0], mass: 1, spin: 0, restitution: 1, friction: 0 } as const;

const tracksOf = memoize((lane: Lane): Map<Id, Ghost[]> => {
  const tracks = new Map<Id, Ghost[]>();
  for (const ghost of lane.ghosts) {
    const track = tracks.get(ghost.ball);
    if (track) track.push(ghost);
    else tracks.set(ghost.ball, [ghost]);
  }
  return tracks;
});

/** The lane's balls as they are drawn: the scene's own, and those that its machines made. */
export const ballsOf = memoize((lane: Lane): DocBall[] =>
  lane.entrants.map(({ id, position, radius, color }) => ({
    ...STILL,
    id,
    position,
    radius,
    ...(color >= 0 && { color: cssColor(color) }),
  })),
);

/** The same balls in every lane: as many as the lane with the most ghosts can draw. */
export function drawnBalls(lanes: readonly Lane[]): DocBall[] {
  const balls = ballsOf(lanes[lanes.length - 1]);
  const longest = Math.max(
    1,
    ...lanes.map((lane) => tracksOf(lane).get(balls[0]?.id)?.length ?? 0),
  );
  const stride = Math.ceil((balls.length * longest) / MOST_DRAWN);
  return balls.filter((_, index) => index % stride === 0);
}

/** The scene, with room beyond its walls for the balls that get through. */
export function trackBox(doc: Doc, scene: Box | null): Box {
  const box =
    doc.view ??
    scene ??
    boxAround([
      [0, 0],
      [1, 1],
    ]);
  return grow(box, (doc.view ? 0.02 : 0.08) * Math.max(...sizeOf(box)));
}

/** The ball that tells most: one that the most methods let through. */
export function tellingBall(lanes: readonly Lane[]): Id | undefined {
  const [discrete, substeps] = lanes.map(({ through }) => new Set(through.map(({ ball }) => ball)));
  return [...discrete].find((ball) => substeps.has(ball)) ?? [...discrete, ...substeps][0];
}

/** Around all the places at which any lane saw a ball. */
export function closeUpBox({ id, position, radius }: DocBall, lanes: readonly Lane[]): Box {
  const ghosts = lanes.flatMap((lane) => tracksOf(lane).get(id) ?? []);
  return grow(boxAround([position, ...ghosts.map((ghost) => ghost.position)]), 3 * radius);
}

function ghostShapes(track: readonly Ghost[], radius: number, throughAt: number): Shape[] {
  const line: Shape = {
    kind: 'polyline',
    points: track.map(({ position }) => position),
    color: 'muted',
    width: 1,
    opacity: 0.3,
  };
  const ghosts = track.map(({ position: center, hit, time }): Shape => {
    const isPast = time >= throughAt;
    const style = hit ? { width: 2, fill: 0.5 } : { width: 1, opacity: 0.6 };
    return {
      kind: 'circle',
      center,
      radius,
      color: isPast ? 'danger' : hit ? 'green' : 'muted',
      ...style,
    };
  });
  return [line, ...ghosts];
}

/** A sweep has tested all of the way from bounce to bounce, and not only its ghosts. */
function sweptShapes(track: readonly Ghost[], radius: number): Shape[] {
  const flights: Vec2[][] = [[]];
  for (const { position, hit } of track) {
    flights[flights.length - 1].push(position);
    if (hit) flights.push([position]);
  }
  return flights.map((flight) => bandAlong(flight, radius, 'muted'));
}

/** One lane as it stands at a time: each ball where it was last tested, and its ghosts behind it. */
export function laneAt(
  lane: Lane,
  doc: Doc,
  balls: readonly DocBall[],
  time: number,
): Pick<Picture, 'doc' | 'overlays'> {
  const through = new Map(lane.through.map((each) => [each.ball, each.time]));
  const overlays: Shape[] = [];
  const made = new Map(lane.entrants.map((entrant) => [entrant.id, entrant.time]));
  const present = balls.filter(({ id }) => (made.get(id) ?? Infinity) <= time);
  const seen = present.map((ball): DocBall => {
    const track =
      tracksOf(lane)
        .get(ball.id)
        ?.filter((ghost) => ghost.time <= time) ?? [];
    overlays.push(...ghostShapes(track, ball.radius, through.get(ball.id) ?? Infinity));
    if (lane.method === 'swept' && balls.length === 1)
      overlays.push(...sweptShapes(track, ball.radius));
    return { ...ball, position: track.at(-1)?.position ?? ball.position };
  });
  const wallPoses = lane.poses[Math.floor(time * STEPS_PER_SECOND)] ?? lane.poses.at(-1) ?? [];
  const posed = (wall: DocWall): DocWall => {
    const pose = wall.motion && wallPoses.find(({ id }) => id === wall.id);
    return pose ? transformWall(wall, pose) : wall;
  };
  const walls = wallPoses.length > 0 ? doc.walls.map(posed) : doc.walls;
  return { doc: { ...doc, walls, balls: seen }, overlays };
}
