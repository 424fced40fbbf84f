// A small map that the visitor paints. In a link its rows are joined by dashes, with W for a wall,
// B for a brick, M for mud and O for a bomb.
import { Grid, type Cell } from 'tilewit';
import { bomb } from '../art/arena';
import { STILL } from '../art/sprite';
import { Board } from '../ui/board';
import { segments, type Choices } from '../ui/controls';
import { Cursor, nameOf, sameCell } from '../ui/cursor';
import { numberIn } from '../ui/link';
import { drawLetter } from '../ui/map';
import type { Pen } from '../ui/pen';

export const MUD_COST = 5;
const LETTERS: Record<string, string> = { '.': '.', W: '#', B: 'B', M: `${MUD_COST}`, O: '.' };
const BRUSHES: Record<string, string> = {
  W: 'Wall',
  B: 'Brick',
  M: 'Mud',
  O: 'Bomb',
  '.': 'Erase',
};
const MOST_SIDE = 48;

export class Sketch<Marker extends string> {
  readonly width: number;
  readonly height: number;
  readonly markers = {} as Record<Marker, Cell>;
  grid!: Grid;
  /** Set by the lesson. */
  changed = () => {};
  readonly #rows: string[][];
  #brush = 'W';
  #stroke: ((cell: Cell) => void) | undefined;

  /** Reads the scene from `values`, and keeps it there. */
  constructor(
    private readonly values: Record<string, string>,
    markers: Marker[],
  ) {
    const rows = values.map.split('-');
    this.#rows = rows.map((row) => [...row]);
    [this.width, this.height] = [rows[0].length, rows.length];
    const isWhole = rows.every((row) => row.length === this.width && /^[.WBMO]+$/.test(row));
    if (!isWhole || Math.max(this.width, this.height) > MOST_SIDE) {
      throw new Error("This link's map is damaged or cut short.");
    }
    for (const marker of markers) {
      const [x, y] = values[marker].split(',');
      this.markers[marker] = {
        x: numberIn(x, 0, this.width - 1, 0),
        y: numberIn(y, 0, this.height - 1, 0),
      };
    }
    this.#keep();
  }

  get cells(): Cell[] {
    return this.#rows.flatMap((row, y) => row.map((_, x) => ({ x, y })));
  }

  get bombs(): Cell[] {
    return this.cells.filter(({ x, y }) => this.#rows[y][x] === 'O');
  }

  brushes(letters: string): HTMLElement {
    const choices: Choices<string> = [...letters].map((letter) => [letter, BRUSHES[letter]]);
    return segments(
      'Brush',
      choices,
      (this.#brush = letters[0]),
      (letter) => (this.#brush = letter),
    );
  }

  /** A board that paints this sketch. `draw` adds the lesson's marks over the ground. */
  board(
    label: string,
    draw: (pen: Pen) => void,
    leaving: AbortSignal,
    hover?: (cell?: Cell) => void,
  ): Board {
    const paint = (pen: Pen) => {
      pen.eachCell((cell) => drawLetter(pen, cell, LETTERS[this.#rows[cell.y][cell.x]]));
      draw(pen);
      cursor.draw(pen);
    };
    const board = new Board(
      `${label}. The arrow keys move, and Space paints or drags.`,
      paint,
      leaving,
    );
    const press = (cell: Cell) => (this.#stroke = this.#beginStroke(cell))(cell);
    const cursor = new Cursor(board, { press, drag: (cell) => this.#stroke?.(cell), hover });
    board.ruler = 0.5;
    board.resize(this.width, this.height);
    return board;
  }

  // A press on a marker drags it. Elsewhere it paints, or erases if it began on the brush's own kind.
  #beginStroke(first: Cell): (cell: Cell) => void {
    const markerAt = (cell: Cell) =>
      (Object.keys(this.markers) as Marker[]).find((name) => sameCell(this.markers[name], cell));
    const held = markerAt(first);
    const letter = this.#rows[first.y][first.x] === this.#brush ? '.' : this.#brush;
    return (cell) => {
      if (markerAt(cell) || (held && !this.grid.cost(cell))) return;
      if (held) this.markers[held] = cell;
      else this.#rows[cell.y][cell.x] = letter;
      this.#keep();
      this.changed();
    };
  }

  #keep(): void {
    this.values.map = this.#rows.map((row) => row.join('')).join('-');
    for (const marker in this.markers) this.values[marker] = nameOf(this.markers[marker]);
    this.grid?.dispose();
    this.grid = new Grid(
      this.#rows.map((row) => row.map((letter) => LETTERS[letter]).join('')).join('\n'),
    );
  }
}

export function drawBomb(pen: Pen, cell: Cell, isDue = false): void {
  pen.at(cell, () => bomb(isDue)(pen, STILL));
}

/** Rows, one a line, as the value of a link. */
export const drawn = (rows: string) => rows.trim().split(/\s+/).join('-');
