import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Belief, Crowd, Danger, explode, Fleet, Grid, Platforms, PRESS } from 'tilewit';
import { at } from './support.js';

test('one bomb sets off the next', () => {
  const bombs = [2, 0].map((x) => ({ cell: at(x, 0), fuse: x * 10, power: 2 }));
  const grid = new Grid('....B.');
  assert.deepEqual(
    explode(grid, bombs).map(({ bomb, wave, cells }) => [bomb, wave, cells.length]),
    [
      [1, 0, 3],
      [0, 1, 5],
    ],
  );
  const danger = new Danger(grid, { bombs });
  assert.deepEqual([danger.burnsIn(at(4, 0)), danger.burnsIn(at(5, 0))], [1, Infinity]);
});

test('a walker escapes round a corner, if it has the time', () => {
  const danger = new Danger(new Grid('...\n##.'));
  const walker = { from: at(0, 0) };
  assert.deepEqual(danger.tryBomb(walker, { fuse: 4, power: 5 }).steps.at(-1).cell, at(2, 1));
  assert.equal(danger.tryBomb(walker, { fuse: 3, power: 5 }).found, false);
  danger.update({ bombs: [{ cell: at(0, 0), fuse: 2, power: 5 }] });
  assert.deepEqual(danger.safeMoves({ from: at(1, 0) }), ['right']);
  assert.equal(danger.escape({ from: at(1, 0) }).move, 'right');
  assert.deepEqual(danger.route({ from: at(2, 1) }, at(2, 0)).steps[1], {
    cell: at(2, 0),
    tick: 1,
  });
});

test('a higher jump reaches a ledge', () => {
  const grid = new Grid(
    ['......', '......', '....##', '....##', '....##', '....##', '######'].join('\n'),
  );
  const query = { from: at(0, 5), to: at(5, 1) };
  const usual = new Platforms(grid);
  assert.equal(usual.route(query).status, 'unreachable');
  assert.deepEqual([usual.canStand(query.to), usual.reach(query.from)[11]], [true, Infinity]);
  const [ledge] = usual.ledges(query.from);
  assert.equal(ledge.cause, 'jump');
  const route = new Platforms(grid, {
    jumpHeight: usual.body.jumpHeight + ledge.higher + 0.2,
  }).route(query);
  assert.ok(route.buttons.some((held) => held & PRESS.jump));
  assert.equal(Math.floor(route.poses.at(-1).x), 5);
  grid.set(at(3, 5), '#');
  usual.refresh(at(3, 5));
  assert.equal(usual.route(query).status, 'found');
  assert.equal(new Platforms(grid, { jumpHeight: 0 }).route(query).status, 'unreachable');
});

test('aiming sinks a random fleet, and leaves layouts that fit', () => {
  const fleet = new Fleet({ width: 5, height: 4, lengths: [3, 2] });
  const layout = fleet.randomLayout(3);
  const shots = [];
  while (shots.filter(({ result }) => result === 'sunk').length < 2) {
    shots.push(fleet.answer(layout, shots, fleet.aim(shots)));
    assert.ok(fleet.odds(shots).layouts >= 1);
  }
  assert.equal(shots.filter(({ result }) => result !== 'miss').length, 5);
  assert.equal(fleet.odds([{ cell: at(0, 0), result: 'sunk', ship: 0 }]).layouts, 0);
});

test('a belief follows Bayes, and says when evidence leaves nothing', () => {
  const belief = new Belief(new Grid('.....'), { moves: 4 });
  belief.place(at(2, 0));
  belief.spread();
  const eyes = [{ at: at(0, 0), radius: 1 }];
  assert.equal(belief.prospect(eyes).chance.toFixed(4), '0.3333');
  assert.equal(belief.look(eyes), true);
  assert.deepEqual([belief.chance(at(1, 0)), belief.entropy.toFixed(4)], [0, '1.0000']);
  belief.hear({ at: at(0, 0), distance: null, range: 2 });
  assert.deepEqual(belief.likeliest, at(3, 0));
  assert.equal(belief.weigh([0, 0, 0, 0, 1]), false);
  assert.equal(belief.chance(at(4, 0)), 1);
});

test('two members of a crowd pass each other at a niche', () => {
  const crowd = new Crowd(new Grid('.....\n##.##'));
  const members = [crowd.add(at(0, 0), at(4, 0)), crowd.add(at(4, 0), at(0, 0))];
  assert.throws(() => crowd.add(at(0, 0)), { status: 'start_blocked' });
  for (let step = 0; step < 30 && crowd.count('walking'); step++) {
    crowd.step();
    assert.notDeepEqual(crowd.cell(members[0]), crowd.cell(members[1]));
  }
  assert.deepEqual([crowd.state(members[1]), crowd.memberAt(at(4, 0))], ['arrived', members[0]]);
  crowd.remove(members[0]);
  assert.deepEqual([crowd.cell(members[0]), crowd.memberAt(at(4, 0))], [null, null]);
});
