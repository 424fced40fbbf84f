import type { Pointer, Written } from './abi.js';
import type { Grid } from './grid.js';
import { c, perCell, requiring, wasm } from './library.js';
import type { Cell, FieldQuery } from './queries.js';
import { Resource } from './runtime/resource.js';

const release = (block: Pointer) => c.tw_release(null, block);

/** The costs to some goals, as the grid stood when the field was made. */
export class Field extends Resource {
  /** Row by row; Infinity where no goal can be reached. */
  readonly costs: Float64Array;
  readonly #grid: Grid;
  readonly #query: Written['tw_field_query'];
  readonly #costs: () => Pointer;

  /** @internal */
  constructor(grid: Grid, query: FieldQuery) {
    super(grid);
    const { goals, extraCosts } = requiring(query, 'goals');
    const { cellCount } = (this.#grid = grid);
    // Both tables stay in the module's memory, so that `next` copies neither.
    const keep = (type: string) => this.own(wasm.allocate(type, cellCount), release);
    this.#costs = keep('f64');
    this.#query = { ...query, goals: goals.map(({ x, y }) => ({ x, y })), goalCount: goals.length };
    if (perCell(extraCosts, cellCount, 'extraCosts')) {
      const extra = (this.#query.extraCosts = keep('u16')());
      wasm.heap.writeItems('u16', extra, extraCosts!, 'extraCosts');
    }
    wasm.check(c.tw_fill_field(grid.search(), this.#query, this.#costs(), cellCount));
    this.costs = wasm.heap.numbers('f64', this.#costs(), cellCount).slice();
  }

  cost(cell: Cell): number {
    return this.#grid.contains(cell) ? this.costs[cell.y * this.#grid.width + cell.x] : Infinity;
  }

  /** The next cell on a cheapest way to a goal: the cell itself on a goal, and null with no way. */
  next(from: Cell): Cell | null {
    return wasm.scope(() => {
      const next = wasm.room('tw_cell');
      const status = c.tw_step_downhill(
        this.#grid.handle(),
        this.#query,
        this.#costs(),
        from,
        next,
      );
      const isFound = wasm.check(status, 'unreachable', 'start_blocked', 'outside') === 'ok';
      return isFound ? wasm.get('tw_cell', next) : null;
    });
  }
}
