import { TW_BREAKABLE, TW_LADDER, TW_ONE_WAY, TW_OPAQUE, TW_SOLID, TW_WATER } from './abi.js';
import type { Written } from './abi.js';
import { perCell, requiring, wasm } from './library.js';

const FLAGS = {
  solid: TW_SOLID,
  opaque: TW_OPAQUE,
  wall: TW_SOLID | TW_OPAQUE,
  brick: TW_SOLID | TW_OPAQUE | TW_BREAKABLE,
  platform: TW_ONE_WAY,
  ladder: TW_LADDER,
  water: TW_WATER,
};

/** `solid` stops walkers, `opaque` stops sight, a `wall` does both, and a blast removes a `brick`. */
export type Meaning = { [Flag in keyof typeof FLAGS]?: boolean } & {
  /** Of stepping onto the tile; 1 by default. */
  cost?: number;
};

export interface GridOptions {
  width: number;
  height: number;
  /** A tile number for each cell, row by row. It is copied. By default all are 0. */
  tiles?: ArrayLike<number>;
  /** By tile number; those not listed are open ground. Without it, all but 0 are walls. */
  meanings?: Record<number, Meaning>;
}

function lowerMeaning({ cost, ...flags }: Meaning = {}): Written['tw_tile'] {
  let bits = 0;
  for (const [flag, isSet] of Object.entries(flags)) {
    if (!(flag in FLAGS)) throw new TypeError(`there is no option '${flag}' in a meaning`);
    bits |= isSet ? FLAGS[flag as keyof typeof FLAGS] : 0;
  }
  return { flags: bits, cost };
}

/** Copies the tiles into the current scope. */
export function lowerTiles(options: GridOptions): Written['tw_tiles'] {
  const { width, height, tiles = [], meanings, ...rest } = requiring(options, 'width', 'height');
  perCell(options.tiles, width * height, 'tiles');
  const id = wasm.heap.codec('u16');
  let greatest = 255;
  for (const key in meanings)
    greatest = Math.max(greatest, id.lower!(Number(key), 'a tile') as number);
  for (let i = 0; i < tiles.length; i++) {
    greatest = Math.max(greatest, id.lower!(tiles[i], 'a tile') as number);
  }
  const [type, idSize] = greatest > 255 ? (['u16', 2] as const) : (['u8', 1] as const);
  const ids = wasm.room(type, Math.max(width * height, 0) || 0);
  wasm.heap.numbers(type, ids, tiles.length).set(tiles);
  const table =
    meanings && Array.from({ length: greatest + 1 }, (_, tile) => lowerMeaning(meanings[tile]));
  return { ...rest, width, height, ids, idSize, meanings: table, meaningCount: table?.length };
}
