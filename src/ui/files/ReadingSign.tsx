import type { JSX } from 'preact';
import { Button } from '../controls/Button.tsx';
import { Spinner } from '../controls/Spinner.tsx';
import { useStore } from '../use-store.ts';
import { reading } from './reading.ts';
import './ReadingSign.css';

export function ReadingSign(): JSX.Element | null {
  const now = useStore(reading, (state) => state);
  if (!now) return null;
  return (
    <div class="messages reading-sign">
      <div class="toast island" role="status">
        <Spinner />
        <p>Reading {now.what}…</p>
        {now.cancel && <Button label="Cancel" look="text" onClick={now.cancel} />}
      </div>
    </div>
  );
}
