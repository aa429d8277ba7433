import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Box, boxAround, centerOf, sizeOf } from '../../../editor/box.ts';
import { fit } from '../../../editor/camera.ts';
import { withOptional } from '../../../editor/objects.ts';
import { add, subtract, type Vec2 } from '../../../geometry/vec.ts';
import { type Camera, toWorld } from '../../../geometry/view.ts';
import type { Follow, Video } from '../../../scene/show.ts';
import { editor, store, useApp } from '../../app.ts';
import { followWithin, isFollowing } from '../follow.ts';
import { frameOf, shapedBox, VIDEO_PIXELS, widened } from './framing.ts';

/** Between the guide and the panel, in pixels. */
const GAP = 16;
/** Beside the panel, only the transport bar lies under the guide. */
const TRANSPORT = 104;
const LEAST_SIDE = 40;

/** The largest frame of this shape that fits between the controls and the panel, in pixels. */
function guideBeside(panel: DOMRect, shape: Video['shape']): Box {
  const { camera, insets } = store.getState();
  const [width, height] = VIDEO_PIXELS[shape];
  const [beside, above] = [
    [panel.left - GAP, camera.height - Math.min(insets.bottom, TRANSPORT)] as const,
    [camera.width - insets.right, panel.top - GAP] as const,
  ].map((corner) => {
    const room = boxAround([[insets.left, insets.top], corner]);
    const [across, down] = sizeOf(room);
    return { room, pixel: Math.min(across / width, down / height) };
  });
  const { room, pixel } = beside.pixel >= above.pixel ? beside : above;
  return shapedBox(centerOf(room), shape, Math.max(LEAST_SIDE / width, pixel));
}

function inWorld(camera: Camera, { min, max }: Box): Box {
  return boxAround([toWorld(camera, min), toWorld(camera, max)]);
}

/** The camera that puts a part of the world in a box on screen. */
function aimed(camera: Camera, frame: Box, guide: Box): Camera {
  const [width, height] = sizeOf(guide);
  const { scale } = fit({ ...camera, width, height }, frame);
  const [x, y] = centerOf(guide);
  const center = toWorld({ ...camera, scale, center: centerOf(frame) }, [
    camera.width - x,
    camera.height - y,
  ]);
  return { ...camera, scale, center };
}

/** Along an axis that the view follows on, it is only passing through, so its place is not kept. */
function broughtHome(frame: Box, home: Box, follow: Follow | undefined): Box {
  if (!follow) return frame;
  const [across, up] = subtract(centerOf(home), centerOf(frame));
  const shift: Vec2 = [follow.axes === 'y' ? 0 : across, follow.axes === 'x' ? 0 : up];
  return { min: add(frame.min, shift), max: add(frame.max, shift) };
}

export interface Guide {
  /** On screen. Null until the panel has been measured. */
  readonly box: Box | null;
  /** What is in it now. A view that the user has moved is kept in the scene. */
  keep(): Box;
  /** Goes back to the whole scene. */
  reset(): void;
}

/** A frame that stands still on screen, while the scene is moved and zoomed under it. */
export function useGuide(panel: RefObject<HTMLElement | null>, shape: Video['shape']): Guide {
  const size = useApp(({ camera }) => `${camera.width} ${camera.height}`);
  const opened = useApp((state) => state.opened);
  const view = useApp(({ doc }) => doc.view);
  const [box, setBox] = useState<Box | null>(null);
  const moved = useRef<Box | null>(null);
  const place = useRef(() => {});

  useLayoutEffect(() => {
    moved.current = null;
  }, [view, opened]);

  useLayoutEffect(() => {
    const element = panel.current as HTMLElement;
    let [guide, isPlacing]: [Box | null, boolean] = [null, false];
    place.current = (): void => {
      guide = guideBeside(element.getBoundingClientRect(), shape);
      const frame = moved.current
        ? widened(moved.current, shape)
        : frameOf(editor.doc, shape, editor.measureNote);
      isPlacing = true;
      editor.setCamera(aimed(editor.camera, frame, guide));
      isPlacing = false;
      followWithin(guide);
      setBox(guide);
    };
    place.current();
    const observer = new ResizeObserver(() => place.current());
    observer.observe(element);
    const unsubscribe = store.subscribe(({ camera }, { camera: was }) => {
      const isMove = camera.center !== was.center || camera.scale !== was.scale;
      if (guide && isMove && !isPlacing && !isFollowing(camera))
        moved.current = inWorld(camera, guide);
    });
    return () => {
      observer.disconnect();
      unsubscribe();
      followWithin(null);
    };
  }, [shape, view, size, opened]);

  return {
    box,
    keep(): Box {
      const home = frameOf(editor.doc, shape, editor.measureNote);
      const frame = box ? broughtHome(inWorld(editor.camera, box), home, editor.doc.follow) : home;
      if (moved.current) editor.commit({ ...editor.doc, view: frame });
      return frame;
    },
    reset(): void {
      moved.current = null;
      editor.commit(withOptional(editor.doc, 'view', undefined));
      place.current();
    },
  };
}
