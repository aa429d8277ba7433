import { expect, test } from 'vitest';
import { chordOf } from '../../src/ui/chords.ts';

test.each([
  ['English', 'z', 'KeyZ', 'ctrl', 'Mod+Z'],
  ['Apple', 'z', 'KeyZ', 'meta shift', 'Mod+Shift+Z'],
  ['German', 'z', 'KeyY', 'ctrl', 'Mod+Z'],
  ['German', '?', 'Minus', 'shift', '?'],
  ['French', 'a', 'KeyQ', 'ctrl', 'Mod+A'],
  ['French', '1', 'Digit1', 'shift', 'Shift+1'],
  ['French', '-', 'Digit6', '', '-'],
  ['French', '.', 'Comma', 'shift', '.'],
  ['English', '!', 'Digit1', 'shift', 'Shift+1'],
  ['Russian', 'м', 'KeyV', '', 'V'],
  ['Russian', '?', 'Digit7', 'shift', '?'],
  ['Russian', 'ю', 'Period', '', '.'],
  ['Arabic', '؟', 'Slash', 'shift', '?'],
  ['Greek', 'λ', 'KeyL', '', 'L'],
  ['Dvorak', 'l', 'KeyP', '', 'L'],
  ['Polish', 'ł', 'KeyL', 'ctrl alt', 'Mod+Alt+L'],
  ['English', 'ArrowLeft', 'ArrowLeft', 'shift', 'Shift+ArrowLeft'],
])('on a %s keyboard, %s at %s with "%s" is %s', (_, key, code, held, chord) => {
  const [ctrlKey, metaKey, shiftKey, altKey] = ['ctrl', 'meta', 'shift', 'alt'].map((name) =>
    held.includes(name),
  );
  expect(chordOf({ key, code, ctrlKey, metaKey, shiftKey, altKey })).toBe(chord);
});
