/* The player's entry. Nothing here may import ../app.ts, which starts the visitor's autosave. */

import { render } from 'preact';
import '../base.css';
import { holdBuild } from '../offline/build.ts';
import { optionsOf } from './address.ts';
import { Player } from './Player.tsx';
import { Screening } from './screening.ts';

holdBuild();
render(
  <Player screening={new Screening(optionsOf(location.search))} />,
  document.getElementById('player') as HTMLElement,
);
// A page that gives its frame another scene changes only the fragment, which loads nothing.
addEventListener('hashchange', () => location.reload());
