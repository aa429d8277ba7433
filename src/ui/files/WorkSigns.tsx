import type { JSX } from 'preact';
import { useApp } from '../app.ts';
import { Button } from '../controls/Button.tsx';
import { Spinner } from '../controls/Spinner.tsx';
import { videoJob } from '../studio/video/job.ts';
import { useStore } from '../use-store.ts';
import { reading } from './reading.ts';
import './WorkSigns.css';

function Sign({ text, cancel }: { text: string; cancel?: () => void }): JSX.Element {
  return (
    <div class="messages work-sign">
      <div class="toast island" role="status">
        <Spinner />
        <p>{text}</p>
        {cancel && <Button label="Cancel" look="text" onClick={cancel} />}
      </div>
    </div>
  );
}

/** What is being done off the page's thread, with a way to stop it. */
export function WorkSigns(): JSX.Element {
  const file = useStore(reading, (state) => state);
  const video = useStore(videoJob, (state) => state);
  const hasPanel = useApp((state) => state.studio === 'filming');
  return (
    <>
      {file && <Sign text={`Reading ${file.what}…`} cancel={file.cancel} />}
      {video && !hasPanel && (
        <Sign
          text={`Making the video… ${Math.floor((100 * video.done) / video.frames)}%`}
          cancel={video.cancel}
        />
      )}
    </>
  );
}
