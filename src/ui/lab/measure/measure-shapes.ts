import { centerOf, sizeOf } from '../../../editor/box.ts';
import { counted } from '../../../editor/numbers.ts';
import { byId } from '../../../editor/objects.ts';
import { posedWall } from '../../../editor/present.ts';
import {
  add,
  angleOf,
  DEGREE,
  length,
  midpoint,
  scale,
  subtract,
} from '../../../editor/vectors.ts';
import type { Shape } from '../../../geometry/shapes.ts';
import { distance, dot, type Vec2 } from '../../../geometry/vec.ts';
import { countIn } from '../../../measure/region.ts';
import { rowOf } from '../../../replay/rows.ts';
import type { Doc, DocWall } from '../../../scene/doc.ts';
import type { Region } from '../../../scene/types.ts';
import type { Lab } from '../../../store/lab.ts';
import type { Frame } from '../../../worker/frame.ts';
import { editor } from '../../app.ts';
import { currentTheme } from '../../theme.ts';
import { figure } from '../figures.ts';
import { followedBalls, gaugedWalls, plotsBalls } from '../lab.ts';
import { subjectsOf } from './subjects.ts';

type Ruler = NonNullable<Lab['ruler']>;

/** Outlining more walls than this would slow every picture. */
const MOST_MARKED = 200;

export function rulerCaption([from, to]: Ruler): string {
  const angle = Math.round((10 * angleOf(subtract(to, from))) / DEGREE) / 10;
  return `${figure(distance(from, to))} m at ${figure(angle)}°`;
}

function rulerShapes(ruler: Ruler): Shape[] {
  const [from, to] = ruler;
  const corner: Vec2 = [to[0], from[1]];
  return [
    { kind: 'polyline', points: [from, corner, to], width: 1, dashed: true, opacity: 0.6 },
    { kind: 'polyline', points: ruler, width: 2 },
    {
      kind: 'label',
      at: midpoint(from, to),
      text: rulerCaption(ruler),
      offset: [0, -18],
      color: 'accent',
    },
  ];
}

function regionShapes(region: Region, frame: Frame | null): Shape[] {
  const { min, max } = region;
  const text = frame ? counted(countIn(frame.balls, region), 'ball') : '…';
  return [
    { kind: 'rectangle', from: min, to: max, color: 'green', dashed: true, fill: 0.07 },
    { kind: 'label', at: [(min[0] + max[0]) / 2, max[1]], text, offset: [0, 14] },
  ];
}

function wallMark(wall: DocWall): Shape {
  const style = { width: 10 + wall.thickness * editor.camera.scale, opacity: 0.22 };
  if ('arc' in wall) return { kind: 'circle', ...wall.arc, ...style };
  return {
    kind: 'polyline',
    points: wall.points,
    closed: wall.closed,
    bulges: wall.bulges,
    ...style,
  };
}

/** Several balls are ringed in the colours of their lines. */
function ballMarks(state: Lab, doc: Doc, { balls }: Frame): Shape[] {
  const subjects = subjectsOf(doc, followedBalls(doc, state), currentTheme());
  return subjects.flatMap(({ ball, color }): Shape[] => {
    const row = rowOf(balls, ball);
    if (row < 0) return [];
    const radius = balls.radius[row] + 4 / editor.camera.scale;
    const center = [balls.x[row], balls.y[row]] as const;
    return [{ kind: 'circle', center, radius, color: subjects.length > 1 ? color : 'ink' }];
  });
}

/** A line across the view, square to gravity. */
function zeroOfHeight({ gravity }: Doc, zeroHeight: number): Shape[] {
  if (length(gravity) === 0) return [];
  const up = scale(gravity, -1 / length(gravity));
  const middle = centerOf(editor.visible);
  const foot = add(middle, scale(up, zeroHeight - dot(middle, up)));
  const [width, height] = sizeOf(editor.visible);
  const along = (metres: number): Vec2 => add(foot, scale([up[1], -up[0]], metres));
  const reach = 2 * (width + height);
  const at = along(0.45 * Math.abs(width * up[1]) + 0.45 * Math.abs(height * up[0]));
  return [
    {
      kind: 'polyline',
      points: [along(-reach), along(reach)],
      color: 'blue',
      width: 1,
      dashed: true,
      opacity: 0.6,
    },
    { kind: 'label', at, text: 'h = 0', color: 'blue', offset: [0, -11] },
  ];
}

/** The ruler and the region, and beside the plots, whatever they are taken from. */
export function measureShapes(state: Lab, doc: Doc, frame: Frame | null): Shape[] {
  const { ruler, region } = state;
  const plots = state.tab === 'measure' ? state.plots : [];
  const walls = plots.includes('pressure') ? gaugedWalls(doc, state.walls) : [];
  const isOfBalls = plots.some(plotsBalls) || plots.includes('table');
  const hasLevel = plots.includes('bars') || (plots.length > 0 && state.zeroHeight !== 0);
  return [
    ...walls
      .slice(0, MOST_MARKED)
      .map((id) => wallMark(posedWall(byId(doc.walls).get(id) as DocWall, frame))),
    ...(hasLevel ? zeroOfHeight(doc, state.zeroHeight) : []),
    ...(frame && isOfBalls ? ballMarks(state, doc, frame) : []),
    ...(region ? regionShapes(region, frame) : []),
    ...(ruler ? rulerShapes(ruler) : []),
  ];
}
