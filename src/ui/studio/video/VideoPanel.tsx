import { Maximize, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Box, sizeOf } from '../../../editor/box.ts';
import { counted } from '../../../editor/numbers.ts';
import { SHOW_LIMITS, type Video } from '../../../scene/show.ts';
import { trailSecondsOf } from '../../../store/lab.ts';
import { editor, refresh, sim, store, useApp } from '../../app.ts';
import { Button } from '../../controls/Button.tsx';
import { Choice } from '../../controls/Choice.tsx';
import { NumberField } from '../../controls/NumberField.tsx';
import { Row } from '../../controls/Row.tsx';
import { Toggle } from '../../controls/Toggle.tsx';
import { download } from '../../files/download.ts';
import { lab } from '../../lab/lab.ts';
import { currentTheme } from '../../theme.ts';
import { leaveStudio, useBorrowedView } from '../borrow-view.ts';
import { ask, whyNoVideo } from './ask.ts';
import { cameraFor, frameCount, VIDEO_PIXELS, videoOf } from './framing.ts';
import type { Container, Format, Order } from './protocol.ts';
import { useGuide } from './use-guide.ts';
import './VideoPanel.css';

const SHAPES = { portrait: 'Portrait', square: 'Square', landscape: 'Landscape' };
const RATES = { '30': '30 fps', '60': '60 fps' };
const CONTAINERS = { mp4: 'MP4', webm: 'WebM' };

/** The formats that the browser offers for this shape, or why there are none; null meanwhile. */
function useFormats(video: Video): readonly Format[] | string | null {
  const [answer, setAnswer] = useState<readonly Format[] | string | null>(whyNoVideo);
  useLayoutEffect(() => {
    if (whyNoVideo()) return;
    const asking = new AbortController();
    const none = `This browser has no encoder for ${VIDEO_PIXELS[video.shape].join(' × ')} video.`;
    ask({ type: 'formats', video }, asking.signal).then(
      (formats) => formats && setAnswer(formats.length > 0 ? formats : none),
      (error: Error) => setAnswer(`Video is not available: ${error.message}.`),
    );
    return () => asking.abort();
  }, [video.shape, video.fps]);
  return answer;
}

function caveatOf({ container, audio }: Format): string | null {
  if (audio === null) return 'This browser cannot encode sound, so the video will be silent.';
  if (container === 'mp4' && audio === 'opus')
    return 'The sound will be Opus, as this browser has no AAC. Some players leave it out.';
  return null;
}

function orderFor(video: Video, frame: Box, format: Format): Order {
  const doc = store.getState().history.committed;
  return {
    doc,
    video,
    format,
    trailSeconds: trailSecondsOf(doc, lab.getState().overlays),
    camera: cameraFor(frame, video.shape),
    theme: currentTheme(),
  };
}

function FrameGuide({ box }: { box: Box }): JSX.Element {
  const [width, height] = sizeOf(box);
  return (
    <section
      class="video-guide"
      aria-label="Video frame"
      style={{
        left: `${box.min[0]}px`,
        top: `${box.min[1]}px`,
        width: `${width}px`,
        height: `${height}px`,
      }}
    />
  );
}

/** A dialog that leaves the canvas free, so that the scene can be moved into the frame. */
export function VideoPanel(): JSX.Element {
  const video = videoOf(
    useApp((state) => state.doc),
    editor.measureNote,
  );
  const panel = useRef<HTMLDialogElement>(null);
  const job = useRef<AbortController | null>(null);
  const [container, setContainer] = useState<Container | null>(null);
  const [hasSound, setHasSound] = useState(true);
  const [progress, setProgress] = useState<{ done: number; of: number } | null>(null);
  const [outcome, setOutcome] = useState<{ text: string; failed?: boolean } | null>(null);
  useBorrowedView(close);
  const guide = useGuide(panel, video.shape);
  const formats = useFormats(video);
  const offered = typeof formats === 'string' ? [] : (formats ?? []);
  const format = offered.find((one) => one.container === container) ?? offered.at(0);
  const problem = typeof formats === 'string' ? formats : outcome?.failed && outcome.text;

  useLayoutEffect(() => {
    panel.current?.focus();
    return () => job.current?.abort();
  }, []);

  function change(settings: Partial<Video>): void {
    editor.commit({ ...editor.doc, video: { ...video, ...settings } });
    setOutcome(null);
  }

  async function run(chosen: Format): Promise<void> {
    const order = orderFor(video, guide.keep(), hasSound ? chosen : { ...chosen, audio: null });
    const [of, wasPlaying] = [frameCount(video), sim.playing];
    job.current = new AbortController();
    setOutcome(null);
    setProgress({ done: 0, of });
    // The run on screen would only take time from the one being filmed.
    sim.pause();
    refresh();
    try {
      const file = await ask({ type: 'export', order }, job.current.signal, (done) =>
        setProgress({ done, of }),
      );
      if (file) download(file, chosen.container);
      setOutcome({
        text: file
          ? `Done: ${counted(of, 'frame')}, ${(file.size / 1e6).toFixed(1)} MB.`
          : 'Cancelled.',
      });
    } catch (error) {
      setOutcome({
        text: `The video could not be made: ${(error as Error).message}`,
        failed: true,
      });
    }
    setProgress(null);
    if (wasPlaying) sim.play();
    refresh();
  }

  function close(): void {
    guide.keep();
    leaveStudio();
  }

  const summary = `${VIDEO_PIXELS[video.shape].join(' × ')}, from time 0. Drag and zoom the scene to frame it.`;
  const status = progress ? `Frame ${progress.done} of ${progress.of}` : (outcome?.text ?? summary);
  const caveat = format && (hasSound || !format.audio) && caveatOf(format);
  return (
    <>
      {guide.box && <FrameGuide box={guide.box} />}
      <dialog
        open
        ref={panel}
        class="video-panel island"
        aria-labelledby="video-title"
        tabIndex={-1}
      >
        <header>
          <h2 id="video-title">Export video</h2>
          <Button
            label="Frame the whole scene"
            icon={Maximize}
            disabled={progress !== null}
            onClick={guide.reset}
          />
          <Button label="Close" icon={X} onClick={close} />
        </header>
        <fieldset class="video-settings" disabled={progress !== null}>
          <Choice
            label="Shape"
            options={SHAPES}
            value={video.shape}
            onChange={(shape) => change({ shape })}
          />
          <div class="video-pair">
            <Row label="Duration">
              <NumberField
                label="Duration"
                unit="s"
                value={video.seconds}
                limits={[SHOW_LIMITS.minVideoSeconds, SHOW_LIMITS.maxVideoSeconds]}
                onChange={(seconds) => change({ seconds })}
              />
            </Row>
            <Choice
              label="Frame rate"
              options={RATES}
              value={`${video.fps}`}
              onChange={(fps) => change({ fps: Number(fps) as Video['fps'] })}
            />
          </div>
          <div class="video-pair">
            <Choice<string>
              label="Format"
              options={Object.fromEntries(
                offered.map((one) => [one.container, CONTAINERS[one.container]]),
              )}
              value={format?.container}
              onChange={(chosen) => setContainer(chosen as Container)}
            />
            <Toggle
              label="With sound"
              on={hasSound && format?.audio !== null}
              disabled={format?.audio === null}
              onChange={setHasSound}
            />
          </div>
        </fieldset>
        {caveat && <p class="muted">{caveat}</p>}
        <footer>
          <div>
            {problem ? (
              <p role="alert">{problem}</p>
            ) : (
              <p class="muted" role={progress ? undefined : 'status'}>
                {status}
              </p>
            )}
            {progress && <progress aria-label="Progress" value={progress.done} max={progress.of} />}
          </div>
          <Button
            label={progress ? 'Cancel' : 'Export'}
            look="text"
            primary={!progress}
            disabled={!progress && !format}
            onClick={() => (progress ? job.current?.abort() : format && run(format))}
          />
        </footer>
      </dialog>
    </>
  );
}
