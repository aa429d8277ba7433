/* The player's address, and the HTML that puts it on another page. */

import type { ThemeName } from '../../render/theme.ts';

export interface PlayerOptions {
  /** Without one the player follows the visitor's system. */
  readonly theme?: ThemeName;
  readonly paused: boolean;
}

export function optionsOf(search: string): PlayerOptions {
  const query = new URLSearchParams(search);
  const theme = query.get('theme');
  return { paused: query.has('paused'), ...((theme === 'light' || theme === 'dark') && { theme }) };
}

/** `page` is any address in the site's folder. */
export function playerAddress(page: string, fragment: string, options: PlayerOptions): string {
  const query = [options.theme && `theme=${options.theme}`, options.paused && 'paused'];
  const address = new URL('player.html', page);
  address.search = query.filter(Boolean).join('&');
  return address.href + fragment;
}

function attribute(text: string): string {
  return text.replace(/[&"<>\p{Cc}]/gu, (sign) =>
    sign === '&' ? '&amp;' : `&#${sign.charCodeAt(0)};`,
  );
}

/** The long address comes last, so that what one might change is in view. */
export function iframeFor(address: string, name = ''): string {
  const title = attribute(name ? `${name} · Carom` : 'A Carom scene');
  const layout = 'width="640" height="420" style="max-width: 100%; border: 0"';
  const behaviour = 'loading="lazy" allow="fullscreen"';
  return `<iframe ${layout} title="${title}" ${behaviour} src="${attribute(address)}"></iframe>`;
}
