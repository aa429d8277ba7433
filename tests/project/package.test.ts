import { execSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { copySources, lendPackages } from '../support/build-library.ts';
import { ROOT, scratchFolder } from '../support/files.ts';

const scratch = scratchFolder();

const SCENE = `{
  "walls": [{ "points": [[2, -1], [2, 1]] }],
  "balls": [{ "position": [0, 0], "velocity": [3, 0], "radius": 0.5 }]
}`;

const PROGRAM = `
import { distanceToSegment, parseScene, type Scene, type Vec2, World } from 'carom';
const scene: Scene = parseScene(${JSON.stringify(SCENE)});
const world = new World(scene);
world.advance(1);
const point: Vec2 = [1, 2];
console.log(world.collisionCount, distanceToSegment(point, [0, 0], [4, 0]));
// @ts-expect-error The types are real, and not "any".
const wrong: string = world.time;
`;

/** What `npm test` tells its children about this checkout would mislead a nested npm. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_config_local_prefix|GIT_)/.test(name)),
);
const shell = (cwd: string, line: string, input = '') =>
  execSync(line, { cwd, env, input, encoding: 'utf8', stdio: 'pipe' });

function folder(name: string) {
  mkdirSync(join(scratch, name));
  return join(scratch, name);
}

function expectToWork(source: string, user: string) {
  writeFileSync(join(user, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(user, 'program.ts'), PROGRAM);
  shell(user, `npm install --prefer-offline --no-audit --no-fund "${source}"`);
  expect(readdirSync(join(user, 'node_modules'))).not.toContain('pixi.js');

  shell(user, `"${join(ROOT, 'node_modules/.bin/tsc')}" --strict --module nodenext program.ts`);
  expect(shell(user, 'node program.js')).toBe('1 2\n');
  const result = JSON.parse(shell(user, 'npx --no carom run - --time 1', SCENE));
  expect(result.balls[0].velocity).toEqual([-3, 0]);
  const drawing = JSON.parse(shell(user, 'npx --no carom convert -', '<svg><circle r="1"/></svg>'));
  expect(drawing.walls[0].arc.radius).toBe(5);
}

test('installed from npm pack, the library imports with its types and the command runs', () => {
  const source = folder('packed');
  copySources(source);
  lendPackages(source);
  const tarball = shell(source, 'npm pack --silent').trim();
  shell(source, `npx --no publint run --strict ${tarball}`);
  expectToWork(join(source, tarball), folder('pack-user'));
});

test('installed from a git URL, the library imports with its types and the command runs', () => {
  const source = folder('repository');
  copySources(source);
  const git = 'git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false';
  shell(source, `git init -q && git add . && ${git} commit -qm test`);
  expectToWork(`git+${pathToFileURL(source)}`, folder('git-user'));
});
