/* The video that is being made. It outlives its panel, and the scene that it is of. */

import { createStore } from 'zustand/vanilla';

export interface VideoJob {
  readonly done: number;
  readonly frames: number;
  readonly cancel: () => void;
}

export const videoJob = createStore<VideoJob | null>(() => null);
