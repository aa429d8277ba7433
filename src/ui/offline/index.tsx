import type { JSX } from 'preact';

export function Offline(): JSX.Element | null {
  return null;
}
