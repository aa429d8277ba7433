import { seenBox, selected } from '../editor/actions.ts';
import { type Box, encloses, grow, sizeOf } from '../editor/box.ts';
import { freeArea, type Insets } from '../editor/camera.ts';
import { objectsBox } from '../editor/kinds/index.ts';
import { areaOf, beside, bringInto, intersection, onScreen } from '../editor/reveal.ts';
import type { Camera } from '../geometry/view.ts';
import type { Editor } from './editor.ts';
import type { Store } from './state.ts';

/** In pixels: room around a thing for its handles, and for a finger. */
const CLEARANCE = 28;

/** A move of the view that was not the user's, and so is taken back when its reason has gone. */
interface Detour {
  readonly goBack: () => void;
  /** If the view is no longer this one, the user has taken over. */
  readonly shown: Camera;
  /** What was in view before a sheet took part of the room. */
  readonly kept: Box | null;
}

/** Moves the view, as little as it can, so that panels do not hide what is being worked on. */
export class ViewKeeper {
  private readonly store: Store;
  private readonly editor: Editor;
  private covers: readonly Box[] = [];
  private latest: Detour | null = null;

  constructor(store: Store, editor: Editor) {
    this.store = store;
    this.editor = editor;
  }

  /** `insets` bound the scene's room. `covers` are all panels, also those that float over it. */
  layOut(width: number, height: number, insets: Insets, covers: readonly Box[]): void {
    const { editor } = this;
    const { camera, insets: before, history, studio } = this.store.getState();
    this.covers = covers;
    const isSameWindow = camera.width === width && camera.height === height;
    if (isSameWindow && JSON.stringify(insets) === JSON.stringify(before)) return;
    const remembered = this.endDetour();
    const isTurned = camera.width > camera.height !== width > height;
    // Fitting again is enough, until something may have been drawn outside what was fitted.
    const fitsItself = editor.isFitted && history.past.length === 0;
    const keeps = (isSameWindow || isTurned) && !fitsItself && !studio;
    const kept = keeps ? (remembered ?? this.objectsInView()) : null;
    editor.resize(width, height, insets);
    this.keep(kept);
  }

  /** Brings out a box of the world, if panels hide more than this share of it. */
  uncover(box: Box, tolerated = 0): void {
    const { camera } = this.editor;
    const seen = grow(onScreen(camera, box), 1);
    // Whoever has zoomed in on part of a thing does not want to be shown the whole.
    if (!encloses({ min: [0, 0], max: [camera.width, camera.height] }, seen)) return;
    const hidden = this.covers.reduce((sum, cover) => sum + areaOf(intersection(seen, cover)), 0);
    if (hidden <= tolerated * areaOf(seen)) return;
    const free = this.covers.reduce(beside, this.room);
    const area = grow(free, -Math.min(CLEARANCE, Math.min(...sizeOf(free)) / 8));
    this.moveTo(bringInto(camera, box, area), this.detour?.kept ?? null);
  }

  /** As `uncover`. Once nothing is selected, the view goes back to where it was. */
  uncoverSelection(tolerated = 0): void {
    const { editor } = this;
    if (editor.selection.size === 0) this.keep(this.endDetour());
    const box = editor.selection.size > 0 && seenBox(editor, selected(editor));
    if (box) this.uncover(box, tolerated);
  }

  private get room(): Box {
    return freeArea(this.editor.camera, this.store.getState().insets);
  }

  private get detour(): Detour | null {
    return this.latest?.shown === this.editor.camera ? this.latest : null;
  }

  private objectsInView(): Box | null {
    const { doc, measureNote, visible } = this.editor;
    const box = objectsBox(doc, measureNote);
    return box && intersection(box, visible);
  }

  private keep(box: Box | null): void {
    if (box) this.moveTo(bringInto(this.editor.camera, box, this.room), box);
  }

  private moveTo(shown: Camera, kept: Box | null): void {
    if (shown === this.editor.camera) return;
    this.latest = { goBack: this.detour?.goBack ?? this.editor.keepView(), shown, kept };
    this.editor.setCamera(shown);
  }

  /** Gives what the detour was keeping in view. */
  private endDetour(): Box | null {
    const { detour } = this;
    this.latest = null;
    detour?.goBack();
    return detour?.kept ?? null;
  }
}
