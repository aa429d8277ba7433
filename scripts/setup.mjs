/* Installs whatever `npm start` lacks on a fresh clone, and with --tests what `npm test` lacks. */

import './require-node.mjs';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findBrowser, findOnPath, HEADLESS_SHELL } from './browser.mjs';

const isRoot = process.getuid?.() === 0;
const canUseApt =
  isRoot &&
  existsSync('/etc/os-release') &&
  /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

function run(command) {
  console.error(`> ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, { shell: true, stdio: 'inherit', env }).status === 0;
}

function readJson(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
}

function ensurePackages() {
  const { dependencies, devDependencies } = readJson('package.json');
  const { packages } = readJson('package-lock.json');
  const isCurrent = Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const installed = readJson(`node_modules/${name}/package.json`);
    return installed && installed.version === packages[`node_modules/${name}`]?.version;
  });
  if (isCurrent) return;
  const verb = existsSync('node_modules') ? 'install' : 'ci';
  if (!run(`npm ${verb} --include=dev --no-audit --no-fund`)) {
    throw new Error('Could not install the npm packages.');
  }
}

let hasPackageLists = false;

function aptInstall(name) {
  if (!canUseApt) return false;
  if (!hasPackageLists) hasPackageLists = run('apt-get update -qq');
  return run(`apt-get install -qq --yes --no-install-recommends ${name}`);
}

async function ensureBrowser() {
  if (findBrowser()) return;
  const { chromium } = await import('@playwright/test');
  if (existsSync(chromium.executablePath()) || aptInstall('chromium')) return;
  if (!run(`npx playwright install ${isRoot ? '--with-deps ' : ''}chromium`)) {
    throw new Error('No browser for the tests. Install Chromium, or set CAROM_BROWSER to one.');
  }
}

/** `debianNames` are tried in turn, as a package's name may differ between releases. */
function ensureProgram(program, debianNames) {
  if (findOnPath(program) || debianNames.some(aptInstall)) return;
  console.error(`Some tests need ${program}, which is not on PATH (Debian: ${debianNames[0]}).`);
}

try {
  ensurePackages();
  if (process.argv.includes('--tests')) {
    await ensureBrowser();
    if (!process.env.CAROM_BROWSER && !findOnPath(HEADLESS_SHELL)) aptInstall(HEADLESS_SHELL);
    ensureProgram('jsc', ['libjavascriptcoregtk-4.0-bin', 'libjavascriptcoregtk-bin']);
    ensureProgram('WebKitWebDriver', ['webkit2gtk-driver', 'webkitgtk-webdriver']);
    ensureProgram('xvfb-run', ['xvfb']);
    ensureProgram('xauth', ['xauth']);
    ensureProgram('ffprobe', ['ffmpeg']);
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
