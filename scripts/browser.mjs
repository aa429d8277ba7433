import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Keeps Chromium from calling home, which only slows tests down. */
export const BROWSER_ARGS = [
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export const HEADLESS_SHELL = 'chromium-headless-shell';
const BROWSER_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** @param {string} path */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function findOnPath(name) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, name)).find(isProgram);
}

/**
 * The browser named by CAROM_BROWSER, or else one on PATH. Undefined leaves it to Playwright.
 * @returns {string | undefined}
 */
export function findBrowser() {
  const setting = process.env.CAROM_BROWSER;
  if (!setting) return BROWSER_NAMES.map(findOnPath).find(Boolean);
  const path = isProgram(setting) ? setting : findOnPath(setting);
  if (!path) throw new Error(`CAROM_BROWSER is set to "${setting}", which is not a program`);
  return path;
}

/**
 * As `findBrowser`, but Chromium's headless shell if there is one. It has no tabs or toolbars to
 * build, and loads the page in a third of the processor time.
 * @returns {string | undefined}
 */
export function findLightBrowser() {
  return (!process.env.CAROM_BROWSER && findOnPath(HEADLESS_SHELL)) || findBrowser();
}
