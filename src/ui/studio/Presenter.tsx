import { Expand, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { fit } from '../../editor/camera.ts';
import { editor, useApp } from '../app.ts';
import { attempt } from '../attempt.ts';
import { Button } from '../controls/Button.tsx';
import { leaveStudio, useBorrowedView } from './borrow-view.ts';
import { SoundButton } from './sound/switch.tsx';
import { shownPart } from './video/framing.ts';
import './Presenter.css';

function toggleFullScreen(): Promise<void> {
  return document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
}

/** The scene alone, filling the window. Its few buttons fade while the pointer rests. */
export function Presenter(): JSX.Element {
  const occasion = useApp(({ camera, opened }) => `${camera.width} ${camera.height} ${opened}`);
  const [stirs, setStirs] = useState(0);
  useBorrowedView(leaveStudio);
  useLayoutEffect(() => {
    editor.setCamera(fit(editor.camera, shownPart(editor.doc, editor.measureNote)));
  }, [occasion]);
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const event of ['pointermove', 'pointerdown']) {
      addEventListener(event, () => setStirs((count) => count + 1), { signal: listening.signal });
    }
    return () => {
      listening.abort();
      if (document.fullscreenElement) document.exitFullscreen();
    };
  }, []);
  return (
    // Swapping between two equal animations starts the fade afresh.
    <div class="presenter island bar" style={{ animationName: stirs % 2 ? 'rest' : 'rest-again' }}>
      <SoundButton />
      {document.fullscreenEnabled && (
        <Button label="Full screen" icon={Expand} onClick={() => attempt(toggleFullScreen)} />
      )}
      <Button label="Stop presenting" icon={X} chord="Escape" onClick={leaveStudio} />
    </div>
  );
}
