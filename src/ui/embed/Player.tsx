import {
  ExternalLink,
  Maximize,
  Minimize,
  Pause,
  Play,
  RotateCcw,
  Volume2,
  VolumeX,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../controls/Button.tsx';
import { Figure } from '../controls/Figure.tsx';
import { Spinner } from '../controls/Spinner.tsx';
import { useStore } from '../use-store.ts';
import type { Screening } from './screening.ts';
import './Player.css';

function FullScreen(): JSX.Element | null {
  const [full, setFull] = useState(false);
  useLayoutEffect(() => {
    document.onfullscreenchange = (): void => setFull(document.fullscreenElement !== null);
  }, []);
  if (!document.fullscreenEnabled) return null;
  return (
    <Button
      label={full ? 'Leave full screen' : 'Full screen'}
      icon={full ? Minimize : Maximize}
      onClick={() => (full ? document.exitFullscreen() : document.body.requestFullscreen())}
    />
  );
}

export function Player({ screening }: { screening: Screening }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const status = useStore(screening.status, (state) => state);
  useLayoutEffect(() => {
    screening.start(canvas.current as HTMLCanvasElement, location.hash);
  }, []);
  const { doc, playing, time, collisions, slow, sounding, message } = status;
  const name = doc?.name || 'Carom scene';
  const remark = message ?? (slow && 'Slower than real time');

  return (
    <>
      <h1 class="unseen">{name}</h1>
      <div class="player-stage">
        <canvas ref={canvas} role="img" aria-label={name} style={{ opacity: doc ? 1 : 0 }} />
        {doc ? (
          <p class="player-remark" role="status">
            {remark || null}
          </p>
        ) : (
          <p key={message} class="player-empty" role={message ? 'alert' : 'status'}>
            {!message && <Spinner />}
            {message ?? 'Reading the scene…'}
          </p>
        )}
      </div>
      <div class="player-bar bar tips-above">
        <Button
          label={playing ? 'Pause' : 'Play'}
          icon={playing ? Pause : Play}
          primary
          disabled={!doc}
          onClick={() => screening.setPlaying(!playing)}
        />
        <Button label="Reset" icon={RotateCcw} disabled={!doc} onClick={() => screening.reset()} />
        <div class="player-figures">
          <Figure label="Time" value={`${time.toFixed(2)} s`} />
          <Figure label="Collisions" value={String(collisions)} />
        </div>
        <div class="player-more">
          {doc?.sound && (
            <Button
              label="Sound"
              icon={sounding ? Volume2 : VolumeX}
              pressed={sounding}
              onClick={() => screening.setSounding(!sounding)}
            />
          )}
          <FullScreen />
          <a
            class="button button-text"
            href={`./${doc ? location.hash : ''}`}
            target="_blank"
            rel="noopener"
            aria-label="Open in Carom"
          >
            <span>Open in Carom</span>
            <ExternalLink size={16} strokeWidth={1.8} aria-hidden="true" />
          </a>
        </div>
      </div>
    </>
  );
}
