import type { Pointer, Written } from './abi.js';
import type { Grid } from './grid.js';
import { c, requiring, wasm } from './library.js';
import { lowerMovement } from './movement.js';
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
    const { flee, goals, ...movement } = requiring(query, 'goals');
    const { cellCount } = (this.#grid = grid);
    // The tables stay in the module's memory, so that `next` copies none of them.
    const keep = (type: string, items?: ArrayLike<unknown>) => {
      if (!items?.length) return undefined;
      const block = this.own(wasm.allocate(type, items.length), release)();
      wasm.heap.writeItems(type, block, items, 'an item of the query');
      return block;
    };
    const lowered = lowerMovement(grid, movement);
    this.#query = {
      ...lowered,
      goalCount: goals.length,
      goals: keep('tw_cell', goals),
      portals: keep('tw_portal', lowered.portals),
      tileCosts: keep('u16', lowered.tileCosts),
      extraCosts: keep('u16', lowered.extraCosts),
      closedExits: keep('u8', lowered.closedExits),
    };
    this.#costs = this.own(wasm.allocate('f64', cellCount), release);
    const [search, costs] = [grid.search(), this.#costs()];
    wasm.check(
      flee
        ? c.tw_fill_flee_field(search, this.#query, flee === true ? 0 : flee, costs, cellCount)
        : c.tw_fill_field(search, this.#query, costs, cellCount),
    );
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
