/* How the scene looks and sounds. All but the two switches of the visit is saved with it. */

import type { JSX } from 'preact';
import { withSelectionChanged } from '../../editor/actions.ts';
import { withOptional } from '../../editor/objects.ts';
import { checkPitch } from '../../scene/check-show.ts';
import type { Doc } from '../../scene/doc.ts';
import { SceneError } from '../../scene/error.ts';
import { parseMelody } from '../../scene/pitch.ts';
import {
  DEFAULT_SOUND,
  type Look,
  SCALES,
  SHOW_LIMITS,
  type Sound,
  VOICES,
} from '../../scene/show.ts';
import { desk, store, useApp } from '../app.ts';
import { Choice } from '../controls/Choice.tsx';
import { Row } from '../controls/Row.tsx';
import { Slider } from '../controls/Slider.tsx';
import { TextBox } from '../controls/TextBox.tsx';
import { Toggle } from '../controls/Toggle.tsx';
import { toggleSound } from '../studio/sound/switch.tsx';
import { Palette } from './Colors.tsx';
import { Picker } from './Picker.tsx';
import { useSelected } from './Quantities.tsx';

const BACKGROUNDS = {
  Black: '#000000',
  Night: '#0b1026',
  Plum: '#24102f',
  Felt: '#0c3326',
  Cream: '#fbf1dc',
  White: '#ffffff',
};
const SOURCES = { ball: 'Ball', wall: 'Wall', scale: 'Scale', melody: 'Melody' };
const FIRST_MELODY = 'E4 E4 F4 G4 G4 F4 E4 D4 C4 C4 D4 E4 E4 D4 D4';
const SHARE = { range: [0, 1], step: 0.05 } as const;

/** What is off is left out, so that a plain scene is saved without a look. */
function withLook<Key extends keyof Look>(key: Key, value: Look[Key]): Doc {
  const look = withOptional(desk.committed.look ?? {}, key, value || undefined);
  return withOptional(desk.committed, 'look', Object.keys(look).length > 0 ? look : undefined);
}

export function LookSettings(): JSX.Element {
  const {
    trails = 0,
    glow = 0,
    colorBySpeed = false,
    background,
  } = useApp(({ doc }) => doc.look) ?? {};
  const showsFrame = useApp((state) => state.showsFrame);
  return (
    <>
      <Slider
        label="Trail length"
        unit="s"
        range={[0, 2]}
        step={0.05}
        limits={[0, SHOW_LIMITS.trailSeconds]}
        value={trails}
        onPreview={(value) => desk.preview(withLook('trails', value))}
      />
      <Slider
        label="Glow"
        {...SHARE}
        value={glow}
        onPreview={(value) => desk.preview(withLook('glow', value))}
      />
      <fieldset aria-label="Background">
        <Row label="Background">
          <Palette
            swatches={BACKGROUNDS}
            value={background}
            anyLabel="Any background"
            onPreview={(color) => desk.preview(withLook('background', color))}
          />
        </Row>
      </fieldset>
      <Toggle
        label="Colour by speed"
        on={colorBySpeed}
        onChange={(on) => desk.commit(withLook('colorBySpeed', on))}
      />
      <Toggle
        label="Show the video's frame"
        on={showsFrame}
        onChange={(on) => store.setState({ showsFrame: on })}
      />
    </>
  );
}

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
      desk.say(`${box.label}: ${error.message}.`);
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
  const { committed } = desk;
  return { ...committed, sound: { ...DEFAULT_SOUND, ...committed.sound, ...change } };
}

function setSound(change: Partial<Sound>): void {
  desk.commit(withSound(change));
}

function setMelody(melody: string): void {
  parseMelody(melody);
  setSound({ melody });
}

export function SoundSettings(): JSX.Element {
  const on = useApp((state) => state.soundOn);
  const sound = useApp(({ doc }) => doc.sound ?? DEFAULT_SOUND);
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
        {...SHARE}
        value={sound.volume}
        onPreview={(volume) => desk.preview(withSound({ volume }))}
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
    desk.commit(withSelectionChanged(desk, { [kind]: change }));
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
