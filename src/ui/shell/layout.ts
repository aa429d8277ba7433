/* Tells the camera what the controls leave of the window, and keeps the selection in sight. */

import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { seenBox, selected } from '../../editor/actions.ts';
import type { Box } from '../../editor/box.ts';
import { beside, onScreen } from '../../editor/reveal.ts';
import { ViewKeeper } from '../../store/view-keeper.ts';
import { editor, input, store } from '../app.ts';

/**
 * A `sheet` takes its part from the scene's room, and all that was in view moves aside. A `float`
 * lies over the room, and the view moves only if it hides the selection. A `guest` came unasked,
 * and moves the view only if it hides most of the selection.
 */
type Manner = 'sheet' | 'float' | 'guest';

/** Of the selection, the share that a guest may hide. */
const GUEST_SHARE = 0.5;
/** Between a sheet and the scene, in pixels. */
const SHEET_GAP = 8;
/** What a hint and a message take together, in pixels. */
const MESSAGE_HEIGHT = 110;

export const viewKeeper = new ViewKeeper(store, editor);

const covers = new Map<Element, Manner>();
const observer = new ResizeObserver(measure);
let room: HTMLElement | null = null;
let isDue = false;

function boxOf(element: Element, margin = 0): Box {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return { min: [left - margin, top - margin], max: [right + margin, bottom + margin] };
}

function measure(): void {
  if (!room) return;
  const { width, height } = (room.closest('.shell') as Element).getBoundingClientRect();
  if (width === 0 || height === 0) return;
  const whole = boxOf(room);
  const sheets = [...covers.keys()].filter((cover) => covers.get(cover) === 'sheet');
  const { min, max } = sheets.map((sheet) => boxOf(sheet, SHEET_GAP)).reduce(beside, whole);
  const insets = { top: min[1], right: width - max[0], bottom: height - max[1], left: min[0] };
  // The world would shift under the hand when a tablet is turned.
  if (width !== editor.camera.width) input.cancel();
  viewKeeper.layOut(
    width,
    height,
    insets,
    [...covers.keys()].map((cover) => boxOf(cover)),
  );
  const [left, bottom] = boxOf(room.querySelector('.shell-scale') as Element).min;
  store.setState({ scaleHint: [left, height - bottom + whole.max[1] - max[1]] });
  watchSelection();
}

/** Hints and messages stand at the top of the room, or at its foot if the selection is up there. */
function placeMessages(): void {
  if (!room) return;
  const whole = boxOf(room);
  const free = [...covers.keys()].map((cover) => boxOf(cover)).reduce(beside, whole);
  const box = seenBox(editor, selected(editor));
  const seen = box && onScreen(editor.camera, box);
  const [above, below] = seen ? [seen.min[1] - free.min[1], free.max[1] - seen.max[1]] : [0, 0];
  room.classList.toggle('messages-low', above < Math.min(below, MESSAGE_HEIGHT));
  room.style.setProperty('--covered', `${whole.max[1] - free.max[1]}px`);
}

/** Waits for the panels to follow the selection, and for the hand to leave the canvas. */
function watchSelection(): void {
  if (isDue) return;
  isDue = true;
  requestAnimationFrame(() => {
    isDue = false;
    if (input.pressed) watchSelection();
    else if (!store.getState().studio) {
      viewKeeper.uncoverSelection([...covers.values()].includes('guest') ? GUEST_SHARE : 0);
      placeMessages();
    }
  });
}

/** For the element that the grid leaves to the scene. */
export function useRoom(element: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    room = element.current as HTMLElement;
    measure();
    observer.observe(room);
    return store.subscribe(({ selection, history }, before) => {
      const isEdited = selection.size > 0 && history !== before.history;
      if (isEdited || selection !== before.selection) watchSelection();
    });
  }, []);
}

/** Declares that a panel lies over the scene's room, for as long as its component is mounted. */
export function useCover(element: RefObject<Element | null>, manner: Manner): void {
  useLayoutEffect(() => {
    const cover = element.current as Element;
    covers.set(cover, manner);
    observer.observe(cover);
    return () => {
      covers.delete(cover);
      observer.unobserve(cover);
      requestAnimationFrame(measure);
    };
  }, [manner]);
}
