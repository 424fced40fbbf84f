import { TW_SILENCE, type Pointer, type Word } from './abi.js';
import { lowerEye } from './eye.js';
import type { Grid } from './grid.js';
import { c, perCell, requiring, wasm } from './library.js';
import type { Cell, Eye } from './queries.js';
import { Resource } from './runtime/resource.js';

/** How someone unseen is thought to move. */
export interface Motion {
  /** It stays or steps (the default), never steps, or always steps. */
  kind?: 'wander' | 'still' | 'restless';
  /** Its weight among the motions before anything is seen; 1 by default. */
  prior?: number;
  /** For a wanderer, the weight of staying against 1 a step; 1 by default. */
  stay?: number;
  /** From 0 to 1: a move that ends in view has its weight cut by this share. */
  wariness?: number;
}

export interface BeliefOptions {
  /** The hider's; 8 by default. */
  moves?: 4 | 8;
  /** With several, the belief also learns which one the hider follows. By default one wanderer. */
  motions?: Motion[];
}

export interface Sound {
  /** The listener. */
  at: Cell;
  /** As heard, in the hider's steps, or null for silence. */
  distance: number | null;
  /** The furthest that it carries. */
  range?: number;
  /** A reading is off by the difference of two rolls from 0 to this. */
  error?: number;
  /** The chance that a hider in range goes unheard. */
  miss?: number;
}

const fits = (status: Word<'tw_status'>) => wasm.check(status, 'impossible') === 'ok';

/**
 * Where someone unseen may be. It starts with every open cell alike. Evidence gives false if it left
 * no cell possible; the belief has then begun again from that evidence alone.
 */
export class Belief extends Resource {
  readonly #grid: Grid;
  readonly #handle: () => Pointer;

  constructor(grid: Grid, options: BeliefOptions = {}) {
    super(grid);
    this.#grid = grid;
    const given = { ...options, motionCount: options.motions?.length };
    const belief = wasm.create((made) => c.tw_belief_create(grid.handle(), given, null, made));
    this.#handle = this.own(belief, c.tw_belief_destroy);
  }

  reset(): void {
    c.tw_belief_reset(this.#handle());
  }

  /** The hider is seen at a cell. */
  place(cell: Cell): boolean {
    return fits(c.tw_belief_place(this.#handle(), cell));
  }

  /** The hider takes a turn. Only a wary one needs the eyes. */
  spread(eyes: Eye[] = []): boolean {
    return fits(c.tw_belief_spread(this.#handle(), eyes.map(lowerEye), eyes.length));
  }

  /** The eyes looked and saw nobody. */
  look(eyes: Eye[]): boolean {
    return fits(c.tw_belief_look(this.#handle(), eyes.map(lowerEye), eyes.length));
  }

  hear(sound: Sound): boolean {
    const distance = requiring(sound, 'at', 'distance').distance ?? TW_SILENCE;
    return fits(c.tw_belief_hear(this.#handle(), { ...sound, distance }));
  }

  /** Any other evidence: its likelihood for a hider in each cell, row by row. */
  weigh(likelihoods: ArrayLike<number>): boolean {
    perCell(likelihoods, this.#grid.cellCount, 'likelihoods');
    return fits(c.tw_belief_weigh(this.#handle(), likelihoods, likelihoods.length));
  }

  chance(cell: Cell): number {
    return c.tw_belief_chance(this.#handle(), cell);
  }

  /** That the hider follows the motion with this index. */
  motionChance(index: number): number {
    return c.tw_belief_motion_chance(this.#handle(), index);
  }

  get likeliest(): Cell {
    return c.tw_belief_likeliest(this.#handle());
  }

  /** In bits. */
  get entropy(): number {
    return c.tw_belief_entropy(this.#handle());
  }

  /** What a look would bring now: the chance of a sighting, and the bits expected to be gained. */
  prospect(eyes: Eye[]): { chance: number; gain: number } {
    return wasm.scope(() => {
      const prospect = wasm.room('tw_prospect');
      wasm.check(c.tw_belief_prospect(this.#handle(), eyes.map(lowerEye), eyes.length, prospect));
      return wasm.get('tw_prospect', prospect);
    });
  }
}
