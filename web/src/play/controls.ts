// The keyboard, the pointer and the on-screen buttons of a game.
import type { Button, GameInfo } from 'tilewit/games';
import { card } from '../ui/controls';
import { sameCell } from '../ui/cursor';
import { capitalised, h } from '../ui/dom';
import { DIRECTIONS, KEYS } from './hands';
import type { Runner } from './runner';
import type { Stage } from './stage';

type Current = () => Runner | undefined;

const ARROW_SIGNS: Record<string, string> = { up: '↑', down: '↓', left: '←', right: '→' };
const buttonOf = (code: string) =>
  (Object.keys(KEYS) as Button[]).find((key) => KEYS[key].includes(code));
const signOf = (button: Button) =>
  ARROW_SIGNS[button] ?? KEYS[button][0].replace('Key', '').replace('Period', '.');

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
    if (!button || !match || match.person < 0) return;
    event.preventDefault();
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

/** In a game that points, a click fires. In the others, the player heads for a pointer that is down. */
export function listenToPointer(stage: Stage, current: Current): void {
  const { canvas } = stage.board;
  const aim = (event: MouseEvent) => {
    const [runner, cell] = [current(), stage.cellAt(event)];
    if (!cell || runner?.match.inputStyle !== 'point') return false;
    if (!sameCell(cell, runner.hands.cursor)) {
      runner.hands.cursor = cell;
      runner.wake(false);
    }
    return true;
  };
  canvas.onpointermove = aim;
  canvas.onclick = (event) => aim(event) && press(current(), 'fire');
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onpointerdown = (event) => {
    const [runner, cell] = [current(), stage.cellAt(event)];
    if (!runner?.frame || !cell) return;
    const points = runner.match.inputStyle === 'point';
    if (event.button === 2) return press(runner, points ? 'rotate' : 'fire');
    if (points) return;
    const [dx, dy] = [cell.x - runner.frame.scene.focus.x, cell.y - runner.frame.scene.focus.y];
    const own = runner.match.info.controls.some(({ button }) => button === 'fire')
      ? 'fire'
      : 'wait';
    const across = dx < 0 ? 'left' : dx > 0 ? 'right' : own;
    canvas.setPointerCapture(event.pointerId);
    press(runner, Math.abs(dx) >= Math.abs(dy) ? across : dy < 0 ? 'up' : 'down');
  };
  canvas.onpointerup = canvas.onpointercancel = () => current()?.hands.release();
}

/** After a control is worked by mouse, the keys go to the game again, and not to that control. */
export function returnFocus(area: HTMLElement, board: HTMLElement): void {
  let isByPointer = false;
  const done = ({ type, target }: Event) => {
    const finishers =
      type === 'click' ? 'button, button *' : 'select, [type=radio], [type=checkbox], [type=range]';
    if (isByPointer && (target as Element).matches(finishers)) board.focus({ preventScroll: true });
  };
  area.addEventListener('pointerdown', () => (isByPointer = true));
  area.addEventListener('keydown', () => (isByPointer = false));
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

export function helpCard({ howToPlay, controls }: GameInfo): HTMLElement {
  const keys = [
    ['← ↑ ↓ →', 'move; so do W, A, S and D'],
    ...controls
      .filter(({ button }) => !DIRECTIONS[button])
      .map(({ button, summary }) => [signOf(button), summary]),
    ['P', 'pause or run'],
    ['[ ]', 'step back or on; past the end, the AI moves for you'],
    ['N', 'new game'],
  ];
  const rows = keys.flatMap(([signs, meaning]) => [
    h('dt', {}, ...signs.split(' ').map((sign) => h('kbd', {}, sign))),
    h('dd', {}, meaning),
  ]);
  return card('How to play', h('p', {}, howToPlay), h('dl.keys', {}, ...rows));
}
