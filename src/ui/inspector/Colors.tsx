import type { JSX } from 'preact';
import { previewColor } from '../../editor/actions.ts';
import { listOf } from '../../editor/objects.ts';
import { cssColor, THEMES } from '../../render/theme.ts';
import { desk } from '../app.ts';
import { useSelected } from './Quantities.tsx';
import './Colors.css';

/** A chosen colour is saved, so it is the same in either theme. */
const SWATCHES = (['blue', 'sky', 'green', 'yellow', 'orange', 'pink'] as const).map((name) => ({
  name: name[0].toUpperCase() + name.slice(1),
  color: cssColor(THEMES.light[name]) as string | undefined,
}));

export function Colors(): JSX.Element {
  const objects = listOf(useSelected());
  const first = objects.at(0)?.color;
  const shared = objects.every(({ color }) => color === first);
  return (
    <div class="colors">
      {[{ name: 'Automatic', color: undefined }, ...SWATCHES].map(({ name, color }) => (
        <button
          key={name}
          type="button"
          title={name}
          aria-label={name}
          aria-pressed={shared && first === color}
          style={{ '--swatch': color }}
          onClick={() => {
            previewColor(desk, color);
            desk.commit();
          }}
        />
      ))}
      <label title="Any colour">
        <input
          type="color"
          aria-label="Any colour"
          value={first ?? '#808080'}
          onInput={(event) => previewColor(desk, event.currentTarget.value)}
          onChange={() => desk.commit()}
          onBlur={() => desk.commit()}
        />
      </label>
    </div>
  );
}
