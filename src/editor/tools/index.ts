import type { Workspace } from '../workspace.ts';
import { ballTool } from './ball.ts';
import { eraseTool } from './erase.ts';
import { fillTool } from './fill.ts';
import { freehandTool } from './freehand.ts';
import { handTool } from './hand.ts';
import { linkTool } from './link.ts';
import { drainTool, emitterTool } from './machines.ts';
import { selectTool } from './select.ts';
import { circleTool, rectangleTool } from './shapes.ts';
import { textTool } from './text.ts';
import type { Tool } from './tool.ts';
import { wallTool } from './wall.ts';

export const TOOLS = {
  select: selectTool,
  hand: handTool,
  wall: wallTool,
  freehand: freehandTool,
  rectangle: rectangleTool,
  circle: circleTool,
  ball: ballTool,
  link: linkTool,
  fill: fillTool,
  text: textTool,
  erase: eraseTool,
  emitter: emitterTool,
  drain: drainTool,
} satisfies Record<string, (workspace: Workspace) => Tool>;

export type ToolName = keyof typeof TOOLS;

/**
 * Enter links the selected balls. The other tools draw or erase, and a selection left behind would
 * quietly narrow the sliders.
 */
export function keepsSelection(tool: ToolName): boolean {
  return tool === 'select' || tool === 'hand' || tool === 'link';
}
