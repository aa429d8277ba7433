import { standingWalls } from '../editor/present.ts';
import type { Shape } from '../geometry/shapes.ts';
import type { Vec2 } from '../geometry/vec.ts';
import type { Camera } from '../geometry/view.ts';
import type { Doc, DocWall, Id } from '../scene/doc.ts';
import type { Frame } from '../worker/frame.ts';
import { BallLayer, ballsAtStart } from './layers/balls.ts';
import { GridLayer } from './layers/grid.ts';
import { machineMarks } from './layers/machines.ts';
import { MotionLayer } from './layers/motion.ts';
import { drawNotes, noteFrame } from './layers/notes.ts';
import { ShapeLayer } from './layers/shapes.ts';
import { PLAIN_INK, SELECTED_INK, WallLayer } from './layers/walls.ts';
import type { Brush, Painter } from './painter.ts';
import { SpeedColors } from './speed-colors.ts';
import { type ThemeName, themeFor } from './theme.ts';
import { type View, viewOf } from './view.ts';

/** Everything that is drawn. Work is kept by identity, so pass unchanged parts as they were. */
export interface Picture {
  readonly camera: Camera;
  readonly theme: ThemeName;
  readonly doc: Doc;
  /** Without one, the document is drawn as it starts. */
  readonly frame?:
    | (Pick<Frame, 'balls' | 'wallPoses' | 'marks' | 'trails'> &
        Partial<Pick<Frame, 'brokenWalls'>>)
    | null;
  readonly selection?: ReadonlySet<Id>;
  readonly overlays?: readonly Shape[];
  /** On by default. */
  readonly grid?: boolean;
  /** Where the scale hint sits, in pixels from the bottom left corner; `null` for none. */
  readonly scaleHint?: Vec2 | null;
  /** Ripples at contacts. On by default, unless the system asks for reduced motion. */
  readonly marks?: boolean;
}

const NOTHING: ReadonlySet<Id> = new Set();

/** Remembers a function's last answer for as long as its arguments are the same objects. */
function keepLast<Args extends unknown[], Result>(
  compute: (...args: Args) => Result,
): (...args: Args) => Result {
  let last: { args: Args; result: Result } | undefined;
  return (...args: Args): Result => {
    if (!last?.args.every((arg, i) => arg === args[i])) last = { args, result: compute(...args) };
    return last.result;
  };
}

/** Looking up every ball in a set would cost more than drawing it. */
function flagsOf(selection: ReadonlySet<Id>): Uint8Array {
  let highest = -1;
  for (const id of selection) highest = Math.max(highest, id);
  const flags = new Uint8Array(highest + 1);
  for (const id of selection) flags[id] = 1;
  return flags;
}

/** Stacks a picture's layers, from the paper up. */
export class Composer {
  private readonly grid = new GridLayer();
  private readonly motion = new MotionLayer();
  private readonly halos = new WallLayer(SELECTED_INK);
  private readonly walls = new WallLayer(PLAIN_INK);
  private readonly balls = new BallLayer();
  private readonly machines = new ShapeLayer();
  private readonly speedColors = new SpeedColors();
  private readonly overlays = new ShapeLayer();
  private readonly ballsAtStart = keepLast(ballsAtStart);
  private readonly flagsOf = keepLast(flagsOf);
  private readonly selectedWalls = keepLast((walls: readonly DocWall[], flags: Uint8Array) =>
    flags.length === 0 ? [] : walls.filter(({ id }) => id < flags.length && flags[id] === 1),
  );

  /** Each frame brings its own copy of the broken walls, so they are compared as text. */
  private readonly standing = keepLast((walls: readonly DocWall[], broken: string) =>
    standingWalls(walls, { brokenWalls: broken ? broken.split(',').map(Number) : [] }),
  );

  paint(painter: Painter, picture: Picture, resolution: number): void {
    const { camera, doc } = picture;
    const view = viewOf(camera, themeFor(picture.theme, doc.look?.background), resolution);
    const { width, height } = camera;
    painter.paint({ width, height, resolution, paper: view.theme.paper }, (brush) =>
      this.draw(brush, view, picture),
    );
  }

  private draw(brush: Brush, view: View, picture: Picture): void {
    const { doc, frame, selection = NOTHING, overlays = [], scaleHint = [20, 20] } = picture;
    const selected = this.flagsOf(selection);
    const { glow, trails, colorBySpeed } = doc.look ?? {};
    const balls =
      frame && colorBySpeed
        ? this.speedColors.paint(frame.balls, doc)
        : (frame?.balls ?? this.ballsAtStart(doc.balls));
    const walls = this.standing(doc.walls, frame?.brokenWalls?.join() ?? '');
    const poses = frame?.wallPoses ?? [];
    const noteFrames = doc.notes
      .filter((note) => selection.has(note.id))
      .map((note) => noteFrame(note, view.camera.scale));

    if (picture.grid ?? true) this.grid.draw(brush, view);
    drawNotes(brush, view, doc.notes);
    this.machines.draw(brush, view, machineMarks(doc, selection, view.camera.scale));
    if (frame?.trails) this.motion.drawTrails(brush, view, frame.trails, balls, Boolean(trails));
    this.halos.draw(brush, view, this.selectedWalls(doc.walls, selected), poses);
    this.walls.draw(brush, view, walls, poses, glow);
    this.balls.draw(brush, view, balls, selected, glow);
    if (frame && picture.marks) this.motion.drawMarks(brush, view, frame.marks);
    this.overlays.draw(brush, view, [...noteFrames, ...overlays]);
    if (scaleHint) this.grid.drawHint(brush, view, scaleHint);
  }
}
