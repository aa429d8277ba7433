import { pan, zoomAt } from '../../editor/camera.ts';
import type { Contact } from '../../editor/input.ts';
import type { Modifiers } from '../../editor/tools/tool.ts';
import { clamp } from '../../geometry/vec.ts';
import { editor, input, refresh, store } from '../app.ts';
import { closePopup, openPopup } from '../controls/Popup.tsx';
import { focusCanvas } from '../focus.ts';
import { requestDraw } from './drawing.ts';

/** While Space is held a drag pans. If none did, its release pauses. */
export const spaceBar = { held: false, panned: false };

const LINE_PIXELS = 20;
/** A trackpad's pinch comes as small turns of the wheel; a mouse's notch must not be ten of them. */
const LARGEST_TURN = 24;

export function modifiersOf(event: MouseEvent | KeyboardEvent): Modifiers {
  return { shift: event.shiftKey, alt: event.altKey, mod: event.ctrlKey || event.metaKey };
}

function contactOf(event: PointerEvent): Contact {
  const { pointerId, pointerType, clientX, clientY, timeStamp } = event;
  const device = pointerType === 'touch' || pointerType === 'pen' ? pointerType : 'mouse';
  return {
    id: pointerId,
    device,
    pixel: [clientX, clientY],
    time: timeStamp,
    ...modifiersOf(event),
  };
}

function onWheel(event: WheelEvent): void {
  event.preventDefault();
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
  const [x, y] = [event.deltaX * unit, event.deltaY * unit];
  if (modifiersOf(event).mod) {
    const factor = Math.exp(-clamp(y, -LARGEST_TURN, LARGEST_TURN) / 100);
    editor.setCamera(zoomAt(editor.camera, [event.clientX, event.clientY], factor));
  } else editor.setCamera(pan(editor.camera, event.shiftKey && x === 0 ? [-y, 0] : [-x, -y]));
}

/** Safari's own event, which is how it tells of a pinch on a trackpad. */
type PinchEvent = MouseEvent & { readonly scale: number };

function listenToPinches(canvas: HTMLCanvasElement): void {
  let last = 1;
  for (const type of ['gesturestart', 'gesturechange']) {
    canvas.addEventListener(type, (event) => {
      // Or the whole page would be zoomed.
      event.preventDefault();
      const { scale, clientX, clientY } = event as PinchEvent;
      // Fingers on the glass send it too, and are followed as pointers.
      if (type === 'gesturechange' && !input.isTouched) {
        editor.setCamera(zoomAt(editor.camera, [clientX, clientY], scale / last));
      }
      last = scale;
    });
  }
}

/** The canvas fills the window, so the window's coordinates are its own. */
export function listenToPointer(canvas: HTMLCanvasElement): void {
  function on<Type extends keyof HTMLElementEventMap>(
    type: Type,
    handle: (event: HTMLElementEventMap[Type]) => void,
  ): void {
    const listener = (event: HTMLElementEventMap[Type]): void => {
      handle(event);
      canvas.style.cursor = spaceBar.held && !input.pressed ? 'grab' : input.cursor();
      refresh();
      requestDraw();
    };
    canvas.addEventListener(type, listener, { passive: false });
  }

  on('pointerdown', (event) => {
    // First, so that a value being typed goes to the selection that it was typed for.
    focusCanvas();
    canvas.classList.add('pointed');
    // A finger that puts a popup away does not mean to draw as well.
    const isDismissal = openPopup() !== null && event.pointerType !== 'mouse';
    closePopup();
    if (isDismissal) return;
    if (event.button === 2) input.finish();
    if (event.button > 1) return;
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    spaceBar.panned ||= spaceBar.held;
    input.down(contactOf(event), event.button === 1 || spaceBar.held);
  });
  on('pointermove', (event) => {
    // Only a freehand stroke is the better for the moves that the browser merged.
    const merged = store.getState().tool === 'freehand' ? event.getCoalescedEvents?.() : null;
    for (const move of merged?.length ? merged : [event]) input.move(contactOf(move));
  });
  on('pointerup', (event) => input.up(contactOf(event)));
  on('pointercancel', (event) => input.lose(event.pointerId));
  on('lostpointercapture', (event) => input.lose(event.pointerId));
  on('pointerleave', () => input.leave());
  on('wheel', onWheel);
  listenToPinches(canvas);
  addEventListener('keydown', ({ key }) => key === 'Tab' && canvas.classList.remove('pointed'));
  // A mouse event would take the focus from a note that the press opened. And whatever
  // `touch-action` says, Chromium takes a flick for a fling and spends the next tap on stopping it,
  // and Safari brings up its magnifier and Scribble, unless the touch itself is refused.
  for (const type of ['mousedown', 'contextmenu', 'touchstart', 'touchmove']) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault(), {
      passive: false,
    });
  }
}
