// A plain map from the letters of a text level, and what stands on it.
import type { Cell } from 'tilewit';
import { brick } from '../art/arena';
import { ladder, plank } from '../art/side';
import { STILL } from '../art/sprite';
import { h } from './dom';
import { faded, SAFE, theme } from './palette';
import { swatch, type Pen } from './pen';

export const MUD = '#a9772f';

export function drawLetter(pen: Pen, cell: Cell, letter: string): void {
  const { ground, line, wall } = theme();
  if (letter === '#') return pen.tint(wall, cell);
  pen.tint(line, cell);
  pen.tint(ground, cell, 0.5 / pen.scale);
  const hue = hueOf(letter);
  if (hue) pen.tint(hue, cell);
  drawEmblem(pen, cell, letter);
}

/** The colour over the ground of water and mud. */
export function hueOf(letter: string): string | undefined {
  if (letter === '~') return faded(SAFE.blue, 0.4);
  if (Number(letter) > 1) return faded(MUD, 0.15 + 0.06 * Number(letter));
}

/** What tells a letter apart by its shape. */
export function drawEmblem(pen: Pen, cell: Cell, letter: string): void {
  const sprite = { B: brick, H: ladder, '=': plank }[letter];
  if (sprite) pen.at(cell, () => sprite(pen, { ...STILL, ...cell }));
  if (Number(letter) > 1) {
    for (const x of [0.14, 0.86])
      for (const y of [0.14, 0.86]) pen.disc(theme().faint, cell.x + x, cell.y + y, 0.04);
  }
}

/** A disc for a start and a diamond for a goal, never too small to find. */
export function drawMarker(pen: Pen, kind: 'from' | 'to', cell: Cell): void {
  const [x, y, size] = [cell.x + 0.5, cell.y + 0.5, Math.max(0.38, 8 / pen.scale)];
  for (const [colour, r] of [
    ['#ffffff', 1.16 * size],
    [kind === 'from' ? SAFE.blue : SAFE.vermilion, size],
  ] as const) {
    if (kind === 'from') pen.disc(colour, x, y, r);
    else pen.shape(colour, x - 1.2 * r, y, x, y - 1.2 * r, x + 1.2 * r, y, x, y + 1.2 * r);
  }
  pen.text('#ffffff', kind === 'from' ? 'S' : 'G', x, y, 1.15 * size);
}

export type Key = [label: string, draw: (pen: Pen, cell: Cell) => void];

/** The samples are drawn on plain ground, and again when the theme changes. */
export function legend(keys: Key[], leaving: AbortSignal): HTMLElement {
  const element = h('div.legends');
  const show = () =>
    element.replaceChildren(
      ...keys.map(([label, draw]) => {
        const sample = swatch((pen) => {
          drawLetter(pen, { x: 0, y: 0 }, '.');
          draw(pen, { x: 0, y: 0 });
        });
        return h('span.legend', {}, sample, label);
      }),
    );
  addEventListener('theme', show, { signal: leaving });
  show();
  return element;
}
