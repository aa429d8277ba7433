import type { JSX, TargetedEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { previewColor } from '../../editor/actions.ts';
import { listOf } from '../../editor/objects.ts';
import { THEMES } from '../../render/theme.ts';
import { cssColor } from '../../scene/color.ts';
import { editor } from '../app.ts';
import { useSelected } from './Fields.tsx';
import './Colors.css';

/** A chosen colour is saved, so it is the same in either theme. */
export const SWATCHES = Object.fromEntries(
  (['blue', 'sky', 'green', 'yellow', 'orange', 'pink'] as const).map((name) => [
    name[0].toUpperCase() + name.slice(1),
    cssColor(THEMES.light[name]),
  ]),
);

interface WellProps {
  readonly label: string;
  readonly value: string | undefined;
  /** Whatever this previews is committed when the choosing ends. */
  readonly onPreview: (color: string) => void;
}

/** The system's colour chooser. */
export function ColorWell({ label, value, onPreview }: WellProps): JSX.Element {
  const before = useRef('');
  // A chooser that is cancelled puts its first colour back, which may stand for none or for several.
  const end = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => {
    if (currentTarget.value === before.current) editor.rollback();
    else editor.commit();
    before.current = '';
  };
  return (
    <label title={label}>
      <input
        type="color"
        aria-label={label}
        value={value ?? '#808080'}
        onInput={(event) => onPreview(event.currentTarget.value)}
        onClick={({ currentTarget }) => {
          before.current = currentTarget.value;
        }}
        onChange={end}
        onBlur={end}
      />
    </label>
  );
}

interface PaletteProps {
  readonly swatches: Readonly<Record<string, string>>;
  /** Null where the objects differ. */
  readonly value: string | undefined | null;
  readonly anyLabel: string;
  readonly onPreview: (color: string | undefined) => void;
}

export function Palette({ swatches, value, anyLabel, onPreview }: PaletteProps): JSX.Element {
  return (
    <div class="colors">
      {Object.entries({ Automatic: undefined, ...swatches }).map(([name, color]) => (
        <button
          key={name}
          type="button"
          title={name}
          aria-label={name}
          aria-pressed={value === color}
          style={{ '--swatch': color }}
          onClick={() => {
            onPreview(color);
            editor.commit();
          }}
        />
      ))}
      <ColorWell label={anyLabel} value={value ?? undefined} onPreview={onPreview} />
    </div>
  );
}

export function Colors(): JSX.Element {
  const objects = listOf(useSelected());
  const first = objects.at(0)?.color;
  return (
    <Palette
      swatches={SWATCHES}
      value={objects.every(({ color }) => color === first) ? first : null}
      anyLabel="Any colour"
      onPreview={(color) => previewColor(editor, color)}
    />
  );
}
