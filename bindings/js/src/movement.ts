import { TW_EXIT_DOWN, TW_EXIT_LEFT, TW_EXIT_RIGHT, TW_EXIT_UP, TW_IMPASSABLE } from './abi.js';
import type { Grid } from './grid.js';
import { perCell, wasm } from './library.js';
import type { Movement } from './queries.js';

/** As an extra cost or a tile's cost, closes a cell for one query. */
export const IMPASSABLE: number = TW_IMPASSABLE;

/** The bits of `closedExits`. */
export const EXIT = {
  up: TW_EXIT_UP,
  left: TW_EXIT_LEFT,
  right: TW_EXIT_RIGHT,
  down: TW_EXIT_DOWN,
} as const;

type Lowered<Query> = Omit<Query, 'tileCosts'> & { tileCosts?: number[]; portalCount?: number };

/** @internal A copy of a query, with its tables checked and counted as C needs them. */
export function lowerMovement<Query extends Movement>(grid: Grid, query: Query): Lowered<Query> {
  const { extraCosts, closedExits, tileCosts, portals } = query;
  perCell(extraCosts, grid.cellCount, 'extraCosts');
  perCell(closedExits, grid.cellCount, 'closedExits');
  const lowered = { ...query } as Lowered<Query>;
  if (portals) lowered.portalCount = portals.length;
  if (tileCosts) {
    lowered.tileCosts = new Array(wasm.get('tw_tiles', grid.tiles).meaningCount || 256).fill(0);
    for (const tile in tileCosts) {
      if (!(tile in lowered.tileCosts))
        throw new RangeError(`tileCosts has no tile number '${tile}'`);
      lowered.tileCosts[tile] = tileCosts[tile];
    }
  }
  return lowered;
}
