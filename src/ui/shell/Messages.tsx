import { Info, TriangleAlert, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { dismiss, type Message } from '../../store/state.ts';
import { store, useApp } from '../app.ts';
import { Button } from '../controls/Button.tsx';
import './Messages.css';

const LEAST_MS = 4000;
const MS_PER_LETTER = 50;

function Toast({ message, onClose }: { message: Message; onClose: () => void }): JSX.Element {
  const { text, kind, offer } = message;
  useEffect(() => {
    if (kind === 'problem' || offer) return;
    const timer = setTimeout(onClose, LEAST_MS + MS_PER_LETTER * text.length);
    return () => clearTimeout(timer);
  }, [text]);
  const Icon = kind === 'problem' ? TriangleAlert : Info;
  return (
    <div class={`toast island toast-${kind}`} role={kind === 'problem' ? 'alert' : undefined}>
      <Icon size={18} aria-hidden="true" />
      <p>{text}</p>
      {offer && (
        <Button
          label={offer.label}
          look="text"
          primary
          onClick={() => {
            onClose();
            offer.take();
          }}
        />
      )}
      <Button label="Dismiss" icon={X} onClick={onClose} />
    </div>
  );
}

export function Messages(): JSX.Element {
  const messages = useApp((state) => state.messages);
  const saveProblem = useApp((state) => state.saveProblem);
  // Every edit fails to save in the same way, and once is enough to be told.
  const [known, setKnown] = useState<string | null>(null);
  useEffect(() => setKnown(null), [saveProblem]);
  return (
    <div class="messages" role="status">
      {saveProblem && saveProblem !== known && (
        <Toast
          message={{ text: saveProblem, kind: 'problem' }}
          onClose={() => setKnown(saveProblem)}
        />
      )}
      {messages.map((message) => (
        <Toast key={message.text} message={message} onClose={() => dismiss(store, message)} />
      ))}
    </div>
  );
}
