// The questions that can be put to a level, each with its command and its C code.
import type { Cell, Grid } from 'tilewit';
import { field, segments, select, slider, type Choices } from '../ui/controls';
import { nameOf } from '../ui/cursor';
import { counted, h, rounded } from '../ui/dom';
import { ramp, SAFE } from '../ui/palette';
import type { Pen } from '../ui/pen';
import { hasHexes } from './level';
import { drawRoute } from './passages';
import type { Picture } from './picture';
import { channels, wash, type Colour } from './wash';

export const usualQuery = () => ({
  from: { x: 0, y: 0 },
  to: { x: 0, y: 0 },
  moves: 8 as 4 | 8,
  corners: 'never' as 'never' | 'one' | 'always',
  radius: 12,
  shape: 'symmetric' as 'symmetric' | 'rays',
  jumpHeight: 3.125,
  speed: 5.625,
  gravity: 56.25,
  airControl: 1,
});
export type Query = ReturnType<typeof usualQuery>;
export type Change = (changes: Partial<Query>) => void;

export interface Answer {
  sentences: string[];
  draw(pen: Pen): void;
  /** What follows `tilewit VERB LEVEL`. */
  command?: [verb: string, flags: string];
  /** The body of a C function that has `grid` and `search`, and prints the answer. */
  code: string;
}

export interface Tool {
  title: string;
  hint: string;
  /** A click away from them all moves the last. */
  markers: ('from' | 'to')[];
  /** Why it has no meaning on this level. */
  refusal?(picture: Picture): string | undefined;
  controls(query: Query, change: Change, picture: Picture): Node[];
  /** Where a marker that is put on this cell ends up. */
  settle?(grid: Grid, query: Query, cell: Cell): Cell;
  answer(grid: Grid, query: Query, picture: Picture): Answer;
}

export const inC = ({ x, y }: Cell) => `{${x}, ${y}}`;
export const NO_ROUTE: Record<string, string> = {
  unreachable: 'No route leads there.',
  start_blocked: 'The start is blocked.',
  goal_blocked: 'The goal is blocked.',
  never_lands: 'The body never lands.',
};

const CORNERS: Choices<Query['corners']> = [
  ['never', 'never cut'],
  ['one', 'cut past one wall'],
  ['always', 'always cut'],
];
type Moves = Partial<Pick<Query, 'moves' | 'corners'>>;
const movesOf = ({ moves, corners }: Query, { topology }: Picture): Moves =>
  hasHexes(topology) ? {} : { moves, corners };
const moveFlags = ({ moves, corners = 'never' }: Moves) =>
  moves === 4 ? ' --moves 4' : corners === 'never' ? '' : ` --corners ${corners}`;
const moveFields = ({ moves, corners = 'never' }: Moves) =>
  moves === 4
    ? ',\n    .moves = 4'
    : corners === 'never'
      ? ''
      : `,\n    .corners = TW_CORNERS_${corners.toUpperCase()}`;
const squareControls = (query: Query, change: Change) => [
  segments(
    'Moves',
    [
      ['8', '8 ways'],
      ['4', '4 ways'],
    ],
    `${query.moves}`,
    (moves) => change({ moves: moves === '4' ? 4 : 8 }),
  ),
  field(
    'Corners',
    select('Corners', CORNERS, query.corners, (corners) => change({ corners })),
  ),
];
const moveControls = (query: Query, change: Change, { topology }: Picture) =>
  hasHexes(topology)
    ? [
        h(
          'p.hint',
          {},
          'A hex has six neighbours and no diagonals, so there are no moves or corners to choose.',
        ),
      ]
    : squareControls(query, change);

export const route: Tool = {
  title: 'Route',
  hint: 'Click for the goal, and drag S to move the start.',
  markers: ['from', 'to'],
  controls: moveControls,
  answer(grid, query, picture) {
    const [{ from, to }, moves] = [query, movesOf(query, picture)];
    const { status, cells, cost } = grid.path({ from, to, ...moves });
    return {
      sentences: [
        NO_ROUTE[status] ?? `${counted(cells.length - 1, 'step')} at a cost of ${rounded(cost)}.`,
      ],
      draw: (pen) => drawRoute(pen, picture, cells),
      command: ['path', `--from ${nameOf(from)} --to ${nameOf(to)}${moveFlags(moves)}`],
      code: `static tw_cell cells[${Math.max(256, 2 * cells.length)}];
tw_route route = {TW_SIZED(tw_route), .cells = cells, .capacity = ${Math.max(256, 2 * cells.length)}};
tw_path_query query = {TW_SIZED(tw_path_query), .from = ${inC(from)}, .to = ${inC(to)}${moveFields(moves)}};
tw_status status = tw_find_path(search, &query, &route);
printf("%s: %u cells, cost %.2f\\n", tw_status_name(status), route.count, route.cost);`,
    };
  },
};

export const costs: Tool = {
  title: 'Field',
  hint: "Click for the goal. Each cell's cost to it runs from yellow, near, to blue, far.",
  markers: ['to'],
  controls: moveControls,
  answer(grid, query, picture) {
    const [{ from, to }, moves] = [query, movesOf(query, picture)];
    const made = grid.field({ goals: [to], ...moves });
    made.dispose();
    const reached = made.costs.filter(Number.isFinite);
    const dearest = reached.reduce((most, cost) => Math.max(most, cost), 0);
    const tint = wash(
      picture,
      (i) => made.costs[i] < Infinity && [...ramp(1 - made.costs[i] / (dearest || 1)), 225],
    );
    return {
      sentences: [
        `${counted(reached.length, 'cell')} can reach the goal, at a cost of up to ${rounded(dearest)}.`,
      ],
      draw(pen) {
        tint(pen);
        if (pen.scale < 20) return;
        picture.eachCell(pen, (cell) => {
          const [cost, { x, y }] = [made.cost(cell), picture.centre(cell)];
          if (cost < Infinity) pen.text('#ffffff', cost.toFixed(0), x, y, 0.36, '#0b1020');
        });
      },
      command: ['field', `--to ${nameOf(to)}${moveFlags(moves)}`],
      code: `static double costs[${grid.height} * ${grid.width}];
tw_cell goal = ${inC(to)};
tw_field_query query = {TW_SIZED(tw_field_query), .goals = &goal, .goal_count = 1${moveFields(moves)}};
tw_status status = tw_fill_field(search, &query, costs, ${grid.height} * ${grid.width});
printf("%s: cost %.2f from ${nameOf(from)}\\n", tw_status_name(status), costs[${from.y} * ${grid.width} + ${from.x}]);`,
    };
  },
};

export const sight: Tool = {
  title: 'Sight',
  hint: 'Click to stand there. What cannot be seen is dark.',
  markers: ['from'],
  controls: (query, change, { topology }) => [
    segments(
      'Shape',
      [
        ['symmetric', 'all round'],
        ['rays', topology.layout === 'square' ? 'row and column' : 'straight lines'],
      ],
      query.shape,
      (shape) => change({ shape }),
    ),
    slider('Radius', [1, 100, 1], query.radius, (radius) => change({ radius })),
  ],
  answer(grid, { from, radius, shape }, picture) {
    const seen = new Set(
      grid.visible({ at: from, radius, shape }).map(({ x, y }) => y * grid.width + x),
    );
    const room = (2 * radius + 1) ** 2;
    return {
      sentences: [`${counted(seen.size, 'cell')} in view, walls included.`],
      draw: wash(picture, (i) => (seen.has(i) ? channels(SAFE.yellow, 70) : [6, 9, 20, 150])),
      command: [
        'sight',
        `--from ${nameOf(from)} --radius ${radius}${shape === 'rays' ? ' --shape rays' : ''}`,
      ],
      code: `static tw_cell seen[${room}];
uint32_t count = 0;
tw_eye eye = {TW_SIZED(tw_eye), .at = ${inC(from)}, .radius = ${radius}${shape === 'rays' ? ', .shape = TW_SIGHT_RAYS' : ''}};
tw_status status = tw_list_visible(grid, &eye, seen, ${room}, &count);
printf("%s: %u cells in view\\n", tw_status_name(status), count);`,
    };
  },
};

export const regions: Tool = {
  title: 'Regions',
  hint: 'One can walk between two cells only if they are in the same region.',
  markers: ['from', 'to'],
  controls: () => [],
  answer(grid, { from, to }, picture) {
    const colours: Colour[] = Object.values(SAFE).map((colour) => channels(colour, 130));
    const found = new Map<number, { first: Cell; number: number }>();
    const tint = wash(picture, (i) => {
      const cell = { x: i % grid.width, y: Math.floor(i / grid.width) };
      const label = grid.region(cell);
      if (label && !found.has(label)) found.set(label, { first: cell, number: found.size + 1 });
      return label > 0 && colours[found.get(label)!.number % colours.length];
    });
    const place = (cell: Cell) =>
      grid.region(cell) ? `region ${found.get(grid.region(cell))!.number}` : 'a wall';
    return {
      sentences: [
        `${counted(found.size, 'region')}. S is in ${place(from)}, and G in ${place(to)}.`,
      ],
      draw(pen) {
        tint(pen);
        for (const { first, number } of [...found.values()].slice(0, 300)) {
          const { x, y } = picture.centre(first);
          pen.text('#ffffff', `${number}`, x, y, Math.max(0.55, 12 / pen.scale), '#0b1020');
        }
      },
      code: `uint32_t region = tw_grid_region(grid, (tw_cell)${inC(from)});
bool can_walk = region != 0 && region == tw_grid_region(grid, (tw_cell)${inC(to)});
puts(can_walk ? "connected" : "apart");`,
    };
  },
};
