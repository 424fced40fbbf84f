import { enums, type Pointer } from '../abi.js';
import { c, wasm } from './module.js';

/** Results are told from the first side, 'agent'. */
export type Side = 'agent' | 'against';
export type Button = keyof typeof enums.tw_button;

/** How one kind of tile or actor is drawn in a terminal. Colours are 0xRRGGBB. */
export interface Look {
  name: string;
  glyph: string;
  ascii: string;
  ink: number;
  paper: number;
}

export interface Overlay {
  name: string;
  summary: string;
  kind: 'heat' | 'path' | 'view' | 'label';
  colour: number;
}

export interface GameInfo {
  name: string;
  summary: string;
  howToPlay: string;
  usualAgents: Record<Side, string>;
  agents: { name: string; summary: string; sides: Side[] }[];
  options: {
    name: string;
    summary: string;
    least: number;
    most: number;
    usual: number;
    isSwitch: boolean;
  }[];
  controls: { button: Button; summary: string }[];
  looks: Look[];
  overlays: Overlay[];
  /** Whether it can load a model from `tilewit train`. */
  takesModel: boolean;
}

export const SIDES = Object.keys(enums.tw_side) as Side[];

export function readTable(pointer: Pointer): GameInfo {
  const game = wasm.get('tw_game', pointer);
  return {
    name: game.name,
    summary: game.summary,
    howToPlay: game.howToPlay,
    usualAgents: { agent: game.usualAgents[0], against: game.usualAgents[1] },
    agents: wasm.table('tw_agent_kind', game.agents).map(({ name, summary, sides }) => {
      return { name, summary, sides: SIDES.filter((side) => (sides >> enums.tw_side[side]) & 1) };
    }),
    options: wasm
      .table('tw_game_option', game.options)
      .map((option) => ({ ...option, isSwitch: option.isSwitch === 1 })),
    controls: wasm
      .table('tw_control', game.controls)
      .map(({ button, summary }) => ({ button, summary })),
    looks: wasm.table('tw_look', game.looks),
    overlays: wasm.table('tw_overlay', game.overlays),
    takesModel: game.loadModel !== 0,
  };
}

/** Every game, with its agents, options and controls. */
export const games: GameInfo[] = [];
while (c.tw_game_at(games.length)) games.push(readTable(c.tw_game_at(games.length)));
