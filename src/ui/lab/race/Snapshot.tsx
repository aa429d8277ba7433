import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Box } from '../../../editor/box.ts';
import { fit } from '../../../editor/camera.ts';
import type { Vec2 } from '../../../geometry/vec.ts';
import { CanvasPainter } from '../../../render/canvas-painter.ts';
import { type Picture, Renderer } from '../../../render/renderer.ts';
import { useTheme } from '../Tint.tsx';

interface Props {
  readonly label: string;
  readonly box: Box;
  readonly picture: Pick<Picture, 'doc' | 'overlays'>;
}

/** A part of the world, fitted to whatever size the layout gives it. */
export function Snapshot({ label, box, picture }: Props): JSX.Element {
  const theme = useTheme();
  const canvas = useRef<HTMLCanvasElement>(null);
  const renderer = useRef<Renderer | null>(null);
  const [[width, height], setSize] = useState<Vec2>([0, 0]);
  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const observer = new ResizeObserver(() => setSize([element.clientWidth, element.clientHeight]));
    observer.observe(element);
    renderer.current = new Renderer(element, new CanvasPainter(element));
    return () => {
      observer.disconnect();
      renderer.current?.destroy();
    };
  }, []);
  useLayoutEffect(() => {
    if (width === 0 || height === 0) return;
    const camera = fit({ center: [0, 0], scale: 1, width, height }, box);
    renderer.current?.draw({ ...picture, camera, theme, grid: false, scaleHint: null });
  });
  return (
    <div class="lane-view" role="img" aria-label={label}>
      <canvas ref={canvas} />
    </div>
  );
}
