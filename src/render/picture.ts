import type { Shape } from '../geometry/shapes.ts';
import type { Vec2 } from '../geometry/vec.ts';
import type { Camera } from '../geometry/view.ts';
import type { Doc, Id } from '../scene/doc.ts';
import type { Frame } from '../worker/frame.ts';
import type { Brush } from './painter.ts';
import type { ThemeName } from './theme.ts';
import type { View } from './view.ts';

/** Everything that is drawn. Work is kept by identity, so pass unchanged parts as they were. */
export interface Picture {
  readonly camera: Camera;
  readonly theme: ThemeName;
  readonly doc: Doc;
  /** Without one, the document is drawn as it starts. */
  readonly frame?:
    | (Pick<Frame, 'time' | 'game' | 'balls' | 'wallPoses' | 'marks' | 'trails'> &
        Partial<Pick<Frame, 'brokenWalls' | 'focus'>>)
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

/** Draws its part of one picture after another, and may keep its work between them. */
export type Layer = (
  brush: Brush,
  view: View,
  picture: Picture & Required<Pick<Picture, 'selection'>>,
) => void;
