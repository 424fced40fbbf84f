// The picture of a level, which can be zoomed and panned.
import type { Cell } from 'tilewit';
import { Board } from '../ui/board';
import { Cursor, type Touch } from '../ui/cursor';
import { drawEmblem, drawLetter, hueOf, MUD } from '../ui/map';
import { SAFE, theme } from '../ui/palette';
import type { Pen } from '../ui/pen';
import type { Picture } from './picture';
import type { TileArt } from './tile_art';
import { channels, SMALLEST_DRAWN_CELL, wash, type Colour } from './wash';

const LARGEST_CELL = 96;
const EMBLEM_SIZE = 0.6; // fits in a hex or a diamond

export type Showing = 'art' | 'both' | 'roles';

/** Over the art, by the role's letter. */
export const TINTS: Record<string, string> = {
  '#': SAFE.vermilion,
  B: SAFE.purple,
  H: SAFE.yellow,
  '=': SAFE.sky,
  '~': SAFE.blue,
};

function drawShapedLetter(pen: Pen, picture: Picture, cell: Cell, letter: string): void {
  const { ground, line, wall } = theme();
  const hue = hueOf(letter);
  picture.fill(pen, letter === '#' ? wall : ground, cell);
  if (hue) picture.fill(pen, hue, cell);
  picture.frame(pen, line, cell, 1 / pen.scale);
  if (letter === '.' || letter === '#') return;
  pen.at(picture.centre(cell), () => {
    pen.context.scale(EMBLEM_SIZE, EMBLEM_SIZE);
    pen.context.translate(-cell.x - 0.5, -cell.y - 0.5);
    drawEmblem(pen, cell, letter);
  });
}

export class Viewport {
  readonly board: Board;
  /** A drag pans, as one with the right button always does. */
  isPanning = false;
  /** The level's art, the roles that were picked, or those tinted over the art. */
  shows: Showing = 'roles';
  readonly #cursor: Cursor;
  #picture: Picture | undefined;
  #letters: Uint16Array = new Uint16Array();
  #art: TileArt | undefined;
  #plain!: (pen: Pen) => void;
  #tints!: (pen: Pen) => void;

  constructor(overlay: (pen: Pen) => void, touch: Touch, leaving: AbortSignal) {
    const paint = (pen: Pen) => {
      if (!this.#picture) return;
      this.#paintGround(pen, this.#picture);
      overlay(pen);
      this.#cursor.draw(pen);
    };
    this.board = new Board(
      'The level. The arrow keys move, with Shift faster, and Space clicks or drags.',
      paint,
      leaving,
    );
    this.#cursor = new Cursor(this.board, touch);
    addEventListener('theme', () => this.#picture && this.show(this.#picture, this.#art), {
      signal: leaving,
    });
    this.#listen();
  }

  show(picture: Picture, art?: TileArt): void {
    const { grid, extent } = picture;
    if (extent.x !== this.board.columns || extent.y !== this.board.rows) this.board.zoom = 0;
    [this.#picture, this.#art, this.#letters] = [picture, art, grid.toArray()];
    const cursor = this.#cursor;
    cursor.cells = picture;
    if (cursor.cell && !grid.contains(cursor.cell)) cursor.cell = undefined;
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
      return wash(picture, (index) => colours.get(this.#letters[index]) ?? open);
    };
    this.#plain = washOf({ ...TINTS, '#': wall }, 255, channels(ground));
    if (art) this.#tints = washOf(TINTS, 90, false);
    this.board.resize(extent.x, extent.y);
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

  #paintGround(pen: Pen, picture: Picture): void {
    const { x: width, y: height } = picture.extent;
    const letterAt = ({ x, y }: Cell) =>
      String.fromCharCode(this.#letters[y * picture.columns + x]);
    if (this.#art && this.shows !== 'roles') {
      pen.box('#1b2437', 0, 0, width, height);
      this.#art.draw(pen);
      if (this.shows === 'both') this.#tints(pen);
    } else if (pen.scale < SMALLEST_DRAWN_CELL) {
      if (!picture.isPlain) pen.box(theme().line, 0, 0, width, height);
      this.#plain(pen);
      pen.context.lineWidth = 2 / pen.scale;
      pen.context.strokeStyle = theme().line;
      pen.context.strokeRect(0, 0, width, height);
    } else if (picture.isPlain) {
      pen.eachCell((cell) => drawLetter(pen, cell, letterAt(cell)));
    } else {
      picture.eachCell(pen, (cell) => drawShapedLetter(pen, picture, cell, letterAt(cell)));
    }
  }
}
