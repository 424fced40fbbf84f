import { h, iconButton, say, setIcon } from './dom';

export interface Moment {
  position: number;
  length: number;
  isRunning: boolean;
}

export interface Steering {
  seek(position: number): void;
  /** Forwards by 1 or back by 1. */
  nudge(steps: number): void;
  toggle(): void;
}

/** The buttons and the slider that move through a game or a lesson. */
export function transport(steering: Steering, ...extras: Node[]) {
  const toggle = h('button.icon.primary', { onclick: () => steering.toggle() });
  const slider = h('input', { type: 'range', min: '0', ariaLabel: 'Step' });
  slider.oninput = () => steering.seek(slider.valueAsNumber);
  const count = h('span.count');
  const element = h(
    'div.transport',
    {},
    iconButton('start', 'Go to the start', () => steering.seek(0)),
    iconButton('back', 'Step back', () => steering.nudge(-1)),
    toggle,
    iconButton('forward', 'Step forwards', () => steering.nudge(1)),
    iconButton('end', 'Go to the end', () => steering.seek(Number(slider.max))),
    slider,
    count,
    ...extras,
  );
  const show = ({ position, length, isRunning }: Moment) => {
    setIcon(toggle, isRunning ? 'pause' : 'play', isRunning ? 'Pause' : 'Run');
    slider.max = `${length}`;
    slider.value = `${position}`;
    say(count, `${position} / ${length}`);
  };
  return { element, show };
}
