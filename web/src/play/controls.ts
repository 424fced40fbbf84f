// The keyboard, the pointer and the on-screen buttons of a game.
import type { Button, Cell, GameInfo, Scene } from 'tilewit/games';
import { card } from '../ui/controls';
import { sameCell } from '../ui/cursor';
import { capitalised, h } from '../ui/dom';
import { presentationOf } from './catalog';
import { DIRECTIONS, KEYS } from './hands';
import type { Runner } from './runner';
import type { Stage } from './stage';

type Current = () => Runner | undefined;

const ARROW_SIGNS: Record<string, string> = { up: '↑', down: '↓', left: '←', right: '→' };
const buttonOf = (code: string) =>
  (Object.keys(KEYS) as Button[]).find((key) => KEYS[key]!.includes(code));
const signOf = (button: Button) =>
  ARROW_SIGNS[button] ?? KEYS[button]?.[0].replace('Key', '').replace('Period', '.') ?? button;

function press(runner: Runner | undefined, button: Button): void {
  if (!runner?.frame || runner.match.person < 0 || runner.frame.isOver) return;
  runner.hands.press(button);
  runner.wake(runner.hands.hasTapped);
}

export function listenToKeys(current: Current, again: () => void, signal: AbortSignal): void {
  const shortcuts: Record<string, (() => void) | undefined> = {
    KeyP: () => current()?.toggle(),
    BracketLeft: () => current()?.nudge(-1),
    BracketRight: () => current()?.nudge(1),
    KeyN: again,
  };
  const down = (event: KeyboardEvent) => {
    const target = event.target as HTMLElement;
    const button = buttonOf(event.code);
    // A control with the focus keeps the keys that work it.
    const isTaken =
      target.matches('input, select') ||
      (button === 'fire' && target.matches('button, summary')) ||
      (event.code === 'Enter' && target.matches('a'));
    if (isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
    shortcuts[event.code]?.();
    const match = current()?.match;
    if (!button || !match || (match.person < 0 && event.code !== 'Space')) return;
    event.preventDefault();
    if (match.person < 0) return current()?.toggle();
    if (!event.repeat || match.ticksPerSecond === 0) press(current(), button);
  };
  const up = ({ code }: KeyboardEvent) =>
    buttonOf(code) && current()?.hands.release(buttonOf(code));
  const away = () => {
    const runner = current();
    runner?.hands.release();
    if (runner?.isRunning && runner.match.person >= 0 && runner.match.ticksPerSecond)
      runner.toggle();
  };
  addEventListener('keydown', down, { signal });
  addEventListener('keyup', up, { signal });
  addEventListener('blur', away, { signal });
}

/** The directions from the player to a cell, the longer first. */
function headingTo(cell: Cell, { focus }: Scene): Button[] {
  const [dx, dy] = [cell.x - focus.x, cell.y - focus.y];
  const across: Button[] = dx ? [dx < 0 ? 'left' : 'right'] : [];
  const upright: Button[] = dy ? [dy < 0 ? 'up' : 'down'] : [];
  return Math.abs(dx) >= Math.abs(dy) ? [...across, ...upright] : [...upright, ...across];
}

/**
 * In a game that points, a click fires. In the others, the player heads for a pointer that is down;
 * call the result after each frame to keep it heading there.
 */
export function listenToPointer(stage: Stage, current: Current): () => void {
  const { canvas } = stage.board;
  let held: MouseEvent | undefined;
  const points = () => current()?.match.inputStyle === 'point';
  const aim = (event: MouseEvent) => {
    const [runner, cell] = [current(), stage.cellAt(event)];
    if (!cell || !runner || !points()) return false;
    if (!sameCell(cell, runner.hands.cursor)) {
      runner.hands.cursor = cell;
      runner.wake(false);
    }
    return true;
  };
  const steer = () => {
    const [runner, cell] = [current(), held && stage.cellAt(held)];
    if (runner?.frame && cell) runner.hands.steered = headingTo(cell, runner.frame.scene);
  };
  canvas.onpointermove = (event) => {
    held &&= event;
    aim(event);
    steer();
  };
  canvas.onclick = (event) => {
    const runner = current();
    if (!runner?.frame || !aim(event)) return;
    const { scene, usesPad } = runner.frame;
    press(runner, 'fire');
    // A finger does not hover, so the next ship would be shown clashing with this one.
    if (usesPad && event.pointerType === 'touch') {
      const { x, y } = runner.hands.cursor;
      press(runner, y > scene.focus.y ? 'up' : 'down');
      press(runner, x > scene.focus.x ? 'left' : 'right');
    }
  };
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onpointerdown = (event) => {
    const [runner, cell] = [current(), stage.cellAt(event)];
    if (!runner?.frame || !cell || points() || event.button !== 0) return;
    const fires = runner.match.info.controls.some(({ button }) => button === 'fire');
    const [way] = headingTo(cell, runner.frame.scene);
    const first = way ?? (fires ? 'fire' : 'wait');
    canvas.setPointerCapture(event.pointerId);
    press(runner, first);
    if (!way) return;
    runner.hands.release(way);
    held = event;
    steer();
  };
  canvas.onpointerup = canvas.onpointercancel = () => {
    held = undefined;
    current()?.hands.release();
  };
  // A second button of a mouse makes no pointer event of its own.
  canvas.onmousedown = ({ button }) =>
    button === 2 && press(current(), points() ? 'rotate' : 'fire');
  canvas.onmouseup = ({ button }) => {
    if (button === 2) return current()?.hands.release('fire');
    held = undefined;
    const hands = current()?.hands;
    if (hands) hands.steered = [];
  };
  return steer;
}

/** After a control is worked by mouse, or left by Escape, the keys go to the game again. */
export function returnFocus(area: HTMLElement, board: HTMLElement): void {
  let isByPointer = false;
  const done = ({ type, target }: Event) => {
    const finishers =
      type === 'click' ? 'button, button *' : 'select, [type=radio], [type=checkbox], [type=range]';
    if (isByPointer && (target as Element).matches(finishers)) board.focus({ preventScroll: true });
  };
  area.addEventListener('pointerdown', () => (isByPointer = true));
  area.addEventListener('keydown', ({ key }) => {
    isByPointer = false;
    if (key === 'Escape') board.focus();
  });
  area.addEventListener('click', done, { capture: true });
  area.addEventListener('change', done);
}

/** Buttons for a touch screen or a mouse. */
export function pad({ controls }: GameInfo, current: Current): HTMLElement {
  const make = ({ button, summary }: GameInfo['controls'][number]) =>
    h(
      `button.${button}`,
      {
        ariaLabel: capitalised(summary),
        onpointerdown: (event) => {
          event.preventDefault(); // the board keeps the focus
          press(current(), button);
        },
        onpointerup: () => current()?.hands.release(button),
        onpointerleave: () => current()?.hands.release(button),
        oncontextmenu: (event) => event.preventDefault(),
        tabIndex: -1,
      },
      ARROW_SIGNS[button] ?? capitalised(summary),
    );
  const arrows = controls.filter(({ button }) => DIRECTIONS[button]);
  const others = controls.filter(
    ({ button }) => !DIRECTIONS[button] && (arrows.length || button !== 'fire'),
  );
  return h(
    'div.pad',
    {},
    arrows.length > 0 && h('div.arrows', {}, ...arrows.map(make)),
    h('div.actions', {}, ...others.map(make)),
  );
}

const keycaps = (signs: string) => signs.split(' ').map((sign) => h('kbd', {}, sign));

/** The keys that play the game, to stand under its board. */
export function keyStrip({ controls }: GameInfo): HTMLElement {
  const keys = [
    ['← ↑ ↓ →', 'move'],
    ...controls
      .filter(({ button }) => !DIRECTIONS[button])
      .map(({ button, summary }) => [signOf(button), summary]),
  ];
  const items = keys.map(([signs, meaning]) => h('span', {}, ...keycaps(signs), ` ${meaning}`));
  return h('div.strip', {}, ...items);
}

export function helpCard(info: GameInfo): HTMLElement {
  const keys = [
    ['W A S D', 'move, as the arrows do'],
    ['P', 'pause or run'],
    ['[ ]', 'step back or on; past the end, the AI moves for you'],
    ['N', 'new game'],
    ['Esc', 'from any control, back to the board'],
  ];
  const rows = keys.flatMap(([signs, meaning]) => [
    h('dt', {}, ...keycaps(signs)),
    h('dd', {}, meaning),
  ]);
  return card(
    'How to play',
    h('p', {}, info.howToPlay),
    h('p.hint.desktop', {}, presentationOf(info).mouse),
    h('dl.keys.desktop', {}, ...rows),
  );
}
