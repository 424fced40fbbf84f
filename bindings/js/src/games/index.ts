export type { Cell } from '../queries.js';
export { TilewitError } from '../runtime/error.js';
export * from './game.js';
export type { Actor, Mark, Scene } from './scene.js';
export { games } from './table.js';
export type { Button, GameInfo, Look, Overlay, Side } from './table.js';
