import { FileMusic, ListMusic } from 'lucide-preact';
import type { JSX } from 'preact';
import { withSelectionChanged } from '../../editor/actions.ts';
import { withOptional } from '../../editor/objects.ts';
import { checkPitch } from '../../scene/check.ts';
import type { Doc } from '../../scene/doc.ts';
import { SceneError } from '../../scene/error.ts';
import { parseMelody } from '../../scene/pitch.ts';
import { DEFAULT_SOUND, SCALES, SHOW_LIMITS, type Sound, VOICES } from '../../scene/show.ts';
import { editor, store, useApp } from '../app.ts';
import { Button } from '../controls/Button.tsx';
import { Choice } from '../controls/Choice.tsx';
import { FileButton } from '../controls/FileButton.tsx';
import { Row } from '../controls/Row.tsx';
import { Slider } from '../controls/Slider.tsx';
import { TextBox } from '../controls/TextBox.tsx';
import { Toggle } from '../controls/Toggle.tsx';
import { openSong, song } from '../studio/sound/song.ts';
import { toggleSound } from '../studio/sound/switch.tsx';
import { useStore } from '../use-store.ts';
import { useSelected } from './Fields.tsx';
import { Picker } from './Picker.tsx';

const SOURCES = { ball: 'Ball', wall: 'Wall', scale: 'Scale', melody: 'Melody' };
const MIDI_ENDINGS = '.mid,.midi,.rmi,.kar,audio/midi';
const FIRST_MELODY = 'E4 E4 F4 G4 G4 F4 E4 D4 C4 C4 D4 E4 E4 D4 D4';

interface NotesProps {
  readonly label: string;
  readonly text: string;
  readonly placeholder?: string;
  /** Throws a `SceneError` to refuse the text. */
  readonly onEnter: (text: string) => void;
}

function NotesField({ onEnter, ...box }: NotesProps): JSX.Element {
  function accept(text: string): boolean {
    try {
      onEnter(text.trim());
      return true;
    } catch (error) {
      if (!(error instanceof SceneError)) throw error;
      editor.say(`${box.label}: ${error.message}.`);
      return false;
    }
  }
  return (
    <Row label={box.label}>
      <div class="number-field notes-field">
        <TextBox {...box} maxLength={SHOW_LIMITS.melodyLength} onEnter={accept} />
      </div>
    </Row>
  );
}

function withSound(change: Partial<Sound>): Doc {
  const { committed } = editor;
  return { ...committed, sound: { ...DEFAULT_SOUND, ...committed.sound, ...change } };
}

function setSound(change: Partial<Sound>): void {
  editor.commit(withSound(change));
}

function setMelody(melody: string): void {
  parseMelody(melody);
  setSound({ melody });
}

export function SoundSettings(): JSX.Element {
  const on = useApp((state) => state.soundOn);
  const sound = useApp(({ doc }) => doc.sound ?? DEFAULT_SOUND);
  const hasTracks = useStore(song, ({ tunes }) => tunes.length > 1);
  const choose = (pitch: Sound['pitch']): void =>
    setSound({ pitch, ...(pitch === 'melody' && !sound.melody && { melody: FIRST_MELODY }) });
  return (
    <>
      <Toggle label="Hear the impacts" on={on} onChange={toggleSound} />
      <Choice label="Pitch from" options={SOURCES} value={sound.pitch} onChange={choose} />
      {sound.pitch === 'melody' ? (
        <NotesField
          label="Melody"
          text={sound.melody ?? ''}
          placeholder="C4 E4 G4"
          onEnter={setMelody}
        />
      ) : (
        <>
          <Row label="Scale">
            <Picker
              label="Scale"
              options={Object.keys(SCALES) as Sound['scale'][]}
              value={sound.scale}
              onChange={(scale) => setSound({ scale })}
            />
          </Row>
          <NotesField
            label="Root note"
            text={sound.root}
            onEnter={(text) => setSound({ root: checkPitch(text) })}
          />
        </>
      )}
      <FileButton
        label="Tune from a MIDI file"
        icon={FileMusic}
        look="row"
        accept={MIDI_ENDINGS}
        onFile={openSong}
      />
      {hasTracks && sound.pitch === 'melody' && (
        <Button
          label="Another track"
          icon={ListMusic}
          look="row"
          onClick={() => store.setState({ dialog: 'tracks' })}
        />
      )}
      <Row label="Voice">
        <Picker
          label="Voice"
          options={VOICES}
          value={sound.voice}
          onChange={(voice) => setSound({ voice })}
        />
      </Row>
      <Slider
        label="Volume"
        range={[0, 1]}
        step={0.05}
        value={sound.volume}
        onPreview={(volume) => editor.preview(withSound({ volume }))}
      />
    </>
  );
}

/** The own note of the selected balls or walls, whichever the pitch comes from. */
export function OwnPitch(): JSX.Element {
  const kind = useApp(({ doc }) => (doc.sound?.pitch === 'wall' ? 'wall' : 'ball'));
  const objects = useSelected()[`${kind}s`];
  const first = objects.at(0)?.pitch;
  const isShared = objects.every(({ pitch }) => pitch === first);
  function set(text: string): void {
    const pitch = text ? checkPitch(text) : undefined;
    const change = (object: { pitch?: string }): object => withOptional(object, 'pitch', pitch);
    editor.commit(withSelectionChanged(editor, { [kind]: change }));
  }
  return (
    <NotesField
      label="Note"
      text={(isShared && first) || ''}
      placeholder={isShared ? 'From the scale' : 'Mixed'}
      onEnter={set}
    />
  );
}
