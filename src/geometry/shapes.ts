import type { Vec2 } from './vec.ts';

/** A colour that each theme defines for itself. */
export type ThemeColor =
  | 'accent'
  | 'ink'
  | 'muted'
  | 'paper'
  | 'danger'
  | 'blue'
  | 'orange'
  | 'green'
  | 'pink'
  | 'sky'
  | 'yellow';

export interface ShapeStyle {
  /** Defaults to `accent`. */
  readonly color?: ThemeColor | `#${string}`;
  /** Of the stroke, in pixels. Defaults to 1.5; 0 leaves only the fill. */
  readonly width?: number;
  readonly dashed?: boolean;
  /** The opacity of the inside, or `true` for a light tint. Unfilled by default. */
  readonly fill?: boolean | number;
  readonly opacity?: number;
}

export interface PolylineShape extends ShapeStyle {
  readonly kind: 'polyline';
  readonly points: readonly Vec2[];
  readonly closed?: boolean;
  /** One for each segment, as a wall has them. */
  readonly bulges?: readonly number[];
}

/** With `from` and `to` it is an arc, counter-clockwise. */
export interface CircleShape extends ShapeStyle {
  readonly kind: 'circle';
  readonly center: Vec2;
  readonly radius: number;
  readonly from?: number;
  readonly to?: number;
}

export interface ArrowShape extends ShapeStyle {
  readonly kind: 'arrow';
  readonly from: Vec2;
  readonly to: Vec2;
}

/** Between two opposite corners. */
export interface RectangleShape extends ShapeStyle {
  readonly kind: 'rectangle';
  readonly from: Vec2;
  readonly to: Vec2;
}

/** A `dot` is solid; a `handle` is a ring around paper, for things to take hold of. */
export interface PointShape extends ShapeStyle {
  readonly kind: 'dot' | 'handle';
  readonly at: Vec2;
  /** The radius in pixels. Defaults to 3.5 for a dot and 5 for a handle. */
  readonly size?: number;
}

/** One line of text on a plate of paper. Its colour defaults to `ink`. */
export interface LabelShape extends ShapeStyle {
  readonly kind: 'label';
  readonly at: Vec2;
  readonly text: string;
  /** In pixels, with y down. */
  readonly offset?: Vec2;
  /** Which part of the text sits on the point. Defaults to `center`. */
  readonly align?: 'left' | 'center' | 'right';
}

/**
 * Something drawn over the scene. Places are in world coordinates, while strokes, dots and text
 * keep their size in pixels. Fills lie lowest, then strokes, then dots and handles, then labels.
 */
export type Shape =
  PolylineShape | CircleShape | ArrowShape | RectangleShape | PointShape | LabelShape;
