import type { FunctionComponent } from 'preact';
import { selected } from '../../editor/actions.ts';
import type { Objects } from '../../editor/objects.ts';
import { DEFAULT_SOUND } from '../../scene/show.ts';
import type { State } from '../../store/state.ts';
import { BallMaterial, BallStart } from './BallSections.tsx';
import { Colors } from './Colors.tsx';
import { DrainFields, EmitterFields } from './MachineSections.tsx';
import { NoteText } from './NoteSection.tsx';
import { Placement } from './Placement.tsx';
import { WallRules } from './Rules.tsx';
import { ViewSettings, WorldSettings } from './SceneSections.tsx';
import { LookSettings, OwnPitch, SoundSettings } from './ShowSections.tsx';
import { CurveOptions, FillOptions, NewWalls } from './ToolSections.tsx';
import { WallMaterial, WallMotion, WallShape } from './WallSections.tsx';

export interface Section {
  /** Unique among the sections. */
  readonly title: string;
  readonly applies: (state: State) => boolean;
  /** Whether it shows without `Settings` having been opened, where there is room. */
  readonly unasked?: boolean;
  readonly Body: FunctionComponent;
}

const always = (): boolean => true;
const nothingSelected = ({ selection }: State): boolean => selection.size === 0;
const has =
  (kind: keyof Objects) =>
  (state: State): boolean =>
    Boolean(selected(state)[kind]?.length);
const using =
  (...tools: State['tool'][]) =>
  (state: State): boolean =>
    nothingSelected(state) && tools.includes(state.tool);
const oneWall = (state: State): boolean => state.selection.size === 1 && has('walls')(state);

/** A lone ball, note, straight wall or arc has coordinates of its own in its section. */
function needsPlacement(state: State): boolean {
  const [wall] = selected(state).walls;
  return state.selection.size > 1 || (oneWall(state) && 'points' in wall && wall.points.length > 2);
}

/** Once sound has been asked for or set up, for the kind of object that the pitch comes from. */
function needsPitch(state: State): boolean {
  const source = state.doc.sound?.pitch ?? (state.soundOn && DEFAULT_SOUND.pitch);
  return (source === 'ball' || source === 'wall') && has(`${source}s`)(state);
}

/** From top to bottom. */
export const SECTIONS: readonly Section[] = [
  { title: 'Fill', applies: using('fill'), unasked: true, Body: FillOptions },
  { title: 'Circle or arc', applies: using('circle'), unasked: true, Body: CurveOptions },

  { title: 'Colour', applies: (state) => !nothingSelected(state), unasked: true, Body: Colors },
  { title: 'Placement', applies: needsPlacement, unasked: true, Body: Placement },
  { title: 'Shape', applies: oneWall, unasked: true, Body: WallShape },
  { title: 'Wall material', applies: has('walls'), unasked: true, Body: WallMaterial },
  { title: 'When a ball hits', applies: has('walls'), unasked: true, Body: WallRules },
  { title: 'Wall motion', applies: has('walls'), unasked: true, Body: WallMotion },
  { title: 'Emitter', applies: has('emitters'), unasked: true, Body: EmitterFields },
  { title: 'Drain', applies: has('drains'), unasked: true, Body: DrainFields },
  { title: 'Balls at the start', applies: has('balls'), unasked: true, Body: BallStart },
  {
    title: 'Ball material',
    applies: (state) => has('balls')(state) || has('emitters')(state),
    unasked: true,
    Body: BallMaterial,
  },
  { title: 'Pitch', applies: needsPitch, unasked: true, Body: OwnPitch },
  { title: 'Text', applies: has('notes'), unasked: true, Body: NoteText },

  { title: 'World', applies: always, Body: WorldSettings },
  { title: 'All balls', applies: nothingSelected, Body: BallMaterial },
  { title: 'New walls', applies: using('wall', 'freehand', 'rectangle', 'circle'), Body: NewWalls },
  { title: 'View', applies: always, Body: ViewSettings },
  { title: 'Look', applies: always, Body: LookSettings },
  { title: 'Sound', applies: always, Body: SoundSettings },
];
