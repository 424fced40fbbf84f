// The npm package against pathfinding and easystarjs: 8 moves with no corner cut, on the real maps.
// Every side hands each route over as JavaScript values. Time is this process's CPU time.
import { readdirSync, readFileSync } from 'node:fs';
import EasyStar from 'easystarjs';
import PF from 'pathfinding';
import { Grid } from 'tilewit';

const MAPS = new URL('../../shared/maps/', import.meta.url);
const QUERIES_A_MAP = 24;
const PASSES = 2;

const read = (name) => readFileSync(new URL(name, MAPS), 'utf8');
const wallsOf = (grid) =>
  Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => (grid.cost({ x, y }) ? 0 : 1)),
  );

function microseconds(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

// Evenly spread over the scenario, which runs from short routes to long ones.
function sampleQueries(name, grid) {
  const all = read(`${name}.scen`)
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.trim().split(/\s+/).slice(4).map(Number))
    .map(([x, y, toX, toY, length]) => ({ from: { x, y }, to: { x: toX, y: toY }, length }))
    .filter(({ to }) => grid.cost(to));
  const place = (i) => Math.floor(((i + 0.5) * all.length) / QUERIES_A_MAP);
  return Array.from({ length: QUERIES_A_MAP }, (_, i) => all[place(i)]);
}

function tilewit(isPrepared) {
  return (text) => {
    const grid = new Grid(text);
    if (isPrepared) grid.prepare();
    return { find: (from, to) => grid.path({ from, to }).cells };
  };
}

// Its users must clone the grid for each query. Here it is wiped instead, off the clock.
function pathfinding(Finder) {
  return (text) => {
    const grid = new PF.Grid(wallsOf(new Grid(text)));
    const finder = new Finder({
      diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
      heuristic: PF.Heuristic.octile,
    });
    const fresh = { opened: false, closed: false, g: 0, h: 0, f: 0, parent: null };
    const nodes = grid.nodes.flat().map((node) => Object.assign(node, fresh));
    return {
      reset: () => nodes.forEach((node) => node.opened && Object.assign(node, fresh)),
      find: (from, to) => finder.findPath(from.x, from.y, to.x, to.y, grid),
    };
  };
}

function easystar(text) {
  const star = new EasyStar.js();
  star.setGrid(wallsOf(new Grid(text)));
  star.setAcceptableTiles([0]);
  star.enableDiagonals();
  star.disableCornerCutting();
  star.enableSync();
  const find = (from, to) => {
    let route;
    star.findPath(from.x, from.y, to.x, to.y, (found) => (route = found));
    star.calculate();
    return route;
  };
  return { find };
}

function lengthOf(route) {
  const points = route.map((point) => (Array.isArray(point) ? point : [point.x, point.y]));
  const leg = ([x, y], i) => Math.hypot(x - points[i][0], y - points[i][1]);
  return points.slice(1).reduce((sum, point, i) => sum + leg(point, i), 0);
}

const contenders = Object.entries({
  tilewit: tilewit(false),
  prepared: tilewit(true),
  'pf JPS': pathfinding(PF.JumpPointFinder),
  'pf A*': pathfinding(PF.AStarFinder),
  easystar,
}).map(([name, make]) => ({ name, make, optimal: 0 }));

function timeOn(text, queries, contender) {
  const { find, reset } = contender.make(text);
  let optimal = 0;
  const best = queries.map(() => Infinity);
  for (let pass = 0; pass < PASSES; pass++) {
    queries.forEach(({ from, to, length }, i) => {
      let route;
      reset?.();
      const spent = microseconds(() => (route = find(from, to)));
      best[i] = Math.min(best[i], spent);
      optimal += pass === 0 && Math.abs(lengthOf(route) - length) < 0.01;
    });
  }
  contender.optimal += optimal;
  const time = best.reduce((sum, spent) => sum + spent) / queries.length;
  return { time, isOptimal: optimal === queries.length };
}

const print = (name, ...columns) =>
  console.log(name.padEnd(20) + columns.map((text) => text.padStart(11)).join(''));
const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

// The engine compiles hot code again, so every side first runs until that is done.
const warmUp = sampleQueries('den312d.map', new Grid(read('den312d.map')));
for (const { make } of contenders) {
  const { find, reset } = make(read('den312d.map'));
  for (const began = Date.now(); Date.now() - began < 1500;) {
    for (const { from, to } of warmUp) {
      reset?.();
      find(from, to);
    }
  }
}

print('µs a query', ...contenders.map(({ name }) => name), 'times', 'prepared');
const names = readdirSync(MAPS).filter((name) => name.endsWith('.map'));
const ratios = names.map((name) => {
  const queries = sampleQueries(name, new Grid(read(name)));
  const runs = contenders.map((contender) => timeOn(read(name), queries, contender));
  const times = runs.map(({ time }) => time);
  const peers = runs.slice(2).filter(({ isOptimal }) => isOptimal);
  const ratio = times.slice(0, 2).map((own) => Math.min(...peers.map(({ time }) => time)) / own);
  print(name, ...[...times, ...ratio].map((value) => value.toFixed(1)));
  return ratio;
});
const share = ({ optimal }) => `${Math.round((100 * optimal) / names.length / QUERIES_A_MAP)}%`;
print('optimal routes', ...contenders.map(share));
const [plain, prepared] = [0, 1].map((i) =>
  geometricMean(ratios.map((pair) => pair[i])).toFixed(1),
);
console.log(
  `Against each map's fastest optimal peer, geometric mean: ${plain} times; prepared, ${prepared}.`,
);
