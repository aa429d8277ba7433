import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { encodeLink, MAX_LINK_LENGTH } from '../../formats/link.ts';
import { type Doc, sceneFromDoc } from '../../scene/doc.ts';
import { writeApart } from '../../worker/reading/client.ts';
import { isBulky } from '../../worker/reading/protocol.ts';
import { useApp } from '../app.ts';
import { attempt } from '../attempt.ts';
import { Choice } from '../controls/Choice.tsx';
import { CommandButton } from '../controls/CommandButton.tsx';
import { Spinner } from '../controls/Spinner.tsx';
import { Toggle } from '../controls/Toggle.tsx';
import { iframeFor, playerAddress } from '../embed/address.ts';
import { docToKeep } from '../lab/lab.ts';
import { CopyBox } from './CopyBox.tsx';
import { closeDialog, Dialog } from './Dialog.tsx';
import './ShareDialog.css';

const THEME_NAMES = { system: 'The visitor’s', light: 'Light', dark: 'Dark' };

/** Null while a large scene is being packed. */
function useFragment(doc: Doc): string | null {
  const quick = useMemo(() => (isBulky(doc) ? null : encodeLink(sceneFromDoc(doc))), [doc]);
  const [slow, setSlow] = useState<{ doc: Doc; fragment: string | null } | null>(null);
  useEffect(() => {
    if (quick) return;
    const control = new AbortController();
    attempt(async () =>
      setSlow({ doc, fragment: await writeApart(doc, 'link', control.signal) }),
    ).then((worked) => worked || closeDialog());
    return () => control.abort();
  }, [doc]);
  return quick ?? (slow?.doc === doc ? slow.fragment : null);
}

function Embed({ fragment, name }: { fragment: string; name?: string }): JSX.Element {
  const [theme, setTheme] = useState<keyof typeof THEME_NAMES>('system');
  const [paused, setPaused] = useState(false);
  const options = { paused, ...(theme !== 'system' && { theme }) };
  const address = playerAddress(location.href, fragment, options);
  return (
    <section class="share-embed">
      <h3>Embed it in a page</h3>
      <p class="muted">
        This HTML shows the scene in a small player.{' '}
        <a href={address} target="_blank" rel="noopener">
          Preview
        </a>
      </p>
      <CopyBox label="Embed code" text={iframeFor(address, name)} action="Copy code" />
      <div>
        <Choice label="Theme" options={THEME_NAMES} value={theme} onChange={setTheme} />
        <Toggle label="Start paused" on={paused} onChange={setPaused} />
      </div>
    </section>
  );
}

export function ShareDialog(): JSX.Element {
  // Start from here changes the scene while the dialog is open.
  const doc = useMemo(docToKeep, [useApp(({ history }) => history.committed)]);
  const fragment = useFragment(doc);
  const link = location.href.split('#')[0] + fragment;
  const fits = fragment !== null && link.length <= MAX_LINK_LENGTH;
  const tooLarge = fragment !== null && !fits;
  return (
    <Dialog title="Share this scene">
      {fragment === null && (
        <p class="share-wait" role="status">
          <Spinner /> Packing the scene…
        </p>
      )}
      {fits && (
        <>
          <p class="muted">
            The whole scene is in the link, and nothing is uploaded. Whoever opens it sees the run
            that Reset gives you.
          </p>
          <CopyBox label="Link" text={link} action="Copy" primary />
        </>
      )}
      {tooLarge && (
        <p>
          This scene is too large for a link. Send it as a file, which opens by dropping it on this
          page.
        </p>
      )}
      <div class="dialog-actions">
        <CommandButton name="save" label="Download the file" look="text" primary={tooLarge} />
        <CommandButton name="startFromHere" look="text" />
      </div>
      {fits && <Embed fragment={fragment} name={doc.name} />}
    </Dialog>
  );
}
