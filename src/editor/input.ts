import type { Shape } from '../geometry/shapes.ts';
import { distance, type Vec2 } from '../geometry/vec.ts';
import { toScreen, toWorld } from '../geometry/view.ts';
import { centerOf } from './box.ts';
import { pan, zoomAt } from './camera.ts';
import { findObject, idsOf, type Selection } from './objects.ts';
import { keepsSelection, TOOLS, type ToolName } from './tools/index.ts';
import type { Gesture, Modifiers, Pointer, Tool } from './tools/tool.ts';
import { add, midpoint, subtract } from './vectors.ts';
import type { Workspace } from './workspace.ts';

type Device = 'mouse' | 'pen' | 'touch';

/** A pointer event, without the platform. */
export interface Contact extends Modifiers {
  readonly id: number;
  readonly device: Device;
  readonly pixel: Vec2;
  /** In milliseconds. */
  readonly time: number;
}

/** In pixels: how near counts as on a thing, and how far a press moves before it is a drag. */
const REACH = { mouse: 9, pen: 12, touch: 20 };
const SLACK = { mouse: 3, pen: 5, touch: 8 };
const DOUBLE_CLICK_MS = 400;

interface Press {
  readonly start: Contact;
  readonly gesture: Gesture;
  readonly selection: Selection;
  dragging: boolean;
}

/** Turns presses, moves and fingers into the active tool's gestures, or into a pan and pinch. */
export class Input {
  private readonly workspace: Workspace;
  private name: ToolName = 'wall';
  private tool: Tool;
  private press: Press | null = null;
  private readonly fingers = new Map<number, Vec2>();
  private latest: Contact | null = null;
  private lastClick: Contact | null = null;

  constructor(workspace: Workspace) {
    this.workspace = workspace;
    this.tool = TOOLS[this.name](workspace);
  }

  get pressed(): boolean {
    return this.press !== null;
  }

  get unfinished(): boolean {
    return this.tool.unfinished ?? false;
  }

  get reshaping(): boolean {
    return this.tool.reshaping ?? false;
  }

  get isTouched(): boolean {
    return this.fingers.size > 0;
  }

  /** Where a mouse or pen is over the canvas. */
  get hover(): Pointer | null {
    return this.latest && this.latest.device !== 'touch' ? this.pointerOf(this.latest) : null;
  }

  useTool(name: ToolName): void {
    if (name === this.name) return;
    this.cancel();
    this.name = name;
    this.tool = TOOLS[name](this.workspace);
  }

  /** With `panning`, as for the middle button, the press moves the view whatever the tool. */
  down(contact: Contact, panning = false): void {
    if (contact.device === 'touch') {
      // A palm that comes down beside a pen is no finger.
      if (this.press && this.press.start.device !== 'touch') return;
      this.fingers.set(contact.id, contact.pixel);
      if (this.fingers.size > 1) {
        // A pinch goes on from wherever the first finger has taken the view.
        const { camera } = this.workspace;
        this.cancel();
        if (camera !== this.workspace.camera) this.workspace.setCamera(camera);
        return;
      }
    } else {
      // A palm that came down before a pen is none either.
      this.fingers.clear();
    }
    this.cancel();
    const { workspace, lastClick } = this;
    const { selection } = workspace;
    if (!panning && !keepsSelection(this.name)) workspace.select([]);
    const double =
      lastClick !== null &&
      contact.time - lastClick.time < DOUBLE_CLICK_MS &&
      distance(contact.pixel, lastClick.pixel) < REACH[contact.device];
    const tool = panning ? TOOLS.hand(workspace) : this.tool;
    const gesture = tool.press({ ...this.pointerOf(contact), double });
    this.press = { start: contact, gesture, selection, dragging: false };
    this.latest = contact;
  }

  move(contact: Contact): void {
    const { press } = this;
    if (this.fingers.has(contact.id)) this.moveFinger(contact);
    if (press && press.start.id !== contact.id) return;
    this.latest = contact;
    if (!press) return;
    press.dragging ||= distance(contact.pixel, press.start.pixel) > SLACK[contact.device];
    if (press.dragging) press.gesture.drag?.(this.pointerOf(contact));
  }

  up(contact: Contact): void {
    const { press, latest } = this;
    this.fingers.delete(contact.id);
    if (press?.start.id !== contact.id) return;
    if (!latest || distance(latest.pixel, contact.pixel) > 0) this.move(contact);
    this.press = null;
    this.lastClick = press.dragging ? null : contact;
    if (press.dragging) press.gesture.release?.();
    else press.gesture.click?.();
    this.workspace.commit();
  }

  /** The system took the pointer away. */
  lose(id: number): void {
    this.fingers.delete(id);
    if (this.press?.start.id === id) this.cancel();
  }

  leave(): void {
    if (!this.press) this.latest = null;
  }

  /** Shift, Alt and Mod act as they are pressed, without waiting for the next move. */
  setModifiers(modifiers: Modifiers): void {
    if (this.latest) this.move({ ...this.latest, ...modifiers });
  }

  /** Undoes the press under way. False if there is none. */
  cancel(): boolean {
    const { press } = this;
    if (!press) return false;
    this.press = null;
    press.gesture.cancel?.();
    this.workspace.rollback();
    this.workspace.select(press.selection);
    return true;
  }

  /** Ends what the tool had begun, such as a chain of walls. False if there is nothing. */
  finish(): boolean {
    const { unfinished } = this;
    this.tool.finish?.();
    return unfinished;
  }

  reshape(on: boolean): void {
    this.tool.reshape?.(on);
  }

  /** Uses the tool in the middle of the view and selects what it made, for the keyboard. */
  stamp(): void {
    const { workspace, tool } = this;
    if (this.press || !(tool.keyStroke ?? tool.stamp)) return;
    const before = workspace.doc;
    if (tool.keyStroke) this.strokeInMiddle(tool.keyStroke);
    else tool.stamp?.();
    const made = idsOf(workspace.doc).filter((id) => !findObject(before, id));
    workspace.select(made);
  }

  private strokeInMiddle(stroke: readonly Vec2[]): void {
    const { workspace, tool } = this;
    const middle = toScreen(workspace.camera, centerOf(workspace.visible));
    const plain = { shift: false, alt: false, mod: false };
    const [first, ...rest] = stroke.map((offset) =>
      this.pointerOf({ ...plain, device: 'mouse', pixel: add(middle, offset) }),
    );
    const gesture = tool.press(first);
    for (const pointer of rest) gesture.drag?.(pointer);
    if (rest.length > 0) gesture.release?.();
    else gesture.click?.();
  }

  overlay(): Shape[] {
    if (this.press) return this.press.gesture.overlay?.() ?? [];
    return this.tool.overlay?.(this.hover) ?? [];
  }

  cursor(): string {
    const { hover } = this;
    return this.press?.gesture.cursor ?? (hover && this.tool.cursor?.(hover)) ?? 'crosshair';
  }

  private pointerOf({ pixel, device, shift, alt, mod }: Omit<Contact, 'id' | 'time'>): Pointer {
    const { camera } = this.workspace;
    const reach = REACH[device] / camera.scale;
    const [world, isFinger] = [toWorld(camera, pixel), device === 'touch'];
    return { world, pixel, reach, shift, alt, mod, double: false, isFinger };
  }

  /** The world follows the middle of two fingers, and grows as they spread. */
  private moveFinger({ id, pixel }: Contact): void {
    const was = [...this.fingers.values()];
    this.fingers.set(id, pixel);
    if (was.length < 2) return;
    const is = [...this.fingers.values()];
    const [from, to] = [midpoint(was[0], was[1]), midpoint(is[0], is[1])];
    const spread = Math.max(1, distance(is[0], is[1])) / Math.max(1, distance(was[0], was[1]));
    this.workspace.setCamera(zoomAt(pan(this.workspace.camera, subtract(to, from)), to, spread));
  }
}
