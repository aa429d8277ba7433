import { colord, extend } from 'colord';
import names from 'colord/plugins/names';

extend([names]);

/** A CSS colour as `#rrggbb`, or `#rrggbbaa` if it is not opaque. Undefined for other text. */
export function hexColor(text: string): string | undefined {
  const color = colord(text);
  return color.isValid() ? color.toHex() : undefined;
}
