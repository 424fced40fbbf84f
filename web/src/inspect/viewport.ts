// The picture of a level, which can be zoomed and panned.
import type { Cell, Grid } from 'tilewit';
import { Board } from '../ui/board';
import { Cursor, type Touch } from '../ui/cursor';
import { drawLetter, MUD } from '../ui/map';
import { SAFE, theme } from '../ui/palette';
import type { Pen } from '../ui/pen';
import { channels, wash, type Colour } from './wash';

const LARGEST_CELL = 96;
const SMALLEST_DRAWN_CELL = 9;

export type Showing = 'art' | 'both' | 'roles';

/** Over the art, by the role's letter. */
export const TINTS: Record<string, string> = {
  '#': SAFE.vermilion,
  B: SAFE.purple,
  H: SAFE.yellow,
  '=': SAFE.sky,
  '~': SAFE.blue,
};

export class Viewport {
  readonly board: Board;
  /** A drag pans, as one with the right button always does. */
  isPanning = false;
  /** The level's art, the roles that were picked, or those tinted over the art. */
  shows: Showing = 'roles';
  #grid: Grid | undefined;
  #letters: Uint16Array = new Uint16Array();
  #art: HTMLCanvasElement | undefined;
  #plain!: (pen: Pen) => void;
  #tints!: (pen: Pen) => void;

  constructor(overlay: (pen: Pen) => void, touch: Touch, leaving: AbortSignal) {
    const paint = (pen: Pen) => {
      if (!this.#grid) return;
      this.#paintGround(pen, this.#grid);
      overlay(pen);
      cursor.draw(pen);
    };
    this.board = new Board(
      'The level. The arrow keys move, with Shift faster, and Space clicks or drags.',
      paint,
      leaving,
    );
    const cursor = new Cursor(this.board, touch);
    addEventListener('theme', () => this.#grid && this.show(this.#grid, this.#art), {
      signal: leaving,
    });
    this.#listen();
  }

  show(grid: Grid, art?: HTMLCanvasElement): void {
    if (grid.width !== this.board.columns || grid.height !== this.board.rows) this.board.zoom = 0;
    [this.#grid, this.#art, this.#letters] = [grid, art, grid.toArray()];
    const { wall, ground } = theme();
    const washOf = (roles: Record<string, string>, opacity: number, open: Colour | false) => {
      const colours = new Map(
        Object.entries(roles).map(([letter, hue]) => [
          letter.charCodeAt(0),
          channels(hue, opacity),
        ]),
      );
      for (let cost = 2; cost <= 9; cost++)
        colours.set(`${cost}`.charCodeAt(0), channels(MUD, 25 * cost));
      return wash(grid, (index) => colours.get(this.#letters[index]) ?? open);
    };
    this.#plain = washOf({ ...TINTS, '#': wall }, 255, channels(ground));
    if (art) this.#tints = washOf(TINTS, 90, false);
    this.board.resize(grid.width, grid.height);
  }

  /** Keeps the cell `around` where it is on the screen. */
  zoom(factor: number, around?: Cell): void {
    const { board } = this;
    const middle = this.#middle();
    const fixed = around ?? middle;
    board.zoom = Math.min(board.scale * factor, LARGEST_CELL);
    const shrink = board.scale / board.zoom;
    board.centre = {
      x: fixed.x + (middle.x - fixed.x) * shrink,
      y: fixed.y + (middle.y - fixed.y) * shrink,
    };
    board.redraw();
  }

  #middle(): Cell {
    const { left, top, width, height } = this.board.canvas.getBoundingClientRect();
    return this.board.pointAt({ clientX: left + width / 2, clientY: top + height / 2 });
  }

  #listen(): void {
    const { board } = this;
    const { canvas } = board;
    canvas.oncontextmenu = (event) => event.preventDefault();
    canvas.onwheel = (event) => {
      // With the whole level in view, the wheel goes on down the page.
      if (event.deltaY >= 0 && board.isWhole && !event.ctrlKey) return;
      event.preventDefault();
      this.zoom(1.3 ** Math.min(Math.max(-event.deltaY / 50, -1), 1), board.pointAt(event));
    };
    const grab = (down: PointerEvent) => {
      if (down.button === 0 && !this.isPanning) return;
      down.stopImmediatePropagation();
      canvas.setPointerCapture(down.pointerId);
      const [{ x, y }, released] = [this.#middle(), new AbortController()];
      const drag = ({ clientX, clientY }: PointerEvent) => {
        board.centre = {
          x: x - (clientX - down.clientX) / board.scale,
          y: y - (clientY - down.clientY) / board.scale,
        };
        board.redraw();
      };
      canvas.addEventListener('pointermove', drag, { signal: released.signal });
      canvas.addEventListener('lostpointercapture', () => released.abort(), { once: true });
    };
    canvas.addEventListener('pointerdown', grab, { capture: true });
  }

  #paintGround(pen: Pen, { width, height }: Grid): void {
    if (this.#art && this.shows !== 'roles') {
      pen.box('#1b2437', 0, 0, width, height);
      pen.context.imageSmoothingEnabled = pen.scale * devicePixelRatio * width < this.#art.width;
      pen.context.drawImage(this.#art, 0, 0, width, height);
      if (this.shows === 'both') this.#tints(pen);
    } else if (pen.scale < SMALLEST_DRAWN_CELL) {
      this.#plain(pen);
      pen.context.lineWidth = 2 / pen.scale;
      pen.context.strokeStyle = theme().line;
      pen.context.strokeRect(0, 0, width, height);
    } else {
      pen.eachCell((cell) =>
        drawLetter(pen, cell, String.fromCharCode(this.#letters[cell.y * width + cell.x])),
      );
    }
  }
}
