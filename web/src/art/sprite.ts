import type { Pen } from '../ui/pen';

/** What a sprite knows as it draws itself in the square from 0,0 to 1,1. */
export interface Pose {
  /** Where it is, in cells. */
  x: number;
  y: number;
  seconds: number;
  /** The look's colour in the game's table. */
  colour: string;
  /** Its last step, for an actor. */
  heading: { x: number; y: number };
  isMoving: boolean;
  /** The sprite of the tile that far from this one, by name. */
  beside(dx: number, dy: number): string | undefined;
}

export type Sprite = (pen: Pen, pose: Pose) => void;

/** Sprites by the name of a look. A look with none is drawn from its glyph. */
export type Art = Record<string, Sprite | undefined>;

export const STILL: Pose = {
  x: 0,
  y: 0,
  seconds: 0,
  colour: '#56b4e9',
  heading: { x: 0, y: 0 },
  isMoving: false,
  beside: () => undefined,
};

/** From 0 to 1, and always the same for a cell. */
export function speck({ x, y }: Pose, salt = 0): number {
  return (
    (Math.imul(Math.imul(x + 31 * salt, 73856093) ^ Math.imul(y, 19349663), 2654435761) >>> 8) /
    2 ** 24
  );
}

export function layered(...sprites: Sprite[]): Sprite {
  return (pen, pose) => sprites.forEach((sprite) => sprite(pen, pose));
}
