// Turns what a person presses into the inputs that the game is offered.
import type { Button, Cell, Input, Scene } from 'tilewit/games';
import { sameCell } from '../ui/cursor';
import type { Match } from './worker';

/** As in the terminal. The first is the one shown. The page plays on squares only. */
export const KEYS: Partial<Record<Button, string[]>> = {
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  fire: ['Space', 'Enter'],
  jump: ['KeyZ', 'KeyJ'],
  rotate: ['KeyR'],
  wait: ['Period'],
  auto: ['KeyX'],
};

export const DIRECTIONS: Partial<Record<Button, Cell>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

// A tap waits this long for its walker to be ready.
const PATIENCE_MILLISECONDS = 300;

export class Hands {
  cursor: Cell = { x: 0, y: 0 };
  #rotations = 0;
  #focus: Cell | undefined;
  #scene: Scene | undefined;
  #held: Button[] = [];
  /** The directions that a pointer is held in, best first. */
  steered: Button[] = [];
  #taps: { input: Input; time: number }[] = [];
  #offered = 0;

  constructor(private readonly match: Match) {}

  get hasTapped(): boolean {
    return this.#taps.length > 0;
  }

  get pointing(): Input {
    return { cursor: this.cursor, rotations: this.#rotations };
  }

  /** The cursor follows the scene's focus when that moves. Tells whether it did. */
  follow(scene: Scene): boolean {
    const hasMoved = !sameCell(scene.focus, this.#focus);
    if (hasMoved) this.cursor = this.#focus = scene.focus;
    this.#scene = scene;
    return hasMoved;
  }

  press(button: Button): void {
    const [step, points] = [DIRECTIONS[button], this.match.inputStyle === 'point'];
    if (points && step) {
      const [x, y] = [this.cursor.x + step.x, this.cursor.y + step.y];
      if (x >= 0 && y >= 0 && x < this.#scene!.width && y < this.#scene!.height)
        this.cursor = { x, y };
    } else if (points && button === 'rotate') {
      this.#rotations++;
    } else {
      this.#held = [button, ...this.#held.filter((other) => other !== button)];
      const input = { ...this.pointing, buttons: [button] };
      if (this.#taps.length < 4) this.#taps.push({ input, time: performance.now() });
    }
  }

  release(button?: Button): void {
    this.#held = this.#held.filter((other) => button && other !== button);
    if (!button) this.steered = [];
  }

  /** What to try in the next step, best first. Follow it with `settle`. */
  offer(): Input[] {
    this.#offered = this.#taps.length;
    const tapped = this.#taps.map(({ input }) => input);
    const held = [...this.#held, ...this.steered];
    if (this.match.inputStyle === 'hold') {
      return [{ buttons: [...held, ...tapped.flatMap(({ buttons }) => buttons!)] }];
    }
    if (this.match.ticksPerSecond === 0) return tapped.slice(0, 1);
    const walks = held.filter((button) => DIRECTIONS[button]);
    return [...tapped, ...walks.map((button) => ({ buttons: [button] }))];
  }

  /** `used` is the place of the input that was taken, or -1. */
  settle(used: number): void {
    if (this.match.inputStyle === 'hold') {
      this.#taps.splice(0, this.#offered);
    } else if (this.match.ticksPerSecond === 0) {
      this.#taps.splice(0, Math.min(this.#offered, 1));
    } else {
      const oldest = performance.now() - PATIENCE_MILLISECONDS;
      this.#taps.splice(0, Math.min(used + 1, this.#offered));
      this.#taps = this.#taps.filter(({ time }) => time > oldest);
    }
  }
}
