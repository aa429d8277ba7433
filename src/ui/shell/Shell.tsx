import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { editor, store, useApp } from '../app.ts';
import { NoteEditor } from '../canvas/NoteEditor.tsx';
import { Stage } from '../canvas/Stage.tsx';
import { CommandButton } from '../controls/CommandButton.tsx';
import { Dialogs } from '../dialogs/Dialogs.tsx';
import { ReadingSign } from '../files/ReadingSign.tsx';
import { FILE_INPUT, onFileChosen } from '../files/transfer.ts';
import { Inspector } from '../inspector/Inspector.tsx';
import { LazyPanel } from '../lab/LazyPanel.tsx';
import { Offline } from '../offline/index.tsx';
import { Studio } from '../studio/Studio.tsx';
import { Hint } from './Hint.tsx';
import { Menu } from './Menu.tsx';
import { Messages } from './Messages.tsx';
import { Toolbar } from './Toolbar.tsx';
import { Transport } from './Transport.tsx';
import './Shell.css';

/** Tells the camera the window's size, and how much of it the grid leaves to the scene. */
function measure(shell: Element, room: Element): void {
  const { width, height } = shell.getBoundingClientRect();
  const { top, right, bottom, left } = room.getBoundingClientRect();
  if (width === 0 || height === 0) return;
  editor.resize(width, height, { top, left, right: width - right, bottom: height - bottom });
  const scale = (room.querySelector('.shell-scale') as Element).getBoundingClientRect();
  store.setState({ scaleHint: [scale.left, height - scale.bottom] });
}

export function Shell(): JSX.Element {
  const ready = useApp((state) => state.opened > 0);
  const noteDraft = useApp((state) => state.noteDraft);
  const room = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = room.current as HTMLDivElement;
    const update = (): void => measure(element.closest('.shell') as Element, element);
    update();
    new ResizeObserver(update).observe(element);
  }, []);

  return (
    // Until there is a scene the page is laid out, to be measured, but takes no input.
    <div style={{ visibility: ready ? undefined : 'hidden' }}>
      <h1 class="unseen">Carom</h1>
      <Stage />
      {noteDraft && <NoteEditor key={noteDraft.id} note={noteDraft} />}
      <div class="shell">
        <Menu />
        <Toolbar />
        <div class="shell-share island bar">
          <CommandButton name="share" look="text" />
        </div>
        <div class="shell-room" ref={room}>
          <Hint />
          <Messages />
          <ReadingSign />
          <Offline />
          <div class="shell-scale" />
        </div>
        <LazyPanel />
        <div class="shell-corner tips-above">
          <div class="shell-history island bar">
            <CommandButton name="undo" />
            <CommandButton name="redo" />
          </div>
          <div class="shell-zoom island bar">
            <CommandButton name="zoomOut" />
            <CommandButton name="fit" />
            <CommandButton name="zoomIn" />
          </div>
        </div>
        <Transport />
        <Inspector />
      </div>
      <Dialogs />
      <Studio />
      <input
        id={FILE_INPUT}
        type="file"
        accept=".json,.carom,.svg,.svgz,.csv,.tsv,.txt"
        hidden
        onChange={(event) => onFileChosen(event.currentTarget)}
      />
    </div>
  );
}
