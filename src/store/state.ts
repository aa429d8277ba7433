import { createStore, type StoreApi } from 'zustand/vanilla';
import { type Insets, NO_INSETS } from '../editor/camera.ts';
import { memoize } from '../editor/memo.ts';
import type { Selection } from '../editor/objects.ts';
import { FIRST_TOOL_DEFAULTS, type ToolDefaults } from '../editor/tool-defaults.ts';
import type { ToolName } from '../editor/tools/index.ts';
import type { Vec2 } from '../geometry/vec.ts';
import type { Camera } from '../geometry/view.ts';
import { checkScene } from '../scene/check.ts';
import { type Doc, type DocNote, docFromScene } from '../scene/doc.ts';
import { type History, startHistory } from './history.ts';
import type { Preferences } from './preferences.ts';
import { withUnrunParts } from './unrun-parts.ts';

export type DialogName = 'share' | 'recent' | 'keys' | 'examples' | 'points' | 'tracks';

export interface Message {
  readonly text: string;
  /** A problem stays until it is dismissed. */
  readonly kind: 'info' | 'problem';
  /** A button beside the text. The message stays until it is used or dismissed. */
  readonly offer?: { readonly label: string; readonly take: () => void };
}

/** Frames of the running simulation never come in here. */
export interface State {
  /** The whole drawing, wherever the run stands, with the gesture under way in it. */
  readonly doc: Doc;
  readonly history: History;
  /** What the run is playing instead, while it is rewound to before an edit. */
  readonly past: Doc | null;
  /** Counts the scenes opened, so that views can tell a new scene from an edit. */
  readonly opened: number;

  readonly tool: ToolName;
  /** Whether the tool is waiting for more presses. */
  readonly toolUnfinished: boolean;
  /** Whether the selected wall shows its points. */
  readonly reshaping: boolean;
  readonly selection: Selection;
  readonly toolDefaults: ToolDefaults;
  readonly camera: Camera;
  readonly insets: Insets;
  /** Where the layout leaves room for the scale bar, in pixels from the bottom left corner. */
  readonly scaleHint: Vec2;
  readonly playing: boolean;
  readonly noteDraft: DocNote | null;
  readonly settingsOpen: boolean;
  readonly dialog: DialogName | null;
  /** A mode that takes over the canvas. */
  readonly studio: 'filming' | 'presenting' | null;
  /** Whether a video's frame is outlined on the canvas. */
  readonly showsFrame: boolean;
  readonly soundOn: boolean;
  readonly messages: readonly Message[];
  /** Why work is not being saved, if it is not. */
  readonly saveProblem: string | null;
  readonly preferences: Preferences;
}

export type Store = StoreApi<State>;

const MOST_MESSAGES = 3;

export function createAppStore(preferences: Preferences): Store {
  const doc = docFromScene(checkScene({}));
  return createStore<State>(() => ({
    doc,
    history: startHistory(doc),
    past: null,
    opened: 0,
    tool: 'wall',
    toolUnfinished: false,
    reshaping: false,
    selection: new Set(),
    toolDefaults: FIRST_TOOL_DEFAULTS,
    camera: { center: [0, 0], scale: 80, width: 800, height: 600 },
    insets: NO_INSETS,
    scaleHint: [0, 0],
    playing: false,
    noteDraft: null,
    settingsOpen: false,
    dialog: null,
    studio: null,
    showsFrame: false,
    soundOn: false,
    messages: [],
    saveProblem: null,
    preferences,
  }));
}

const pastWith = memoize((past: Doc) => memoize((doc: Doc) => withUnrunParts(past, doc)));

/** The document that the run on screen obeys. It is for showing and explaining, never for editing. */
export function shownDoc({ doc, past }: State): Doc {
  return past ? pastWith(past)(doc) : doc;
}

export function tell(store: Store, text: string, kind: Message['kind'] = 'info'): void {
  const { messages } = store.getState();
  if (messages.some((message) => message.text === text)) return;
  store.setState({ messages: [...messages, { text, kind }].slice(-MOST_MESSAGES) });
}

/** It takes the place of an earlier offer in the same words, which would be out of date. */
export function offer(store: Store, text: string, label: string, take: () => void): void {
  const others = store.getState().messages.filter((message) => message.text !== text);
  const message: Message = { text, kind: 'info', offer: { label, take } };
  store.setState({ messages: [...others, message].slice(-MOST_MESSAGES) });
}

export function dismiss(store: Store, message: Message): void {
  store.setState(({ messages }) => ({ messages: messages.filter((other) => other !== message) }));
}

export function prefer(store: Store, change: Partial<Preferences>): void {
  store.setState(({ preferences }) => ({ preferences: { ...preferences, ...change } }));
}
