// Draws an overlay's marks. Colours come from the page's safe palette, not from the game's table.
import type { GameInfo, Mark, Overlay } from 'tilewit/games';
import { card, checkbox } from '../ui/controls';
import { nameOf } from '../ui/cursor';
import { capitalised, h } from '../ui/dom';
import { faded, SAFE } from '../ui/palette';
import { swatch, type Pen } from '../ui/pen';

const COLOURS: Record<Overlay['kind'], string[]> = {
  heat: [SAFE.orange, SAFE.sky, SAFE.purple],
  path: ['#ffffff', SAFE.sky, SAFE.yellow],
  view: ['#fffbd0', SAFE.sky],
  label: ['#ffffff', SAFE.yellow],
};
const DASHES = [[], [0.02, 0.26], [0.3, 0.25]];
const EDGE = '#0b1020';

// `rank` tells overlays of one kind apart.
type Drawing = (pen: Pen, marks: Mark[], colour: string, rank: number) => void;

const DRAWINGS: Record<Overlay['kind'], Drawing> = {
  heat(pen, marks, colour, rank) {
    for (const { cell, weight, text } of marks) {
      if (rank === 0 && !text) pen.tint(colour, cell, 0.47 - 0.37 * Math.sqrt(weight), 0.08);
      else if (rank === 0) pen.tint(faded(colour, 0.1 + 0.68 * weight), cell, 0.05, 0.14);
      else if (rank === 1) pen.ring(colour, cell.x + 0.5, cell.y + 0.5, 0.1 + 0.32 * weight, 0.06);
      else pen.box(colour, cell.x + 0.08, cell.y + 0.84, 0.84 * weight, 0.1);
      pen.text(
        '#ffffff',
        text,
        cell.x + 0.5,
        cell.y + [0.5, 0.2, 0.72][rank % 3],
        rank ? 0.26 : 0.32,
        EDGE,
      );
    }
  },
  view(pen, marks, colour) {
    const cells = new Map(marks.map(({ cell }) => [nameOf(cell), cell]));
    for (const { x, y } of cells.values()) {
      pen.tint(faded(colour, 0.2), { x, y });
      for (const side of [0, 1]) {
        if (!cells.has(nameOf({ x: x + 2 * side - 1, y })))
          pen.line(colour, 0.04, x + side, y, x + side, y + 1);
        if (!cells.has(nameOf({ x, y: y + 2 * side - 1 })))
          pen.line(colour, 0.04, x, y + side, x + 1, y + side);
      }
    }
  },
  path(pen, marks, colour, rank) {
    const groups = new Map<number, Mark['cell'][]>();
    for (const { group, cell } of marks) groups.set(group, [...(groups.get(group) ?? []), cell]);
    for (const cells of groups.values()) {
      pen.route(colour, cells, DASHES[rank % DASHES.length], rank ? 0.11 : 0.06);
      pen.disc(colour, cells.at(-1)!.x + 0.5, cells.at(-1)!.y + 0.5, 0.11);
    }
  },
  label(pen, marks, colour) {
    const size = Math.max(0.32, 10 / pen.scale);
    marks.forEach(({ cell, text }, i) => {
      const overlaps = (other: Mark) =>
        other.cell.y === cell.y &&
        Math.abs(other.cell.x - cell.x) < 0.33 * size * (text + other.text).length;
      const lift = 1.1 * size * marks.slice(0, i).filter(overlaps).length;
      pen.text(colour, text, cell.x + 0.5, cell.y + 0.5 - lift, size, EDGE);
    });
  },
};

export function drawOverlay(pen: Pen, { overlays }: GameInfo, index: number, marks: Mark[]): void {
  const { kind } = overlays[index];
  const rank = overlays.slice(0, index).filter((other) => other.kind === kind).length;
  DRAWINGS[kind](pen, marks, COLOURS[kind][rank % COLOURS[kind].length], rank);
}

/** The legend, with a switch for each overlay. */
export function overlayCard(
  info: GameInfo,
  shown: Set<string>,
  changed: () => void,
  heading: Node | false,
): HTMLElement {
  const rows = info.overlays.map(({ name, summary, kind }, overlay) => {
    const sample = swatch((pen) => {
      const cells = kind === 'path' ? [-0.6, 0.25].map((x) => ({ x, y: 0 })) : [{ x: 0, y: 0 }];
      const text = kind === 'label' ? 'Aa' : ' ';
      pen.box('#1b2437', 0, 0, 1, 1);
      drawOverlay(
        pen,
        info,
        overlay,
        cells.map((cell) => ({ cell, overlay, group: 0, weight: 0.9, text })),
      );
    });
    const box = checkbox(shown.has(name), (isOn) => {
      shown[isOn ? 'add' : 'delete'](name);
      changed();
    });
    return h(
      'label.legend',
      {},
      box,
      sample,
      h('span', {}, h('b', {}, capitalised(name)), ` ${summary}`),
    );
  });
  return card('What the AI thinks', heading, ...rows);
}
