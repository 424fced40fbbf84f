import type { Cell } from 'tilewit';
import type { Board } from './board';
import { theme } from './palette';
import type { Pen } from './pen';

export const ARROWS: Record<string, Cell | undefined> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

export const sameCell = (a?: Cell, b?: Cell) => a?.x === b?.x && a?.y === b?.y;
export const nameOf = ({ x, y }: Cell) => `${x},${y}`;

export interface Touch {
  press(cell: Cell): void;
  /** The press goes on into another cell. */
  drag?(cell: Cell): void;
  hover?(cell: Cell | undefined): void;
}

/** A board's cell cursor: the pointer, or the arrow keys with Space, which may be held to drag. */
export class Cursor {
  cell: Cell | undefined;
  #isDown = false;

  constructor(
    private readonly board: Board,
    private readonly touch: Touch,
  ) {
    const { canvas } = board;
    canvas.onpointerdown = (event) => {
      if (event.button !== 0) return;
      canvas.setPointerCapture(event.pointerId);
      this.#move(board.cellAt(event));
      this.#press();
    };
    canvas.onpointermove = (event) => this.#move(board.cellAt(event));
    canvas.onpointerup = canvas.onpointercancel = () => (this.#isDown = false);
    canvas.onpointerleave = canvas.onblur = () => {
      this.#isDown = false;
      this.#move(undefined);
    };
    canvas.onkeydown = (event) => this.#key(event);
    canvas.onkeyup = ({ key }) => (this.#isDown &&= Boolean(ARROWS[key]));
  }

  draw(pen: Pen): void {
    if (!this.cell) return;
    // Two colours, so that it shows on walls and on art.
    const width = Math.max(0.06, 1.5 / pen.scale);
    pen.frame(theme().ground, this.cell, 2 * width);
    pen.frame(theme().ink, this.cell, width);
  }

  #key(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    const { columns, rows } = this.board;
    const { x, y } = this.cell ?? { x: columns >> 1, y: rows >> 1 };
    const stride = event.shiftKey ? 8 : 1;
    const along = (at: number, step: number, cells: number) =>
      Math.min(Math.max(at + stride * step, 0), cells - 1);
    this.board.centre = { x: along(x, arrow?.x ?? 0, columns), y: along(y, arrow?.y ?? 0, rows) };
    this.#move(this.board.centre);
    if (!arrow && !event.repeat) this.#press();
  }

  #press(): void {
    this.#isDown = Boolean(this.cell);
    if (this.cell) this.touch.press(this.cell);
  }

  #move(cell: Cell | undefined): void {
    if (sameCell(cell, this.cell)) return;
    this.cell = cell;
    if (cell && this.#isDown) this.touch.drag?.(cell);
    this.touch.hover?.(cell);
    this.board.redraw();
  }
}
