import type { Camera } from '../../../geometry/view.ts';
import type { ThemeName } from '../../../render/theme.ts';
import type { Doc } from '../../../scene/doc.ts';
import type { Video } from '../../../scene/show.ts';
import type { Showing } from '../../../worker/effects.ts';

export type Container = 'mp4' | 'webm';

/** A way to encode that the browser has said yes to. */
export interface Format {
  readonly container: Container;
  readonly video: 'avc' | 'vp9' | 'vp8' | 'av1';
  /** Null if it can encode no sound that this container takes. */
  readonly audio: 'aac' | 'opus' | null;
}

export interface Order {
  readonly doc: Doc;
  readonly video: Video;
  readonly camera: Camera;
  readonly theme: ThemeName;
  readonly showing: Showing;
  readonly format: Format;
}
