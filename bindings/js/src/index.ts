export * from './belief.js';
export * from './crowd.js';
export * from './danger.js';
export * from './fleet.js';
export * from './grid.js';
export { EXIT, IMPASSABLE } from './movement.js';
export * from './platforms.js';
export type * from './queries.js';
export { TilewitError } from './runtime/error.js';
