export type KeyPress = Pick<
  KeyboardEvent,
  'key' | 'code' | 'shiftKey' | 'altKey' | 'ctrlKey' | 'metaKey'
>;

const PUNCTUATION: Readonly<Record<string, string>> = { Comma: ',', Period: '.', Slash: '?' };

/**
 * A key goes by its label where that is Latin, so Z is where a German or French keyboard says.
 * In other scripts, and for digits, it goes by its place.
 */
function nameOf({ key, code }: KeyPress): string {
  if (key === ' ') return 'Space';
  if (/^[a-z?+=-]$/i.test(key)) return key.toUpperCase();
  if (/^Digit\d$/.test(code)) return code.slice(-1);
  if (/^[!-~]+$/.test(key)) return key;
  return /^Key[A-Z]$/.test(code) ? code.slice(-1) : (PUNCTUATION[code] ?? key);
}

/** A press as the command table spells it, such as `Mod+Shift+Z`. */
export function chordOf(press: KeyPress): string {
  const name = nameOf(press);
  // Whether a sign takes Shift or AltGr depends on the layout.
  const isSign = /^\W$/.test(name);
  const altGraph = isSign && press.ctrlKey && press.altKey;
  const mod = (press.ctrlKey || press.metaKey) && !altGraph ? 'Mod+' : '';
  return `${mod}${press.altKey && !isSign ? 'Alt+' : ''}${press.shiftKey && !isSign ? 'Shift+' : ''}${name}`;
}

/** A chord as this machine's keyboard prints it. */
export function chordLabel(chord: string): string {
  const apple = /Mac|iPhone|iPad/.test(navigator.userAgent);
  return chord.replace('Mod', apple ? '⌘' : 'Ctrl').replace('Escape', 'Esc');
}
