import type { JSX, TargetedPointerEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { clamp } from '../../geometry/vec.ts';
import './Range.css';

interface Props {
  readonly label: string;
  readonly valueText: string;
  readonly class?: string;
  readonly min: number;
  readonly max: number;
  /** Without it the values are whole numbers. */
  readonly isContinuous?: boolean;
  readonly value: number;
  /** A pointer has taken hold, and its moves will follow. */
  readonly onStart?: () => void;
  readonly onInput: (value: number) => void;
  readonly onEnd?: () => void;
  /** Escape or the system has ended the drag. Defaults to an input of the value before it. */
  readonly onCancel?: () => void;
  readonly onKeyDown?: (event: KeyboardEvent) => void;
}

/** In pixels: how far a finger moves sideways before it means the slider and not to scroll. */
const SLACK = 10;

/** A list that has scrolled twice within this time is still coasting. */
const COASTING_MS = 100;

let scrolls = [-Infinity, -Infinity];
addEventListener(
  'scroll',
  ({ timeStamp }) => {
    scrolls = [scrolls[1], timeStamp];
  },
  true,
);

/** Whether the finger stayed put, and did not come down just to stop a list. */
function isStill(down: PointerEvent, up: PointerEvent): boolean {
  return Math.abs(up.clientY - down.clientY) <= SLACK && down.timeStamp - scrolls[0] > COASTING_MS;
}

interface Hold {
  readonly down: PointerEvent;
  readonly before: number;
  /** From the finger to the thumb, in pixels, if it came down on the thumb. */
  readonly offset: number | null;
  state: 'waiting' | 'sliding' | 'cancelled';
}

/**
 * The browser's slider, but for a finger. Chromium moves the thumb before it knows that the finger
 * is scrolling, and Safari minds only a finger that lands on the thumb, so a finger is followed here.
 */
export function Range(props: Props): JSX.Element {
  const { min, max, value, isContinuous, onStart, onInput, onEnd, onCancel } = props;
  const filled = max > min ? (value - min) / (max - min) : 0;
  const hold = useRef<Hold | null>(null);

  function trackOf(slider: Element): { start: number; length: number; thumb: number } {
    const { left, width } = slider.getBoundingClientRect();
    const thumb = Number.parseFloat(getComputedStyle(slider).getPropertyValue('--thumb'));
    return { start: left + thumb / 2, length: width - thumb, thumb };
  }

  function valueAt(slider: Element, x: number): number {
    const { start, length } = trackOf(slider);
    const exact = min + (max - min) * clamp((x - start) / length, 0, 1);
    return isContinuous ? exact : Math.round(exact);
  }

  function onPointerDown(down: TargetedPointerEvent<HTMLInputElement>): void {
    const { start, length, thumb } = trackOf(down.currentTarget);
    const offset = start + filled * length - down.clientX;
    const isMouse = down.pointerType === 'mouse';
    hold.current = {
      down,
      before: value,
      offset: Math.abs(offset) < 0.75 * thumb ? offset : null,
      state: isMouse ? 'sliding' : 'waiting',
    };
    if (isMouse) onStart?.();
    else down.preventDefault();
  }

  function onPointerMove(move: TargetedPointerEvent<HTMLInputElement>): void {
    const held = hold.current;
    if (held?.down.pointerId !== move.pointerId || move.pointerType === 'mouse') return;
    const across = Math.abs(move.clientX - held.down.clientX);
    const upright = Math.abs(move.clientY - held.down.clientY);
    if (held.state === 'waiting' && across > Math.max(SLACK, upright)) {
      held.state = 'sliding';
      move.currentTarget.setPointerCapture(move.pointerId);
      onStart?.();
    }
    if (held.state !== 'sliding') return;
    onInput(valueAt(move.currentTarget, move.clientX + (held.offset ?? 0)));
  }

  function onPointerUp(up: TargetedPointerEvent<HTMLInputElement>): void {
    const held = hold.current;
    hold.current = null;
    const isTap = held?.state === 'waiting' && held.offset === null && isStill(held.down, up);
    if (isTap) onInput(valueAt(up.currentTarget, up.clientX));
    if (isTap || held?.state === 'sliding') onEnd?.();
  }

  function cancel(): void {
    const held = hold.current;
    if (!held) return;
    const wasSliding = held.state === 'sliding';
    held.state = 'cancelled';
    if (wasSliding && onCancel) onCancel();
    else if (wasSliding) onInput(held.before);
  }

  function letGo(): void {
    cancel();
    hold.current = null;
  }

  return (
    <input
      type="range"
      class={`slider ${props.class ?? ''}`}
      aria-label={props.label}
      aria-valuetext={props.valueText}
      step={isContinuous ? 'any' : 1}
      min={min}
      max={max}
      value={value}
      style={{ '--filled': filled }}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerUp}
      onPointerCancel={cancel}
      // Or a flick would count as a fling, and cost the next tap.
      onTouchMove={(event) => hold.current?.state === 'sliding' && event.preventDefault()}
      onTouchEnd={letGo}
      onTouchCancel={letGo}
      onInput={({ currentTarget }) => {
        const held = hold.current;
        const isVoid = held && (held.state === 'cancelled' || held.down.pointerType !== 'mouse');
        if (isVoid) currentTarget.valueAsNumber = value;
        else onInput(currentTarget.valueAsNumber);
      }}
      onChange={() => hold.current || onEnd?.()}
      onKeyDown={(event) => {
        if (event.key === 'Escape' && hold.current?.state === 'sliding') {
          event.preventDefault();
          cancel();
        } else props.onKeyDown?.(event);
      }}
      onBlur={() => {
        if (hold.current?.down.pointerType !== 'mouse') return;
        hold.current = null;
        onEnd?.();
      }}
    />
  );
}
