import type { Shape } from '../../geometry/shapes.ts';
import type { Vec2 } from '../../geometry/vec.ts';

export interface Modifiers {
  readonly shift: boolean;
  readonly alt: boolean;
  /** Ctrl, or ⌘ on a Mac. */
  readonly mod: boolean;
}

export interface Pointer extends Modifiers {
  readonly world: Vec2;
  readonly pixel: Vec2;
  /** How far from its target it may be, in metres: more for a finger than for a mouse. */
  readonly reach: number;
  /** Whether this press is the second of a double click. */
  readonly double: boolean;
  readonly isFinger?: boolean;
}

/**
 * One press, from down to up. It ends in `click` if it never moved, and else in `release` after
 * any number of `drag`s. If it is cancelled, its previews are rolled back for it.
 */
export interface Gesture {
  click?(): void;
  drag?(pointer: Pointer): void;
  /** Whatever is still a preview after this is committed. */
  release?(): void;
  /** Takes back what it has changed outside the document. */
  cancel?(): void;
  overlay?(): Shape[];
  readonly cursor?: string;
}

export interface Tool {
  press(pointer: Pointer): Gesture;
  /** What to draw between gestures. `hover` is null for a finger, or off the canvas. */
  overlay?(hover: Pointer | null): Shape[];
  /** A CSS cursor. Defaults to a crosshair. */
  cursor?(hover: Pointer): string;
  /** True while it is in the middle of something that takes several presses. */
  readonly unfinished?: boolean;
  finish?(): void;
  /** True while the selected wall shows its points in place of its frame. */
  readonly reshaping?: boolean;
  reshape?(on: boolean): void;
  /** The stroke, in pixels from the middle of the view, that Enter makes. One point is a click. */
  readonly keyStroke?: readonly Vec2[];
  /** What Enter does in place of a stroke. */
  stamp?(): void;
}
