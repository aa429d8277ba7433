import { Apple } from 'lucide-preact';
import type { JSX } from 'preact';
import { PLACES, PULLS, placeWith, withPull } from '../../editor/gravity.ts';
import { editor, useApp } from '../app.ts';
import { Button } from '../controls/Button.tsx';
import { closePopup, Popup } from '../controls/Popup.tsx';
import './GravityButton.css';

const CHOICES = ['earth', 'moon', 'none'] as const;

/** Stands beside `Settings`, which has every other strength and direction. */
export function GravityButton(): JSX.Element {
  const place = useApp(({ doc }) => placeWith(doc));
  return (
    <div class={`gravity${place === 'none' ? '' : ' gravity-on'}`}>
      <Popup class="gravity-panel" label="Gravity" icon={Apple}>
        <p class="muted">Gravity</p>
        {CHOICES.map((choice) => (
          <Button
            key={choice}
            label={PLACES[choice]}
            look="row"
            pressed={choice === place}
            onClick={() => {
              editor.commit(withPull(editor.doc, PULLS[choice]));
              closePopup();
            }}
          />
        ))}
      </Popup>
    </div>
  );
}
