import type { Id } from '../scene/doc.ts';
import { keepLast } from './keep-last.ts';
import { KIND_LAYERS } from './kinds/index.ts';
import { drawBanner } from './layers/banner.ts';
import { GridLayer } from './layers/grid.ts';
import { ShapeLayer } from './layers/shapes.ts';
import type { Painter } from './painter.ts';
import type { Picture } from './picture.ts';
import { themeFor } from './theme.ts';
import { viewOf } from './view.ts';

const NOTHING: ReadonlySet<Id> = new Set();

/** Stacks a picture's layers, from the paper up. */
export class Composer {
  private readonly grid = new GridLayer();
  private readonly kinds = Object.values(KIND_LAYERS).map((make) => make());
  private readonly overlays = new ShapeLayer();
  private readonly viewOf = keepLast(viewOf);

  paint(painter: Painter, picture: Picture, resolution: number): void {
    const { camera, doc, selection = NOTHING, overlays = [], scaleHint = [20, 20] } = picture;
    const view = this.viewOf(camera, themeFor(picture.theme, doc.look?.background), resolution);
    const { width, height } = camera;
    const whole = { ...picture, selection };
    painter.paint({ width, height, resolution, paper: view.theme.paper }, (brush) => {
      if (picture.grid ?? true) this.grid.draw(brush, view);
      for (const layer of this.kinds) layer(brush, view, whole);
      this.overlays.draw(brush, view, overlays);
      drawBanner(brush, view, doc, picture.frame?.game);
      if (scaleHint) this.grid.drawHint(brush, view, scaleHint);
    });
  }
}
