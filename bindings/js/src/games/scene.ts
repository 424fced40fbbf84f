import type { Pointer } from '../abi.js';
import type { Cell } from '../queries.js';
import { wasm } from './module.js';

export interface Actor {
  /** In cells; whole numbers for one that fills a cell. */
  x: number;
  y: number;
  /** An index into the game's `looks`. */
  look: number;
  /** The same from scene to scene. */
  id: number;
}

export interface Mark {
  cell: Cell;
  /** An index into the game's `overlays`. */
  overlay: number;
  group: number;
  weight: number;
  text: string;
}

/** A moment of a game as plain data. */
export interface Scene {
  width: number;
  height: number;
  /** What to keep in view. */
  focus: Cell;
  /** A look for each cell, row by row. */
  tiles: Uint8Array;
  actors: Actor[];
  marks: Mark[];
  lines: string[];
}

export function readScene(pointer: Pointer): Scene {
  const scene = wasm.get('tw_scene', pointer);
  const { width, height, focus } = scene;
  return {
    width,
    height,
    focus,
    tiles: wasm.heap.numbers('u8', scene.tiles, width * height).slice(),
    actors: wasm.list('tw_actor', scene.actors, scene.actorCount),
    marks: wasm.list('tw_mark', scene.marks, scene.markCount),
    lines: wasm.list('tw_status_line', scene.lines, scene.lineCount).map(({ text }) => text),
  };
}
