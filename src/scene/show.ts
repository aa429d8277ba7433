/* How a scene looks and sounds, and how it is filmed. None of it touches the physics. */

export interface Look {
  /** The length of each ball's trail, in seconds. */
  readonly trails?: number;
  /** From 0 to 1. */
  readonly glow?: number;
  readonly colorBySpeed?: boolean;
  /** `#rrggbb`. Without it the theme chooses. */
  readonly background?: string;
}

/** Semitones above the root. */
export const SCALES = {
  pentatonic: [0, 2, 4, 7, 9],
  major: [0, 2, 4, 5, 7, 9, 11],
  minor: [0, 2, 3, 5, 7, 8, 10],
  blues: [0, 3, 5, 6, 7, 10],
  chromatic: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11],
} as const;

export const PITCH_SOURCES = ['ball', 'wall', 'scale', 'melody'] as const;
export const VOICES = ['marimba', 'bell', 'pluck', 'click'] as const;

export interface Sound {
  /**
   * What chooses an impact's note: the ball or the wall (its own `pitch`, or else a note of the
   * scale), or the next note of the scale or of the melody.
   */
  readonly pitch: (typeof PITCH_SOURCES)[number];
  readonly scale: keyof typeof SCALES;
  /** The scale's first note, such as "C4". */
  readonly root: string;
  /** As it was typed: "E4 D4 C4". */
  readonly melody?: string;
  readonly voice: (typeof VOICES)[number];
  /** From 0 to 1. */
  readonly volume: number;
}

export const DEFAULT_SOUND: Sound = {
  pitch: 'ball',
  scale: 'pentatonic',
  root: 'C4',
  voice: 'marimba',
  volume: 0.8,
};

export const VIDEO_SHAPES = ['portrait', 'square', 'landscape'] as const;

export interface Video {
  readonly shape: (typeof VIDEO_SHAPES)[number];
  readonly fps: 30 | 60;
  readonly seconds: number;
}

export const DEFAULT_VIDEO: Video = { shape: 'portrait', fps: 60, seconds: 10 };

export const SHOW_LIMITS = {
  trailSeconds: 10,
  melodyLength: 10_000,
  minVideoSeconds: 0.1,
  maxVideoSeconds: 600,
} as const;
