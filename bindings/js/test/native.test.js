// WebAssembly gives the same bits as the native program.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { Fleet, Grid } from 'tilewit';
import { Game, games } from 'tilewit/games';
import { at, dice, native, pair, randomLevel } from './support.js';

const folder = mkdtempSync(join(tmpdir(), 'tilewit-'));
after(() => rmSync(folder, { recursive: true }));
// JSON holds 15 digits, which is more than a fixed-point cost has.
const printed = (cost) => (Number.isFinite(cost) ? cost.toPrecision(15) : null);

test('paths and fields', () => {
  const roll = dice(1);
  let found = 0;
  for (let round = 0; round < 16; round++) {
    const level = randomLevel(roll, 40, 30, round % 2 ? '......#' : '....#259');
    const [from, to] = [0, 1].map(() => at(roll(40), roll(30)));
    const way = { moves: [8, 4][roll(2)], corners: ['never', 'one', 'always'][roll(3)] };
    const flags = ['-', '--to', pair(to), '--moves', way.moves, '--corners', way.corners];
    const grid = new Grid(level);
    const route = grid.path({ from, to, ...way });
    const [{ status, cost, path }] = native(['path', ...flags, '--from', pair(from)], level);
    assert.deepEqual(
      [route.status, printed(route.cost), route.cells.map(pair)],
      [status, printed(cost), path],
    );
    if (status !== 'found') continue;
    found++;
    const costs = [...grid.field({ goals: [to], ...way }).costs].map(printed);
    assert.deepEqual(
      costs,
      native(['field', ...flags], level)[0]
        .cost.flat()
        .map(printed),
    );
  }
  assert.ok(found >= 8);
});

test('fleet odds', () => {
  const shots = [0, 3, 5, 8].map((i) => ({ cell: at(i, 4), result: i === 5 ? 'hit' : 'miss' }));
  const told = shots.map(({ cell, result }) => ({ cell: `E${cell.x + 1}`, result }));
  const [answer] = native(['advise', 'battleship', '-'], JSON.stringify({ shots: told }));
  const { layouts, counts } = new Fleet().odds(shots);
  assert.deepEqual([layouts, [...counts]], [answer.layouts, answer.cell_counts.flat()]);
});

for (const { name, options } of games) {
  test(`a whole game of ${name}, as its replay`, () => {
    const path = join(folder, name);
    const seed = 2n ** 63n + 11n;
    native(['watch', name, '--seed', seed, '--record', path]);
    const replay = readFileSync(path, 'utf8');
    // `watch` may set options of its own.
    const value = (option) => Number(new RegExp(`^option ${option} (.*)`, 'm').exec(replay)[1]);
    const settings = Object.fromEntries(options.map((option) => [option.name, value(option.name)]));
    const game = new Game({ game: name, seed, options: settings });
    while (game.outcome === 'playing') game.step();
    assert.equal(game.replay(), replay);
  });
}
