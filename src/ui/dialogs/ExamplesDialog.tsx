import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../controls/Button.tsx';
import { Spinner } from '../controls/Spinner.tsx';
import { type Example, exampleAddress, listExamples } from '../files/examples.ts';
import { openExample } from '../files/visit.ts';
import { focusCanvas } from '../focus.ts';
import { useMedia } from '../use-media.ts';
import { closeDialog, Dialog } from './Dialog.tsx';
import { searchExamples } from './example-search.ts';
import './ExamplesDialog.css';

/** A real link, so that it can be copied or opened in another tab. */
function Card({ id, title, thumbnail }: Example): JSX.Element {
  function onClick(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    closeDialog();
    // Or Space would open the gallery again, and not pause.
    focusCanvas();
    if (event.detail > 0) document.activeElement?.classList.add('pointed');
    openExample(id);
  }
  return (
    <a class="example" href={`#example=${id}`} onClick={onClick}>
      <img src={exampleAddress(thumbnail)} alt="" width={320} height={200} loading="lazy" />
      {title}
    </a>
  );
}

const GAMES = ['Breakout', 'Pinball', 'Pool'];

export function ExamplesDialog(): JSX.Element {
  const [examples, setExamples] = useState<readonly Example[]>([]);
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    if (!hasFailed) listExamples().then(setExamples, () => setFailed(true));
  }, [hasFailed]);
  const isTouched = useMedia('(pointer: coarse)');
  const [query, setQuery] = useState('');
  const found = searchExamples(examples, query);
  const topics = [...new Set(found.map(({ topic }) => topic))];
  return (
    <Dialog title="Examples" wide>
      {/* The dialog's first focus, where the search box would bring up a keyboard over the pictures. */}
      {isTouched && <span class="unseen" tabIndex={-1} />}
      <input
        class="examples-search"
        type="search"
        aria-label="Search the examples"
        placeholder="Search: pendulum, friction…"
        maxLength={100}
        value={query}
        onInput={({ currentTarget }) => setQuery(currentTarget.value)}
      />
      {examples.length > 0 && found.length === 0 && (
        <p class="examples-notice" role="status">
          No example has all of those words.
        </p>
      )}
      {hasFailed && (
        <div class="examples-notice" role="alert">
          The examples could not be loaded. Check your connection.
          <Button label="Try again" look="text" onClick={() => setFailed(false)} />
        </div>
      )}
      {!hasFailed && examples.length === 0 && (
        <p class="examples-notice" role="status">
          <Spinner /> Loading the examples…
        </p>
      )}
      {topics.map((topic) => (
        <section key={topic} class="examples">
          <h3>{topic}</h3>
          <ul>
            {found
              .filter((example) => example.topic === topic)
              .map((example) => (
                <li key={example.id} id={`example=${example.id}`}>
                  <Card {...example} />
                </li>
              ))}
          </ul>
        </section>
      ))}
      {examples.length > 0 && !query && (
        <p class="examples-notice">
          Games made with the library:
          {GAMES.map((name) => (
            <a key={name} href={`games/${name.toLowerCase()}.html`} target="_blank" rel="noopener">
              {name}
            </a>
          ))}
        </p>
      )}
    </Dialog>
  );
}
