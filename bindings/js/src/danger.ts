import { enums, TW_NEVER, type Pointer, type Word } from './abi.js';
import type { Grid } from './grid.js';
import { c, perCell, requiring, wasm } from './library.js';
import type { Cell } from './queries.js';
import { Resource } from './runtime/resource.js';

export interface Bomb {
  cell: Cell;
  /** Ticks until it goes off by itself. */
  fuse: number;
  /** Cells that its blast runs each way. */
  power: number;
}

export interface Blast {
  /** The index of its bomb. */
  bomb: number;
  /** The index of the blast that set it off; its own, if its fuse did. */
  cause: number;
  /** 0 if its fuse set it off, else one more than its cause's. */
  wave: number;
  /** The bomb's own cell, then each arm outwards. */
  cells: Cell[];
}

/** Sets off the bombs whose fuse is 0 and all that they reach. The grid is left as it is. */
export function explode(grid: Grid, bombs: Bomb[]): Blast[] {
  return wasm.scope(() => {
    const [blasts, count] = [wasm.room('tw_blast', bombs.length), wasm.room('u32')];
    const tiles = grid.flatTiles('explode');
    wasm.check(c.tw_explode({ tiles, bombs, bombCount: bombs.length }, blasts, count));
    return wasm.list('tw_blast', blasts, wasm.word(count)).map((blast) => {
      const length = c.tw_blast_area(blast);
      const cells = Array.from({ length }, (_, index) => c.tw_blast_cell(blast, index));
      return { bomb: blast.bomb, cause: blast.cause, wave: blast.wave, cells };
    });
  });
}

export interface Hazards {
  bombs?: Bomb[];
  /** Each goes out in its tick. */
  flames?: { cell: Cell; ticks: number }[];
  /** How long a blast burns; 1 by default. */
  flameTicks?: number;
}

export interface Walker {
  from: Cell;
  /** Ticks from one step to the next; 1 by default. */
  pace?: number;
  /** Ticks that must pass before the first step. */
  rest?: number;
  /** For each cell, row by row, the tick from which it is deadly for good, or 2³² − 1. */
  deadlines?: ArrayLike<number>;
}

/** A Danger is for plain square grids, so the moves of hexes and links never come up. */
export type Move = 'stay' | 'up' | 'down' | 'left' | 'right';

export interface TimedRoute {
  found: boolean;
  /** Each cell, and the tick in which the walker steps onto it. */
  steps: { cell: Cell; tick: number }[];
  /** What to do in the next tick. */
  move: Move;
}

const MOST_BOMBS = 4096;

/** When each cell will burn, and how to be somewhere else. Tick 1 is the next. */
export class Danger extends Resource {
  readonly #grid: Grid;
  readonly #handle: () => Pointer;

  constructor(grid: Grid, hazards: Hazards = {}) {
    super(grid);
    this.#grid = grid;
    const most = Math.min(grid.cellCount, Math.max(MOST_BOMBS, hazards.bombs?.length ?? 0));
    const danger = wasm.create((made) =>
      c.tw_danger_create(grid.width, grid.height, most, null, made),
    );
    this.#handle = this.own(danger, c.tw_danger_destroy);
    this.update(hazards);
  }

  /** Foresees every blast, on the grid as it is now. */
  update(hazards: Hazards): void {
    const counts = { bombCount: hazards.bombs?.length, flameCount: hazards.flames?.length };
    wasm.check(
      c.tw_danger_update(this.#handle(), {
        ...hazards,
        ...counts,
        tiles: this.#grid.flatTiles('Danger'),
      }),
    );
  }

  /** The first tick at whose end the cell is alight, or Infinity. */
  burnsIn(cell: Cell): number {
    const tick = c.tw_burns_in(this.#handle(), cell);
    return tick === TW_NEVER ? Infinity : tick;
  }

  /** The moves that are legal now and leave an escape. */
  safeMoves(walker: Walker): Move[] {
    return wasm.scope(() => {
      const bits = wasm.room('u32');
      wasm.check(c.tw_safe_moves(this.#handle(), this.#checked(walker), bits));
      const moves = Object.keys(enums.tw_move) as Move[];
      return moves.filter((move) => (wasm.word(bits) >> enums.tw_move[move]) & 1);
    });
  }

  /** The soonest way to a cell that is safe for good. Without one, the way that lives longest. */
  escape(walker: Walker): TimedRoute {
    return this.#route((route) => c.tw_find_escape(this.#handle(), this.#checked(walker), route));
  }

  /** As `escape`, for a walker who first lays a bomb on its own cell. */
  tryBomb(walker: Walker, { fuse, power }: Omit<Bomb, 'cell'>): TimedRoute {
    const query = this.#checked(walker);
    return this.#route((route) => c.tw_try_bomb(this.#handle(), query, fuse, power, route));
  }

  /** The soonest way to stand on a cell alive. */
  route(walker: Walker, to: Cell): TimedRoute {
    const query = this.#checked(walker);
    return this.#route((route) => c.tw_find_timed_route(this.#handle(), query, to, route));
  }

  #checked(walker: Walker): Walker {
    perCell(requiring(walker, 'from').deadlines, this.#grid.cellCount, 'deadlines');
    return walker;
  }

  #route(find: (route: Pointer) => Word<'tw_status'>, capacity = 128): TimedRoute {
    return wasm.scope(() => {
      const steps = wasm.room('tw_timed_step', capacity);
      const route = wasm.put('tw_timed_route', { steps, capacity });
      const found = wasm.check(find(route), 'truncated', 'unreachable') === 'ok';
      const { length, move } = wasm.get('tw_timed_route', route);
      if (length > capacity) return this.#route(find, length);
      return { found, steps: wasm.list('tw_timed_step', steps, length), move: move as Move };
    });
  }
}
