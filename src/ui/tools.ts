import {
  Circle,
  CircleDashed,
  createLucideIcon,
  Eraser,
  Grip,
  Hand,
  type LucideIcon,
  MousePointer2,
  Pencil,
  ShowerHead,
  Slash,
  Square,
  Type,
} from 'lucide-preact';
import type { ToolName } from '../editor/tools/index.ts';

/** A plain disc would be taken for the Circle tool. */
const FlyingBall = createLucideIcon('flying-ball', [
  ['circle', { cx: '15', cy: '9', r: '5.5', fill: 'currentColor', key: 'ball' }],
  ['path', { d: 'M8 16l-5 5M5.5 11.5l-3 3M12.5 18.5l-3 3', key: 'wake' }],
]);

const Pendulum = createLucideIcon('pendulum', [
  ['circle', { cx: '16', cy: '17', r: '4', fill: 'currentColor', key: 'bob' }],
  ['path', { d: 'M3 3h10M8 3l8 14', key: 'rod' }],
]);

export interface ToolButton {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly key: string;
  /** One line, short enough for a phone. */
  readonly hint: string;
  /** An `extra` waits behind `More tools`, and on a phone so do all but the `first`. */
  readonly rank: 'first' | 'usual' | 'extra';
}

/** In the toolbar's order. */
export const TOOL_BUTTONS: Readonly<Record<ToolName, ToolButton>> = {
  select: {
    label: 'Select',
    icon: MousePointer2,
    key: 'V',
    rank: 'first',
    hint: 'Pick something, or drag around several things',
  },
  wall: {
    label: 'Wall',
    icon: Slash,
    key: 'L',
    rank: 'first',
    hint: 'Drag anywhere to draw a wall',
  },
  freehand: {
    label: 'Freehand',
    icon: Pencil,
    key: 'P',
    rank: 'first',
    hint: 'Draw a track for balls to roll along',
  },
  rectangle: {
    label: 'Rectangle',
    icon: Square,
    key: 'R',
    rank: 'usual',
    hint: 'Drag from corner to corner',
  },
  circle: {
    label: 'Circle',
    icon: Circle,
    key: 'O',
    rank: 'usual',
    hint: 'Drag a circle from its centre, an arc from its end',
  },
  ball: {
    label: 'Ball',
    icon: FlyingBall,
    key: 'B',
    rank: 'first',
    hint: 'Press to place a ball, or drag to throw it',
  },
  link: {
    label: 'Link',
    icon: Pendulum,
    key: 'K',
    rank: 'extra',
    hint: 'Drag from a ball to a ball, or to a point',
  },
  fill: {
    label: 'Fill',
    icon: Grip,
    key: 'F',
    rank: 'usual',
    hint: 'Drag over a region to fill it with balls',
  },
  text: {
    label: 'Text note',
    icon: Type,
    key: 'T',
    rank: 'usual',
    hint: 'Press where the note should go',
  },
  erase: {
    label: 'Erase',
    icon: Eraser,
    key: 'E',
    rank: 'first',
    hint: 'Press or drag over things to erase them',
  },
  emitter: {
    label: 'Emitter',
    icon: ShowerHead,
    key: 'Shift+B',
    rank: 'extra',
    hint: 'Press to place a source of balls, or drag to aim it',
  },
  drain: {
    label: 'Drain',
    icon: CircleDashed,
    key: 'D',
    rank: 'extra',
    hint: 'Press or drag out a hole that swallows balls',
  },
  hand: { label: 'Hand', icon: Hand, key: 'H', hint: 'Drag to move the view', rank: 'extra' },
};

export const TOOL_NAMES = Object.keys(TOOL_BUTTONS) as ToolName[];
