import type { Shape } from '../../geometry/shapes.ts';
import type { Ball } from '../../scene/types.ts';
import { type Box, boxAround, grow } from '../box.ts';
import { densityOf, withDensity } from '../density.ts';
import { fillRegion, roomFor } from '../fill.ts';
import { counted } from '../numbers.ts';
import { putObjects } from '../objects.ts';
import { asSeen } from '../present.ts';
import { newBallValues } from '../tool-defaults.ts';
import type { Workspace } from '../workspace.ts';
import { captionAt } from './sketch.ts';
import type { Gesture, Pointer, Tool } from './tool.ts';

/** More balls than this are not worked out at every move of the pointer. */
const MOST_PREVIEWED = 600;

function regionShape({ min, max }: Box, opacity = 1): Shape {
  return { kind: 'rectangle', from: min, to: max, dashed: true, opacity };
}

/** A drag fills a rectangle with balls, and a click a square that is large enough for them. */
export function fillTool(workspace: Workspace): Tool {
  function ballsFor(region: Box): Ball[] {
    const { doc, toolDefaults, present } = workspace;
    // They must be clear both of the run as it is now and of the start that Reset goes back to.
    const seen = asSeen(doc, present);
    return fillRegion(region, newBallValues(doc, toolDefaults), toolDefaults.fill, {
      balls: [...doc.balls, ...seen.balls],
      walls: [...new Set([...doc.walls, ...seen.walls])],
    });
  }

  function squareAt({ world }: Pointer): Box {
    const { doc, toolDefaults } = workspace;
    return grow(
      boxAround([world]),
      roomFor(newBallValues(doc, toolDefaults), toolDefaults.fill) / 2,
    );
  }

  function pour(region: Box): void {
    const { count } = workspace.toolDefaults.fill;
    const { doc, toolDefaults } = workspace;
    const density = densityOf(newBallValues(doc, toolDefaults));
    const balls = ballsFor(region).map((ball) => ({
      ...(toolDefaults.massFromDensity ? withDensity(ball, density) : ball),
      id: workspace.newId(),
    }));
    if (workspace.commit(putObjects(workspace.doc, { balls })) && balls.length < count) {
      workspace.say(
        `There was room for ${balls.length} of ${counted(count, 'ball')}. Drag a larger region, or lower the radius.`,
      );
    }
  }

  function previewOf(region: Box, { world }: Pointer): Shape[] {
    const { count } = workspace.toolDefaults.fill;
    const wanted = counted(count, 'ball');
    if (count > MOST_PREVIEWED) return [regionShape(region), captionAt(world, wanted)];
    const balls = ballsFor(region);
    return [
      regionShape(region),
      ...balls.map(
        ({ position, radius }): Shape => ({ kind: 'circle', center: position, radius, width: 1 }),
      ),
      captionAt(world, balls.length < count ? `${balls.length} of ${wanted}` : wanted),
    ];
  }

  return {
    press(press): Gesture {
      let region = squareAt(press);
      let shapes = [regionShape(region, 0.5)];
      return {
        click: () => pour(region),
        drag(pointer): void {
          region = boxAround([press.world, pointer.world]);
          shapes = previewOf(region, pointer);
        },
        release: () => pour(region),
        overlay: () => shapes,
      };
    },
    overlay: (hover) => (hover ? [regionShape(squareAt(hover), 0.5)] : []),
    keyStroke: [[0, 0]],
  };
}
