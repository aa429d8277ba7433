import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { fit, viewOf } from '../../editor/camera.ts';
import { loadImages } from '../../render/images.ts';
import { drawToCanvas } from '../../render/renderer.ts';
import { docFromScene } from '../../scene/doc.ts';
import { autosave, editor } from '../app.ts';
import { readUnannounced } from '../files/reading.ts';
import { currentTheme } from '../theme.ts';

/** In pixels. It is shown at half of this size, so that its lines are fine. */
const SIZE = { width: 176, height: 120 };
const MARGIN = { top: 10, right: 10, bottom: 10, left: 10 };

/** One at a time, as a large scene takes a worker and much memory. */
let queue: Promise<unknown> = Promise.resolve();

async function pictureOf(id: string, signal: AbortSignal): Promise<string | undefined> {
  const content = signal.aborted ? undefined : await autosave.read(id);
  const result = content && (await readUnannounced({ type: 'file', content, name: '' }, signal));
  if (!result) return undefined;
  const doc = docFromScene(result.scene);
  await loadImages(doc.balls);
  const box = viewOf(doc, editor.measureNote);
  const blank = { ...SIZE, center: [0, 0], scale: 1 } as const;
  const camera = box ? fit(blank, box, MARGIN) : blank;
  const picture = { camera, doc, theme: currentTheme(), grid: false, scaleHint: null };
  return drawToCanvas(picture).toDataURL();
}

/** A stored scene at its start. It is drawn when it scrolls into view, so none need be stored. */
export function ScenePicture({ id }: { id: string }): JSX.Element {
  const frame = useRef<HTMLSpanElement>(null);
  const [source, setSource] = useState<string>();
  useEffect(() => {
    const control = new AbortController();
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      // A scene that cannot be read says so when it is opened.
      queue = queue.then(() => pictureOf(id, control.signal)).then(setSource, () => {});
    });
    observer.observe(frame.current as Element);
    return () => {
      observer.disconnect();
      control.abort();
    };
  }, [id]);
  return (
    <span class="recent-picture" ref={frame}>
      {source && <img src={source} alt="" />}
    </span>
  );
}
