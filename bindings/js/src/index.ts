export * from './danger.js';
export * from './fleet.js';
export * from './grid.js';
export * from './platforms.js';
export type * from './queries.js';
export { TilewitError } from './runtime/error.js';
