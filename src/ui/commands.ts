import {
  BoxSelect,
  CopyPlus,
  Download,
  FileImage,
  FileInput,
  FilePlus,
  Flag,
  FolderOpen,
  History,
  Image,
  Keyboard,
  Lock,
  type LucideIcon,
  Maximize,
  Minus,
  Play,
  Plus,
  Redo2,
  RotateCcw,
  Share2,
  Spline,
  StepForward,
  Tangent,
  Trash2,
  Undo2,
} from 'lucide-preact';
import {
  canSmooth,
  clearScene,
  deleteSelection,
  duplicateSelection,
  selectAll,
  selected,
  selectNeighbour,
  smoothSelection,
  toggleLock,
} from '../editor/actions.ts';
import { encloses } from '../editor/box.ts';
import { viewOf, zoomAt } from '../editor/camera.ts';
import { objectsBox } from '../editor/kinds/index.ts';
import { countOf } from '../editor/objects.ts';
import { asSeen } from '../editor/present.ts';
import { reshapable } from '../editor/tools/controls.ts';
import { type DialogName, prefer, type State } from '../store/state.ts';
import { chooseTool, editor, input, interrupt, refresh, sim, store } from './app.ts';
import { attempt } from './attempt.ts';
import { saveScene } from './files/download.ts';
import { chooseFile } from './files/transfer.ts';
import { newScene } from './files/visit.ts';
import { LAB_COMMANDS } from './lab/commands.ts';
import { STUDIO_COMMANDS } from './studio/commands.ts';

export interface Command {
  /** Also its accessible name. */
  readonly label: string;
  readonly icon?: LucideIcon;
  /** As `chordOf` spells them. The first is the one shown, also in `KeysDialog`, which must name the command. */
  readonly keys?: readonly string[];
  /** Whether a held key runs it again and again. */
  readonly repeats?: boolean;
  /** Whether a gesture under way may go on. Otherwise it is ended first. */
  readonly passive?: boolean;
  readonly enabled?: (state: State) => boolean;
  readonly run: () => unknown;
}

const ZOOM_STEP = 1.25;

const hasSelection = ({ selection }: State): boolean => selection.size > 0;
const hasObjects = ({ doc }: State): boolean => countOf(doc) > 0;
const exporters = (): Promise<typeof import('./files/export.ts')> => import('./files/export.ts');

function showDialog(dialog: DialogName): void {
  store.setState({ dialog });
}

function zoom(factor: number): void {
  const { camera } = editor;
  editor.setCamera(zoomAt(camera, [camera.width / 2, camera.height / 2], factor));
}

/** Balls count where they start, or one that has flown off would shrink the walls to a speck. */
function fitView(): void {
  if (
    editor.doc.view &&
    encloses(editor.doc.view, objectsBox(editor.doc, editor.measureNote) ?? editor.doc.view)
  ) {
    editor.show(editor.doc.view);
    return;
  }
  const seen = asSeen(editor.doc, editor.present);
  const balls = seen.walls.length > 0 ? editor.doc.balls : seen.balls;
  editor.show(viewOf({ ...seen, balls }, editor.measureNote));
}

function selecting(select: () => void): void {
  chooseTool('select');
  select();
}

const table = {
  play: {
    label: 'Pause or play',
    icon: Play,
    keys: ['Space'],
    passive: true,
    run: () => (sim.playing ? sim.pause() : sim.play()),
  },
  step: {
    label: 'Step',
    icon: StepForward,
    keys: ['.'],
    repeats: true,
    passive: true,
    run: () => sim.step(),
  },
  reset: { label: 'Reset', icon: RotateCcw, keys: ['Shift+0'], run: () => editor.restart() },
  startFromHere: {
    label: 'Start from here',
    icon: Flag,
    run: async () => {
      await editor.startFromHere();
      editor.say('The scene now starts from this moment.');
    },
  },

  undo: {
    label: 'Undo',
    icon: Undo2,
    keys: ['Mod+Z'],
    repeats: true,
    enabled: ({ history }) => history.past.length > 0,
    run: () => editor.undo(),
  },
  redo: {
    label: 'Redo',
    icon: Redo2,
    keys: ['Mod+Shift+Z', 'Mod+Y'],
    repeats: true,
    enabled: ({ history }) => history.future.length > 0,
    run: () => editor.redo(),
  },
  selectAll: {
    label: 'Select all',
    icon: BoxSelect,
    keys: ['Mod+A'],
    run: () => selecting(() => selectAll(editor)),
  },
  selectNext: {
    label: 'Select the next object',
    keys: ['N'],
    repeats: true,
    run: () => selecting(() => selectNeighbour(editor, 1)),
  },
  selectPrevious: {
    label: 'Select the one before',
    keys: ['Shift+N'],
    repeats: true,
    run: () => selecting(() => selectNeighbour(editor, -1)),
  },
  reshape: {
    label: 'Reshape',
    icon: Spline,
    enabled: (state) => reshapable(selected(state)) !== undefined,
    run: () => selecting(() => input.reshape(!input.reshaping)),
  },
  smooth: {
    label: 'Smooth',
    icon: Tangent,
    enabled: (state) => canSmooth(selected(state)),
    run: () => smoothSelection(editor),
  },
  duplicate: {
    label: 'Duplicate',
    icon: CopyPlus,
    keys: ['Mod+D'],
    enabled: hasSelection,
    run: () => duplicateSelection(editor),
  },
  lock: {
    label: 'Lock',
    icon: Lock,
    keys: ['Mod+Shift+L'],
    enabled: hasSelection,
    run: () => toggleLock(editor),
  },
  delete: {
    label: 'Delete',
    icon: Trash2,
    keys: ['Delete', 'Backspace'],
    enabled: hasSelection,
    run: () => deleteSelection(editor),
  },
  clear: { label: 'Clear', icon: Trash2, enabled: hasObjects, run: () => clearScene(editor) },

  zoomIn: {
    label: 'Zoom in',
    icon: Plus,
    keys: ['+', '='],
    repeats: true,
    passive: true,
    run: () => zoom(ZOOM_STEP),
  },
  zoomOut: {
    label: 'Zoom out',
    icon: Minus,
    keys: ['-'],
    repeats: true,
    passive: true,
    run: () => zoom(1 / ZOOM_STEP),
  },
  fit: { label: 'Fit the scene', icon: Maximize, keys: ['Shift+1'], passive: true, run: fitView },
  snapToGrid: {
    label: 'Snap to grid',
    keys: ['G'],
    passive: true,
    run: () => {
      prefer(store, { snapToGrid: !editor.snapsToGrid });
      editor.say(editor.snapsToGrid ? 'Snapping to the grid.' : 'Not snapping to the grid.');
    },
  },

  new: { label: 'New scene', icon: FilePlus, run: () => newScene() },
  open: { label: 'Open', icon: FolderOpen, keys: ['Mod+O'], run: () => chooseFile('open') },
  insert: { label: 'Insert a file', icon: FileInput, run: () => chooseFile('insert') },
  recent: { label: 'Recent scenes', icon: History, run: () => showDialog('recent') },
  save: { label: 'Save', icon: Download, keys: ['Mod+S'], run: () => saveScene() },
  exportPng: { label: 'Export PNG', icon: Image, run: async () => (await exporters()).exportPng() },
  exportSvg: {
    label: 'Export SVG',
    icon: FileImage,
    run: async () => (await exporters()).exportSvg(),
  },
  share: { label: 'Share', icon: Share2, run: () => showDialog('share') },
  keys: { label: 'Keyboard shortcuts', icon: Keyboard, keys: ['?'], run: () => showDialog('keys') },
  ...LAB_COMMANDS,
  ...STUDIO_COMMANDS,
} satisfies Record<string, Command>;

export type CommandName = keyof typeof table;

/** Everything that a button, a menu entry or a key can do. */
export const COMMANDS: Readonly<Record<CommandName, Command>> = table;

export function runCommand(command: Command): void {
  if (!command.passive) interrupt();
  if (command.enabled?.(store.getState()) === false) return;
  attempt(command.run);
  refresh();
}
