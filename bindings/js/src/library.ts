// The library's module, loaded as the package is imported.
import type { Pointer, Read } from './abi.js';
import { Module } from './runtime/module.js';

/** Where the steps of the search being traced go. */
export const traced: Read['tw_trace_step'][] = [];

export const wasm: Module = await Module.load(new URL('./tilewit.wasm', import.meta.url), {
  twjs_on_trace: (_: Pointer, step: Pointer) => traced.push(wasm.get('tw_trace_step', step >>> 0)),
});
export const { c } = wasm;

/** Passes on a table that must have a value a cell, since C cannot know its length. */
export function perCell<Table extends ArrayLike<number> | undefined>(
  table: Table,
  cellCount: number,
  name: string,
): Table {
  if (table !== undefined && table.length !== cellCount) {
    throw new RangeError(`${name} needs ${cellCount} values, one a cell, and has ${table.length}`);
  }
  return table;
}

/** Passes on options, if none of those that have no default is missing. */
export function requiring<Options>(options: Options, ...keys: (keyof Options & string)[]): Options {
  const missing = keys.find((key) => options?.[key] === undefined);
  if (missing) throw new TypeError(`the option '${missing}' is needed`);
  return options;
}
