// What the queries of a grid take and give.

/** x is the column and y the row, from the top left. */
export interface Cell {
  x: number;
  y: number;
}

export interface Movement {
  /** 8 by default. Hexes have six, and take neither this nor `corners`. */
  moves?: 4 | 8;
  /** A diagonal step needs both cells beside it open ('never', the default), one, or neither. */
  corners?: 'never' | 'one' | 'always';
  /** Added to each cell's cost, row by row. IMPASSABLE closes a cell. Fastest as a Uint16Array. */
  extraCosts?: ArrayLike<number>;
  /** What tiles cost this kind of mover, by tile number. IMPASSABLE closes them. */
  tileCosts?: Record<number, number>;
  /** An N by N body, placed by its top left cell. On hexes, a cell with its rings. */
  bodySize?: number;
  /** Steps from one cell to any other, one way only. */
  portals?: { from: Cell; to: Cell; cost?: number }[];
  /** For each cell, row by row, the bits of EXIT by which it cannot be left. */
  closedExits?: ArrayLike<number>;
}

export interface PathQuery extends Movement {
  from: Cell;
  /** Of several, whichever is cheapest to reach. */
  to: Cell | Cell[];
  /** Stop this many cells from the goal. */
  within?: number;
  /** If there is no way, go to the cell nearest to the goal. */
  nearest?: boolean;
  /** For each change of direction. */
  turnCost?: number;
  /** Every cell (the default), only those where it turns, or lines at any angle. */
  shape?: 'cells' | 'turns' | 'smooth';
  /** By default the fastest that is exact. 'bfs' takes the fewest steps, whatever they cost. */
  algorithm?: 'auto' | 'bfs' | 'dijkstra' | 'astar' | 'jps';
  /** The most nodes to expand. Past it, the route ends on the nearest cell so far. */
  budget?: number;
  /** Accept a route up to this many percent dearer than the cheapest, for speed. */
  tolerance?: number;
}

/** Why there is no route. */
export type NoRoute = 'unreachable' | 'start_blocked' | 'goal_blocked' | 'outside';

export interface Route {
  status: 'found' | 'nearest' | 'out_of_budget' | NoRoute;
  /** Both ends included. Empty without a route. */
  cells: Cell[];
  /** Infinity without a route. */
  cost: number;
  /** The nodes that the search looked at. */
  expanded: number;
}

export interface TraceStep {
  /** The cell joins the frontier, is reached more cheaply, or leaves the frontier. */
  kind: 'opened' | 'improved' | 'closed';
  cell: Cell;
  parent: Cell;
  cost: number;
  /** Of the cost still to go. The frontier is ordered by the sum of the two. */
  estimate: number;
}

export interface FieldQuery extends Movement {
  goals: Cell[];
  /** Lead away from the goals instead. A number from 1 to 16 says how daringly; true is 1.25. */
  flee?: boolean | number;
}

export interface Eye {
  at: Cell;
  /** Shadowcasting (the default), or only along the row and the column. */
  shape?: 'symmetric' | 'rays';
  /** By default without limit. */
  radius?: number;
  /** In degrees: 0 is towards greater x, and 90 towards greater y. */
  facing?: number;
  /** Its full width in degrees; by default all round. */
  cone?: number;
}
