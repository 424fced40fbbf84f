import { expect } from '@playwright/test';
import { middleOf, test } from './support.js';

const MAP = [17, 9, 0.5];
const ENDINGS = {
  search: [/at a cost of 14\.\d+,/, /at a cost of 14\.\d+,/],
  blast: [
    /12 steps at a cost of 72, through 3 cells of a blast/,
    /20 steps at a cost of 20, after/,
  ],
  chain: [/the chain ends, with 9 of 11 gone/],
  belief: [/^Update/],
  fleet: [/sinks a ship/],
};

for (const [lesson, ending] of Object.entries(ENDINGS)) {
  test(`${lesson} steps forwards and backwards, is restored by its link, and ends`, async ({
    page,
    visit,
  }) => {
    await visit(`learn/${lesson}`);
    const sentence = page.locator('.sentence').first();
    const told = [];
    for (let step = 0; step < 4; step++) {
      told.push(await sentence.textContent());
      await page.getByLabel('Step forwards').click();
    }
    expect(new Set(told).size).toBe(4);
    await expect(page).toHaveURL(/step=4$/);
    await page.reload();
    await expect(page.locator('.count')).toHaveText(/^4 /);
    for (const earlier of [...told].reverse()) {
      await page.keyboard.press('[');
      await expect(sentence).toHaveText(earlier);
    }
    await page.getByLabel('Go to the end').click();
    await expect(page.locator('.sentence')).toHaveText(ending);
  });
}

test('a shot of your own replaces those that followed', async ({ page, visit }) => {
  await visit('learn/fleet?step=2');
  await page.getByLabel('Step back').click();
  await page.mouse.click(...(await middleOf(page.locator('.board'), [11, 11], 1, 1)));
  await expect(page.locator('.sentence')).toContainText('A1 had a chance of 8%');
  await expect(page).toHaveURL(/shots=\d+,0&step=2$/);
});

test('each search takes the head of the queue that it shows', async ({ page, visit }) => {
  for (const algorithm of ['bfs', 'dijkstra', 'astar', 'jps']) {
    await visit(`learn/search?left=${algorithm}&step=1`);
    await expect(page.getByLabel('The left algorithm')).toHaveValue(algorithm);
    for (let step = 0; step < 3; step++) {
      const head = await page.locator('.queue td').first().textContent();
      await page.keyboard.press(']');
      await expect(page.locator('.sentence').first()).toContainText(`Takes ${head},`);
    }
  }
});

test('a link restores what was painted and dragged, by mouse or keyboard', async ({
  page,
  visit,
}) => {
  await visit('learn/search?right=jps&step=999');
  const board = page.locator('.board').first();
  await page.mouse.move(...(await middleOf(board, MAP, 14, 4)));
  await page.mouse.down();
  await page.mouse.move(...(await middleOf(board, MAP, 9, 4)), { steps: 5 });
  await page.mouse.up();
  await page.mouse.move(0, 0);
  await page.getByRole('radio', { name: 'Mud' }).check();
  await board.focus();
  await page.keyboard.press('Space');
  const ending = [/7 steps at a cost of 7\.83/, /cannot serve/];
  await expect(page.locator('.sentence')).toHaveText(ending);
  await expect(page).toHaveURL(/\.M\.W.*to=9,4/);
  await page.reload();
  await expect(page.locator('.sentence')).toHaveText(ending);
  await visit('learn/search?map=..-.');
  await expect(page.getByRole('alert')).toContainText('damaged');
});
