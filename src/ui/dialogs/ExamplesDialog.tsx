import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { attempt } from '../attempt.ts';
import { type Example, exampleAddress, listExamples } from '../files/examples.ts';
import { openExample } from '../files/visit.ts';
import { focusCanvas } from '../focus.ts';
import { closeDialog, Dialog } from './Dialog.tsx';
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

export function ExamplesDialog(): JSX.Element | null {
  const [examples, setExamples] = useState<readonly Example[] | null>(null);
  useEffect(() => {
    attempt(async () => setExamples(await listExamples())).then(
      (arrived) => arrived || closeDialog(),
    );
  }, []);
  if (!examples) return null;
  const topics = [...new Set(examples.map(({ topic }) => topic))];
  return (
    <Dialog title="Examples" wide>
      {topics.map((topic) => (
        <section key={topic} class="examples">
          <h3>{topic}</h3>
          <ul>
            {examples
              .filter((example) => example.topic === topic)
              .map((example) => (
                <li key={example.id} id={`example=${example.id}`}>
                  <Card {...example} />
                </li>
              ))}
          </ul>
        </section>
      ))}
    </Dialog>
  );
}
