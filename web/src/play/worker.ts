// Games run here, so that a slow agent never holds up the page.
import { Game, games, type GameOptions, type Input, type View } from 'tilewit/games';

const MOST_MILLISECONDS_UNSEEN = 50;

let game: Game;
let person = -1;

const isOver = () => game.outcome !== 'playing' || (game.isReplay && game.position === game.length);

function frame(view: View) {
  const { position, length, outcome, turns } = game;
  const awaitsPerson =
    !isOver() && person >= 0 && game.ticksPerSecond === 0 && game.hasChoice(person);
  // Once a fleet is placed, the buttons for placing it have no more use.
  const usesPad =
    game.inputStyle !== 'point' ||
    (awaitsPerson &&
      game.info.controls.some(
        ({ button }) =>
          button !== 'fire' && game.actionFor(person, { buttons: [button] }) !== undefined,
      ));
  const scene = game.scene(view);
  return { scene, position, length, outcome, turns, isOver: isOver(), awaitsPerson, usesPad };
}

// Agents think of the next step while the page shows this one.
const ponder = () => game.advice(0);

// A person takes a side's first seat, and its usual agent the others.
function seat(options: GameOptions): Game {
  const made = new Game(options);
  const [first, ...fellows] = made.seats.filter(({ player }) => player === 'person');
  if (!fellows.length) return made;
  const usual = made.info.usualAgents[first.side].split(',')[0];
  made.dispose();
  return new Game({ ...options, [first.side]: ['person', ...fellows.map(() => usual)].join() });
}

const calls = {
  games: () => games,

  start(source: GameOptions | { replay: string }) {
    const started = 'replay' in source ? new Game(source) : seat(source);
    game?.dispose();
    game = started;
    const { info, seats, ticksPerSecond, inputStyle, isReplay } = game;
    person = isReplay ? -1 : seats.findIndex(({ player }) => player === 'person');
    return { info, seats, ticksPerSecond, inputStyle, isReplay, person };
  },

  seek(position: number, view: View) {
    game.seek(Math.min(Math.max(position, 0), game.length));
    return frame(view);
  },

  /** The person does the first of `inputs` that is legal, and `used` tells which that was. */
  step(inputs: Input[] | 'advice', view: View) {
    const actions =
      inputs === 'advice'
        ? [game.advice(person)]
        : inputs.map((input) => game.actionFor(person, input));
    const used = actions.findIndex((action) => action !== undefined);
    const mustAct = game.ticksPerSecond === 0 && game.hasChoice(person);
    if (used >= 0) game.step({ [person]: actions[used] });
    else if (!mustAct) game.step();
    setTimeout(ponder);
    return { frame: frame(view), used };
  },

  /** With no person: up to `steps` steps, fewer if they take long. Known steps are played again. */
  watch(steps: number, view: View) {
    const until = performance.now() + MOST_MILLISECONDS_UNSEEN;
    for (let step = 0; step < steps && !isOver() && (!step || performance.now() < until); step++) {
      if (game.position < game.length) game.seek(game.position + 1);
      else game.step();
    }
    setTimeout(ponder);
    return frame(view);
  },

  replay() {
    const { position } = game;
    game.seek(game.length);
    const text = game.replay();
    game.seek(position);
    return text;
  },
};

export type Calls = typeof calls;
export type Match = ReturnType<Calls['start']>;
export type Frame = ReturnType<typeof frame>;

onmessage = ({ data: [name, ...values] }: MessageEvent<[keyof Calls, ...never[]]>) => {
  try {
    postMessage({ answer: (calls[name] as (...values: never[]) => unknown)(...values) });
  } catch (error) {
    postMessage({ problem: (error as Error).message });
  }
};
postMessage({});
