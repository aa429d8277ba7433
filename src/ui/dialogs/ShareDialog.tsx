import { Check, Copy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { encodeLink, MAX_LINK_LENGTH } from '../../formats/link.ts';
import { sceneFromDoc } from '../../scene/doc.ts';
import { useApp } from '../app.ts';
import { Button } from '../controls/Button.tsx';
import { CommandButton } from '../controls/CommandButton.tsx';
import { Dialog } from './Dialog.tsx';
import './ShareDialog.css';

function LinkBox({ link }: { link: string }): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<{ link: string; copied: boolean } | null>(null);
  const copied = outcome?.link === link ? outcome.copied : null;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome({ link, copied: true });
    } catch {
      box.current?.focus();
      setOutcome({ link, copied: false });
    }
  }

  return (
    <>
      <div class="share-link">
        <input
          ref={box}
          type="text"
          aria-label="Link"
          readOnly
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button
          label={copied ? 'Copied' : 'Copy'}
          icon={copied ? Check : Copy}
          look="text"
          primary
          onClick={copy}
        />
      </div>
      {copied === false && (
        <p role="alert">
          The browser kept the clipboard shut. The link is selected for you to copy.
        </p>
      )}
    </>
  );
}

export function ShareDialog(): JSX.Element {
  const doc = useApp(({ history }) => history.committed);
  const fragment = useMemo(() => encodeLink(sceneFromDoc(doc)), [doc]);
  const link = location.href.split('#')[0] + fragment;
  const fits = link.length <= MAX_LINK_LENGTH;
  return (
    <Dialog title="Share this scene">
      {fits ? (
        <>
          <p class="muted">
            The whole scene is in the link, and nothing is uploaded. Whoever opens it sees the run
            that Reset gives you.
          </p>
          <LinkBox link={link} />
        </>
      ) : (
        <p>
          This scene is too large for a link. Send it as a file, which opens by dropping it on this
          page.
        </p>
      )}
      <div class="dialog-actions">
        <CommandButton name="save" label="Download the file" look="text" primary={!fits} />
        <CommandButton name="startFromHere" look="text" />
      </div>
    </Dialog>
  );
}
