// Each test asks only a server that it started itself, about files that it made.
import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect } from '@playwright/test';
import { PROGRAM, test, tiledMap } from './support.js';

// The path is sent as it is written.
function ask(url, path, options = {}) {
  const { hostname, port } = new URL(url);
  return new Promise((resolve, reject) => {
    const answered = async (response) => resolve([response.statusCode, await text(response)]);
    request({ hostname, port, path, ...options }, answered)
      .on('error', reject)
      .end();
  });
}

test('only a loopback Host is answered, and only to read', async ({ view }) => {
  const url = await view.start();
  const status = async (options) => (await ask(url, '/', options))[0];
  for (const host of ['localhost:1234', '127.0.0.1'])
    expect(await status({ headers: { host } })).toBe(200);
  for (const host of [
    'site.test',
    'localhost.test',
    '127.0.0.1.test:80',
    'localhost:1@site.test',
  ]) {
    expect(await status({ headers: { host } })).toBe(403);
  }
  expect(await status({ method: 'POST' })).toBe(405);
});

test('only the images that the level names are served', async ({ view }) => {
  for (const name of ['tiles.png', 'other.png', 'notes.txt']) view.put(name, name);
  symlinkSync('notes.txt', join(view.folder, 'link.png'));
  view.put('level.tmx', tiledMap(['1']));
  const url = await view.start('level.tmx');
  await ask(url, '/level');
  expect(await ask(url, '/image?name=tiles.png')).toEqual([200, 'tiles.png']);
  for (const path of ['/image', '/image?name=other.png', '/image?name=./other.png']) {
    expect(await ask(url, path)).toEqual([204, '']);
  }
  for (const path of ['/notes.txt', '/level.tmx', '/assets/../notes.txt'])
    expect((await ask(url, path))[0]).toBe(404);
  for (const image of ['notes.txt', 'link.png']) {
    view.put('level.tmx', tiledMap(['1'], { image }));
    expect((await ask(url, '/level'))[1]).toContain(image);
    expect(await ask(url, `/image?name=${image}`)).toEqual([204, '']);
  }
});

test('a bad level and a port in use are refused at once', async ({ view }) => {
  const run = (...words) =>
    spawnSync(PROGRAM, ['view', '--no-open', ...words], { cwd: view.folder, encoding: 'utf8' });
  view.put('bad.txt', '.?');
  expect(run('bad.txt')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('bad.txt:1:2'),
  });
  const { port } = new URL(await view.start());
  expect(run('--port', port)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('in use'),
  });
});
