import { execSync } from 'node:child_process';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { middleOf, PROGRAM, test, tiledMap } from './support.js';

const INCLUDE = fileURLToPath(new URL('../../include', import.meta.url));
const answer = (page) => page.locator('aside [role=status]');

test('a Tiled level is drawn with its art, reloads when saved, and outlives a bad save', async ({
  page,
  view,
}) => {
  const paint = (colour) =>
    page.evaluate(async (fillStyle) => {
      const canvas = new OffscreenCanvas(16, 8);
      Object.assign(canvas.getContext('2d'), { fillStyle }).fillRect(8, 0, 8, 8);
      return [...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())];
    }, colour);
  const [green, blue] = [await paint('#00ff00'), await paint('#0000ff')].map((bytes) =>
    Buffer.from(bytes),
  );
  const layer = `<img src=x> it's`;
  const save = (...rows) =>
    view.put('my level.tmx', tiledMap(rows, { layer: layer.replace('<', '&lt;') }));
  view.put('tiles.png', green);
  save('00000', '00200', '00000');
  await page.goto(await view.start('my level.tmx'));
  const board = page.locator('.board');
  const middle = () =>
    board.evaluate((canvas) => [
      ...canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2 - 25, 1, 1).data,
    ]);
  await page.mouse.click(...(await middleOf(board, [5, 3], 0, 0)));
  await expect.poll(middle).toEqual([0, 255, 0, 255]);
  view.put('tiles.png', blue);
  await expect.poll(middle).toEqual([0, 0, 255, 255]);

  await page.getByLabel(`layer:${layer}`).selectOption('wall');
  await expect(page.getByLabel('Command')).toContainText('--wall');
  await expect(answer(page)).toHaveText('4 steps at a cost of 4.');
  save('00200', '00200', '00000');
  await expect(answer(page)).toHaveText('6 steps at a cost of 6.83.');
  const command = `${await page.getByLabel('Command').textContent()} --json`;
  const env = { PATH: dirname(PROGRAM) };
  expect(JSON.parse(execSync(command, { cwd: view.folder, env })).cost).toBeCloseTo(6.83);

  view.put('my level.tmx', '<map orientation="orthog');
  await expect(page.getByRole('alert')).toContainText('my level.tmx:1');
  await expect(answer(page)).toHaveText('6 steps at a cost of 6.83.');
  save('00200', '00200', '00200');
  await expect(answer(page)).toHaveText('No route leads there.');
  await expect(page.getByRole('alert')).toBeHidden();
  await expect(page.locator('main img')).toHaveCount(0);
  await page.goto('about:blank');
});

test('a dropped level answers each question, and the C code compiles', async ({ page, visit }) => {
  await visit('inspect');
  const drop = async (text) => {
    const dataTransfer = await page.evaluateHandle((content) => {
      const carried = new DataTransfer();
      carried.items.add(new File([content], 'cliff.txt'));
      return carried;
    }, text);
    await page.locator('.board').dispatchEvent('drop', { dataTransfer });
  };
  await drop('\uFEFF......\r\n.....E\r\n....##\r\n....##\r\n....##\r\nP...##\r\n######\r\n');
  await expect(page.getByRole('heading', { name: 'cliff.txt' })).toBeVisible();
  const expected = {
    Route: '6 steps',
    Field: '28 cells',
    Sight: 'in view',
    Regions: '1 region.',
    Jump: '4 of 6 places',
  };
  let blocks = '';
  for (const [name, sentence] of Object.entries(expected)) {
    await page.getByRole('radio', { name }).check();
    await expect(answer(page)).toContainText(sentence);
    blocks += `{${await page.getByLabel('C code').textContent()}}`;
  }
  await expect(answer(page)).toContainText('higher');
  await page.getByRole('slider', { name: 'Jump height' }).fill('4.5');
  await expect(answer(page)).toContainText('6 of 6 places');
  blocks += `{${await page.getByLabel('C code').textContent()}}`;
  const input = `#include <tilewit/tilewit.h>\nvoid ask(tw_grid *grid, tw_search *search) {${blocks}}`;
  execSync(`cc -std=c11 -Werror -fsyntax-only -I "${INCLUDE}" -xc -`, { input });

  await drop('..\n.');
  await expect(page.getByRole('alert')).toContainText('cliff.txt: line 2');
  await expect(answer(page)).toContainText('6 of 6 places');
});
