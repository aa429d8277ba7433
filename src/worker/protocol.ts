import type { Notice } from '../engine/readout.ts';
import type { Lane } from '../replay/race.ts';
import type { Followed } from '../replay/rows.ts';
import type { Search } from '../replay/search.ts';
import type { Doc, Id } from '../scene/doc.ts';
import type { Edit } from '../scene/edit.ts';
import type { Showing } from './effects.ts';
import type { Frame } from './frame.ts';
import type { Measuring } from './gauges.ts';
import type { Series } from './series.ts';
import type { Flashing, TableRow } from './stroboscope.ts';

/** What the worker gathers beside the state. Each costs nothing while it is off. */
export interface Watch extends Showing {
  /** Fills `frame.lens` for this ball. */
  readonly ball: Followed | null;
  /** Whether the lens has the forces on that ball. */
  readonly forces: boolean;
  /** How many of that ball's bounces to predict, up to 100 and 10 s ahead. */
  readonly bounces: number;
  /** Gathers a series for plots. The record outlasts a change, and a time without it. */
  readonly measure: Measuring | null;
  /** Fills `frame.strobe`, and gathers the rows of a data table. */
  readonly flashing: Flashing | null;
}

export const NOTHING_WATCHED: Watch = {
  trailSeconds: 0,
  marksAll: false,
  pursuit: null,
  countsBeats: false,
  ball: null,
  forces: false,
  bounces: 0,
  measure: null,
  flashing: null,
};

export interface EditCommand {
  readonly type: 'edit';
  readonly edit: Edit;
  readonly revision: number;
  /** The revision and the time that were on screen when it was made. */
  readonly base: number;
  readonly shownTime: number;
  /** The memory that the page holds for this revision. */
  readonly keptBytes: number;
  /** The document as edited, if it has predictions to measure afresh. */
  readonly doc?: Doc;
}

/** Commands that get an answer. */
export type Question =
  | { readonly type: 'seek'; readonly time: number }
  | { readonly type: 'search'; readonly direction: 'next' | 'previous'; readonly ball?: Id }
  | { readonly type: 'doc' }
  | { readonly type: 'present' }
  | { readonly type: 'series' }
  | { readonly type: 'table' }
  | { readonly type: 'race'; readonly doc: Doc; readonly seconds: number };

/** A null answer means that the question was overtaken by another command. */
export interface Answers {
  readonly seek: true;
  readonly search: Search;
  readonly doc: Doc;
  readonly present: Pick<Frame, 'balls' | 'wallPoses' | 'brokenWalls' | 'game'>;
  readonly series: Series;
  readonly table: readonly TableRow[];
  readonly race: Lane[];
}

export type Command =
  | { readonly type: 'load'; readonly doc: Doc; readonly revision: number }
  | EditCommand
  /** This many real seconds of play have passed. */
  | { readonly type: 'tick'; readonly seconds: number }
  | { readonly type: 'pause' }
  | { readonly type: 'rate'; readonly rate: number }
  | { readonly type: 'step'; readonly direction: 1 | -1 }
  | { readonly type: 'watch'; readonly change: Partial<Watch> }
  | { readonly type: 'cancel'; readonly what: 'search' | 'race' }
  | { readonly type: 'recycle'; readonly buffer: ArrayBuffer }
  | (Question & { readonly id: number });

/** Where a frame stands among the documents that the page has sent. */
export interface Revisions {
  /** The oldest that can still be rewound to. */
  readonly first: number;
  readonly shown: number;
  /** The newest that the worker had heard of. */
  readonly latest: number;
}

export type Report =
  /** A sign of life, before the work of loading. */
  | { readonly type: 'loading'; readonly revision: number }
  | { readonly type: 'frame'; readonly frame: Frame; readonly revisions: Revisions }
  | { readonly type: 'notices'; readonly notices: readonly Notice[] }
  | { readonly type: 'answer'; readonly id: number; readonly answer: Answers[keyof Answers] | null }
  | { readonly type: 'failure'; readonly message: string };
