import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { attempt } from '../attempt.ts';
import { Button, type ButtonProps } from './Button.tsx';

interface Props extends Omit<ButtonProps, 'onClick'> {
  readonly accept: string;
  /** If it throws, the user is told why, under the file's name. */
  readonly onFile: (file: File) => Promise<void>;
}

export function FileButton({ accept, onFile, ...button }: Props): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  async function take(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (file) await attempt(() => onFile(file), file.name);
    // Otherwise choosing the same file again would be no change.
    input.value = '';
  }
  return (
    <>
      <Button {...button} onClick={() => chooser.current?.click()} />
      <input
        ref={chooser}
        type="file"
        accept={accept}
        hidden
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}
