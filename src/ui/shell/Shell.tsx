import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useApp } from '../app.ts';
import { NoteEditor } from '../canvas/NoteEditor.tsx';
import { Stage } from '../canvas/Stage.tsx';
import { CommandButton } from '../controls/CommandButton.tsx';
import { Dialogs } from '../dialogs/Dialogs.tsx';
import { FILE_INPUT, onFileChosen } from '../files/transfer.ts';
import { WorkSigns } from '../files/WorkSigns.tsx';
import { Inspector } from '../inspector/Inspector.tsx';
import { LazyPanel } from '../lab/LazyPanel.tsx';
import { Offline } from '../offline/index.tsx';
import { Studio } from '../studio/Studio.tsx';
import { NARROW, PHONE, useMedia } from '../use-media.ts';
import { Hint } from './Hint.tsx';
import { useRoom } from './layout.ts';
import { Menu } from './Menu.tsx';
import { Messages } from './Messages.tsx';
import { Toolbar } from './Toolbar.tsx';
import { Transport } from './Transport.tsx';
import './Shell.css';

/** The choosers of tablets and phones grey out every file whose ending the system does not know. */
const FILE_ENDINGS =
  navigator.maxTouchPoints > 0 ? undefined : '.json,.carom,.svg,.svgz,.csv,.tsv,.txt,.mid,.midi';

function History(): JSX.Element {
  return (
    <div class="shell-history island bar">
      <CommandButton name="undo" />
      <CommandButton name="redo" />
    </div>
  );
}

/** A phone goes without: fingers pinch, and the menu can fit the scene. */
function Corner(): JSX.Element {
  return (
    <div class="shell-corner tips-above">
      <History />
      <div class="island bar">
        <CommandButton name="zoomOut" />
        <CommandButton name="fit" />
        <CommandButton name="zoomIn" />
      </div>
    </div>
  );
}

export function Shell(): JSX.Element {
  const ready = useApp((state) => state.opened > 0);
  const noteDraft = useApp((state) => state.noteDraft);
  const room = useRef<HTMLDivElement>(null);
  const [isPhone, isNarrow] = [useMedia(PHONE), useMedia(NARROW)];
  useRoom(room);

  return (
    // Until there is a scene the page is laid out, to be measured, but takes no input.
    <div style={{ visibility: ready ? undefined : 'hidden' }}>
      <h1 class="unseen">Carom</h1>
      <Stage />
      {noteDraft && <NoteEditor key={noteDraft.id} note={noteDraft} />}
      <div class="shell">
        <div class="shell-top">
          <Menu hasShare={!isNarrow} />
          <Toolbar />
          {isPhone && <History />}
          {!isNarrow && (
            <div class="shell-share island bar">
              <CommandButton name="share" look={isPhone ? 'icon' : 'text'} />
            </div>
          )}
        </div>
        <div class="shell-room" ref={room}>
          <Hint />
          <Messages />
          <WorkSigns />
          <Offline />
          <div class="shell-scale" />
        </div>
        <LazyPanel />
        {!isPhone && <Corner />}
        <Transport />
        <Inspector />
      </div>
      <Dialogs />
      <Studio />
      <input
        id={FILE_INPUT}
        type="file"
        accept={FILE_ENDINGS}
        hidden
        onChange={(event) => onFileChosen(event.currentTarget)}
      />
    </div>
  );
}
