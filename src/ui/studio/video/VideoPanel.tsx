import { Maximize, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Box, sizeOf } from '../../../editor/box.ts';
import { valuesFor } from '../../../editor/controls.ts';
import { VIDEO_FIELDS, type Video } from '../../../scene/show.ts';
import { showingOf } from '../../../store/showing.ts';
import { editor, sim, store, useApp } from '../../app.ts';
import { Button } from '../../controls/Button.tsx';
import { Choice } from '../../controls/Choice.tsx';
import { enterDraft } from '../../controls/draft.ts';
import { Toggle } from '../../controls/Toggle.tsx';
import { lab } from '../../lab/lab.ts';
import { currentTheme } from '../../theme.ts';
import { useFrame } from '../../use-frame.ts';
import { useStore } from '../../use-store.ts';
import { leaveStudio, useBorrowedView } from '../borrow-view.ts';
import { askFormats, whyNoVideo } from './ask.ts';
import { cameraFor, VIDEO_PIXELS, videoOf } from './framing.ts';
import { videoJob } from './job.ts';
import { makeVideo, videoOutcome } from './make.ts';
import type { Container, Format, Order } from './protocol.ts';
import { Stretch } from './Stretch.tsx';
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
    askFormats(video, asking.signal).then(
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

const isEdited = (): boolean => sim.isEdited;

function orderFor(frame: Box, format: Format): Order {
  const doc = store.getState().history.committed;
  const video = videoOf(doc, editor.measureNote);
  return {
    doc,
    video,
    format,
    showing: showingOf(doc, lab.getState().overlays),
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
  const [container, setContainer] = useState<Container | null>(null);
  const [hasSound, setHasSound] = useState(true);
  const job = useStore(videoJob, (state) => state);
  const outcome = useStore(videoOutcome, (state) => state);
  useBorrowedView(close);
  const guide = useGuide(panel, video.shape);
  const formats = useFormats(video);
  const isAnotherRun = useFrame(isEdited);
  const offered = typeof formats === 'string' ? [] : (formats ?? []);
  const format = offered.find((one) => one.container === container) ?? offered.at(0);
  const problem =
    typeof formats === 'string' ? formats : outcome?.kind === 'problem' && outcome.text;

  useLayoutEffect(() => {
    panel.current?.focus();
    return () => videoOutcome.setState(null, true);
  }, []);

  function change(settings: Partial<Video>): void {
    const { doc, measureNote } = editor;
    editor.commit({
      ...doc,
      video: valuesFor(VIDEO_FIELDS, { ...videoOf(doc, measureNote), ...settings }),
    });
    videoOutcome.setState(null, true);
  }

  function start(chosen: Format): void {
    if (!enterDraft()) return;
    const order = orderFor(guide.keep(), hasSound ? chosen : { ...chosen, audio: null });
    // The button is about to be disabled, and would take the focus with it.
    panel.current?.focus();
    makeVideo(order);
  }

  function close(): void {
    guide.keep();
    leaveStudio();
  }

  const summary = `${VIDEO_PIXELS[video.shape].join(' × ')}. Drag and zoom the scene to frame it.`;
  const status = job ? `Frame ${job.done} of ${job.frames}` : (outcome?.text ?? summary);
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
            disabled={job !== null}
            onClick={guide.reset}
          />
          <Button label="Close" icon={X} onClick={close} />
        </header>
        <fieldset class="video-settings" disabled={job !== null}>
          <Choice
            label="Shape"
            options={SHAPES}
            value={video.shape}
            onChange={(shape) => change({ shape })}
          />
          <Stretch video={video} onChange={change} />
          <Choice
            label="Frame rate"
            options={RATES}
            value={`${video.fps}`}
            onChange={(fps) => change({ fps: Number(fps) as Video['fps'] })}
          />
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
        {isAnotherRun && (
          <p class="muted">
            This run was edited on its way. The video shows the one after{' '}
            <button type="button" class="video-reset" onClick={() => editor.restart()}>
              a reset
            </button>
            .
          </p>
        )}
        {caveat && <p class="muted">{caveat}</p>}
        {/* biome-ignore lint/a11y/noStaticElementInteractions: it only keeps a duration in its box, to be refused there */}
        <footer onMouseDown={(event) => event.preventDefault()}>
          <div>
            {problem ? (
              <p role="alert">{problem}</p>
            ) : (
              <p class="muted" role={job ? undefined : 'status'}>
                {status}
              </p>
            )}
            {job && <progress aria-label="Progress" value={job.done} max={job.frames} />}
          </div>
          {/* Beside Export and not in its place, where the second half of a double click lands. */}
          {job && <Button label="Cancel" look="text" onClick={job.cancel} />}
          <Button
            label="Export"
            look="text"
            primary
            disabled={job !== null || !format}
            onClick={() => format && start(format)}
          />
        </footer>
      </dialog>
    </>
  );
}
