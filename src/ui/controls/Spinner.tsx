import type { JSX } from 'preact';
import './Spinner.css';

/** Goes beside words that say what is being waited for. */
export function Spinner(): JSX.Element {
  return <span class="spinner" />;
}
