import type { JSX } from 'preact';
import { counted } from '../../../editor/numbers.ts';
import { closeDialog, Dialog } from '../../dialogs/Dialog.tsx';
import { playTune, song } from './song.ts';
import './TracksDialog.css';

/** More than a line has room for. */
const OPENING = 80;

export function TracksDialog(): JSX.Element {
  const { tunes, loss } = song.getState();
  return (
    <Dialog title="Choose a track">
      {loss && <p>Only these can be played, as {loss}.</p>}
      <ul class="tracks">
        {tunes.map((tune, place) => (
          <li key={place}>
            <button
              type="button"
              onClick={() => {
                closeDialog();
                playTune(tune);
              }}
            >
              <b>{tune.name}</b>{' '}
              <span class="muted">
                {counted(tune.beats, 'note')} · {tune.melody.slice(0, OPENING)}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
