// What joins and parts the cells: routes, links, fences and the edges of floors.
import type { Cell, Point } from 'tilewit';
import { SAFE, theme } from '../ui/palette';
import type { Pen } from '../ui/pen';
import { cellOf } from './level';
import { plus, type Picture } from './picture';

const EDGE = '#0b1020';
const MOST_LINK_LINES = 50;

const flat = (points: Point[]) => points.flatMap(({ x, y }) => [x, y]);
const asSpots = (points: Point[]) => points.map(({ x, y }) => ({ x: x - 0.5, y: y - 0.5 }));

/** It leaves the map at a seam and comes back at the other side, and is dashed along a link. */
export function drawRoute(pen: Pen, picture: Picture, cells: Cell[]): void {
  const walks = cells.slice(0, 1).map((cell) => [picture.centre(cell)]);
  const leaps: Point[][] = [];
  for (let i = 1; i < cells.length; i++) {
    const [from, to] = [cells[i - 1], cells[i]];
    const [start, end] = [picture.centre(from), picture.centre(to)];
    const step = picture.topology.wrap ? picture.step(from, to) : plus(end, start, -1);
    if (picture.grid.distance(from, to) !== 1) {
      leaps.push([start, end]);
      walks.push([]);
    } else if (Math.hypot(start.x + step.x - end.x, start.y + step.y - end.y) > 0.1) {
      walks.at(-1)!.push(plus(start, step, 0.5));
      walks.push([plus(end, step, -0.5)]);
    }
    walks.at(-1)!.push(end);
  }
  const width = Math.max(0.11, 2.5 / pen.scale);
  for (const leap of leaps) pen.route(SAFE.yellow, asSpots(leap), [width, 3 * width]);
  for (const walk of walks) pen.route(SAFE.yellow, asSpots(walk));
}

function drawFloors(pen: Pen, picture: Picture): void {
  const { floorHeight } = picture;
  const [first, end] = picture.inView(pen);
  const width = Math.max(0.1, 2 / pen.scale);
  const start = Math.max(Math.ceil(first.y / floorHeight), 1) * floorHeight;
  for (let y = start; y < end.y; y += floorHeight) {
    if (picture.partsFloors) {
      const top = (picture.extent.y * y) / picture.rows;
      pen.line(theme().faint, width, 0, top, picture.extent.x, top);
      continue;
    }
    for (let x = first.x; x < end.x; x++) {
      for (let above = Math.max(x - 1, 0); above < Math.min(x + 2, picture.columns); above++) {
        const step = plus(picture.centre({ x: above, y: y - 1 }), picture.centre({ x, y }), -1);
        const side = picture.sideTowards({ x, y }, step);
        if (side.length > 1) pen.line(theme().faint, width, ...flat(side));
      }
    }
  }
}

function drawFences(pen: Pen, picture: Picture): void {
  const width = Math.max(0.1, 2 / pen.scale);
  // From both cells, which differ across a seam.
  const sides = picture.topology.fences.flatMap((ends) => {
    const [a, b] = ends.map(cellOf);
    return [picture.sideTowards(a, picture.step(a, b)), picture.sideTowards(b, picture.step(b, a))];
  });
  for (const side of sides) pen.line(EDGE, 1.8 * width, ...flat(side));
  for (const side of sides) pen.line(SAFE.orange, width, ...flat(side));
}

/** The two ends of a link carry the same number. */
function drawLinks(pen: Pen, picture: Picture): void {
  const { links } = picture.topology;
  const radius = Math.max(0.27, 6 / pen.scale);
  const pairs = links.map(({ from, to }) => [from, to].map((end) => picture.centre(cellOf(end))));
  if (pairs.length <= MOST_LINK_LINES)
    for (const ends of pairs) pen.line(SAFE.purple, 1 / pen.scale, ...flat(ends));
  pairs.forEach((ends, i) => {
    for (const { x, y } of ends) {
      pen.disc(EDGE, x, y, 1.15 * radius);
      pen.disc(SAFE.purple, x, y, radius);
      pen.text(EDGE, `${i + 1}`, x, y, 1.3 * radius);
    }
  });
}

export function drawPassages(pen: Pen, picture: Picture): void {
  drawFloors(pen, picture);
  drawFences(pen, picture);
  drawLinks(pen, picture);
}
