import type { Scene } from '../scene/types.ts';

export interface Imported {
  readonly scene: Scene;
  /** What was left out or assumed, each as one plain line for the user. */
  readonly notices: string[];
  /** The file has no size in metres, so it was given one. */
  readonly isUnscaled?: boolean;
}
