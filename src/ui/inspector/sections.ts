import { type FunctionComponent, h } from 'preact';
import { selected } from '../../editor/actions.ts';
import { KIND_NAMES, KINDS, type KindName } from '../../scene/kinds/index.ts';
import { DEFAULT_SOUND } from '../../scene/show.ts';
import type { State } from '../../store/state.ts';
import { CameraSection } from '../studio/CameraSection.tsx';
import { LabelSection } from '../studio/LabelSection.tsx';
import { RepeatSection } from '../studio/RepeatSection.tsx';
import { Colors } from './Colors.tsx';
import { capitalised, KindFields } from './Fields.tsx';
import { CounterStarts, EndingSettings, PairRules, TimerRules } from './GameSections.tsx';
import { LinkOptions, LinkSection } from './LinkSections.tsx';
import { Background, BallLook, Guides } from './LookSections.tsx';
import { BallMaterial, NewWalls, WallMaterial } from './MaterialSections.tsx';
import { NoteText } from './NoteSection.tsx';
import { Placement } from './Placement.tsx';
import { WallRules } from './Rules.tsx';
import { WorldSettings } from './SceneSections.tsx';
import { OwnPitch, SoundSettings } from './SoundSections.tsx';
import { CurveOptions, FillOptions } from './ToolSections.tsx';
import { WallMotion, WallShape } from './WallSections.tsx';

/** The tabs of `Settings`, with their captions. */
export const PAGES = { physics: 'Physics', rules: 'Rules', look: 'Look', sound: 'Sound' };
export type Page = keyof typeof PAGES;

interface Section {
  /** Unique among the sections. */
  readonly title: string;
  readonly applies: (state: State) => boolean;
  /** Without one it describes the selection or the tool, and shows unasked where there is room. */
  readonly page?: Page;
  readonly Body: FunctionComponent;
}

const always = (): boolean => true;
const nothingSelected = ({ selection }: State): boolean => selection.size === 0;
const has =
  (kind: KindName) =>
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

/** The plain fields of the selected objects of a kind. */
function fieldsOf(kind: KindName, title = capitalised(KINDS[kind].noun)): Section {
  return { title, applies: has(kind), Body: () => h(KindFields, { kind }) };
}

const OTHER_KINDS = KIND_NAMES.filter(
  (kind) => !['walls', 'balls', 'notes', 'links'].includes(kind),
);

/** From top to bottom. */
const SECTIONS: readonly Section[] = [
  { title: 'Fill', applies: using('fill'), Body: FillOptions },
  { title: 'Circle or arc', applies: using('circle'), Body: CurveOptions },
  {
    title: 'New links',
    applies: (state) => state.tool === 'link' && !has('links')(state),
    Body: LinkOptions,
  },

  { title: 'Colour', applies: (state) => !nothingSelected(state), Body: Colors },
  { title: 'Placement', applies: needsPlacement, Body: Placement },
  { title: 'Shape', applies: oneWall, Body: WallShape },
  { title: 'Wall material', applies: has('walls'), Body: WallMaterial },
  { title: 'When a ball hits', applies: has('walls'), Body: WallRules },
  { title: 'Wall motion', applies: has('walls'), Body: WallMotion },
  { title: 'Rod, string or spring', applies: has('links'), Body: LinkSection },
  ...OTHER_KINDS.map((kind) => fieldsOf(kind)),
  fieldsOf('balls', 'Balls at the start'),
  {
    title: 'Ball material',
    applies: (state) => has('balls')(state) || has('emitters')(state),
    Body: BallMaterial,
  },
  { title: 'Label or picture', applies: has('balls'), Body: LabelSection },
  { title: 'Pitch', applies: needsPitch, Body: OwnPitch },
  { title: 'Text', applies: has('notes'), Body: NoteText },
  { title: 'Repeat', applies: (state) => !nothingSelected(state), Body: RepeatSection },

  { title: 'World', page: 'physics', applies: always, Body: WorldSettings },
  { title: 'All balls', page: 'physics', applies: nothingSelected, Body: BallMaterial },
  {
    title: 'New walls',
    page: 'physics',
    applies: using('wall', 'freehand', 'rectangle', 'circle'),
    Body: NewWalls,
  },
  { title: 'When two balls hit', page: 'rules', applies: always, Body: PairRules },
  { title: 'When a ball’s time is up', page: 'rules', applies: always, Body: TimerRules },
  { title: 'Counters', page: 'rules', applies: always, Body: CounterStarts },
  { title: 'The run ends', page: 'rules', applies: always, Body: EndingSettings },
  { title: 'Balls', page: 'look', applies: always, Body: BallLook },
  { title: 'Background', page: 'look', applies: always, Body: Background },
  { title: 'Camera', page: 'look', applies: always, Body: CameraSection },
  { title: 'Guides', page: 'look', applies: always, Body: Guides },
  { title: 'Impacts', page: 'sound', applies: always, Body: SoundSettings },
];

/** The selection and the tool share the first tab. Null stands for closed settings. */
export function sectionsOn(shown: Page | null, state: State): Section[] {
  const isOn = ({ page }: Section): boolean =>
    page ? page === shown : shown === null || shown === 'physics';
  return SECTIONS.filter((section) => isOn(section) && section.applies(state));
}
