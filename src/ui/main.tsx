import { render } from 'preact';
import './base.css';
import { supportPopups } from './controls/Popup.tsx';
import { listenForFiles } from './files/transfer.ts';
import { openAtStart } from './files/visit.ts';
import { listenToKeyboard } from './keyboard.ts';
import { connectLab } from './lab/lab.ts';
import { Shell } from './shell/Shell.tsx';
import { followTheme } from './theme.ts';

followTheme();
connectLab();
supportPopups().then(async () => {
  render(<Shell />, document.getElementById('app') as HTMLElement);
  await openAtStart();
  listenToKeyboard();
  listenForFiles();
});
