import type { Word } from '../abi.js';

/** The library refused a call. `line` and `column` count from 1, and are 0 unless text was at fault. */
export class TilewitError extends Error {
  override name = 'TilewitError';

  constructor(
    readonly status: Word<'tw_status'>,
    cause: string,
    readonly line = 0,
    readonly column = 0,
  ) {
    super((line ? `line ${line}${column ? `, column ${column}` : ''}: ` : '') + cause);
  }
}
