// Play: any game of the table, by a person or by agents.
import type { GameInfo, GameOptions, Side } from 'tilewit/games';
import {
  button,
  download,
  fileButton,
  readFile,
  rebuild,
  row,
  select,
  tabs,
  type Choices,
} from '../ui/controls';
import { capitalised, counted, fill, h, messageOf, say } from '../ui/dom';
import type { Part } from '../ui/link';
import { transport } from '../ui/transport';
import { presentationOf, sorted } from './catalog';
import { helpCard, listenToKeys, listenToPointer, pad, returnFocus } from './controls';
import { startEngine, type Engine } from './engine';
import { overlayCard } from './overlays';
import { Runner } from './runner';
import { freshSeed, linkTo, optionsOf, readSetup, setupCard, type Setup } from './setup';
import { Stage } from './stage';
import type { Frame, Match } from './worker';

const SPEEDS: Choices<string> = [0.25, 0.5, 1, 2, 4, 16, 64].map((speed) => [
  `${speed}`,
  `${speed}×`,
]);

// A replay of another game waits here while the page turns to that game.
let handedOver: string | undefined;

function endingOf({ info, seats, person }: Match, { outcome }: Frame): string {
  if (outcome === 'playing') return 'End of the recording';
  if (outcome === 'drawn') return 'A draw';
  const winner: Side = outcome === 'won' ? 'agent' : 'against';
  if (person >= 0) return seats[person].side === winner ? 'You won' : 'You lost';
  return `${presentationOf(info).sides[winner]} won`;
}

/** A gauge such as [###..] as blocks. */
const withBars = (line: string) =>
  line.replace(
    /\[(#*)(\.*)\]/,
    (_, full, empty) => '█'.repeat(full.length) + '░'.repeat(empty.length),
  );

class Table {
  readonly element: HTMLElement;
  readonly #stage: Stage;
  #runner: Runner | undefined;
  #speed = 1;
  #shownPosition = 0;
  readonly #banner = h('div.banner', { role: 'status' });
  readonly #lines = h('div.lines');
  readonly #problem = h('p.problem', { role: 'alert' });
  readonly #panel = h('aside');
  readonly #pad: HTMLElement;
  readonly #transport;

  constructor(
    private readonly engine: Engine,
    private readonly info: GameInfo,
    private setup: Setup,
    leaving: AbortSignal,
  ) {
    const current = () => this.#runner;
    this.#stage = new Stage(info, leaving);
    this.#pad = pad(info, current);
    listenToKeys(current, () => this.#again(), leaving);
    listenToPointer(this.#stage, current);
    leaving.addEventListener('abort', () => this.#runner?.stop());
    const speed = select('Speed', SPEEDS, '1', (value) => {
      this.#speed = Number(value);
      if (this.#runner) this.#runner.speed = this.#speed;
    });
    this.#transport = transport(
      {
        seek: (position) => current()?.seek(position),
        nudge: (steps) => current()?.nudge(steps),
        toggle: () => current()?.toggle(),
      },
      speed,
    );
    const files = row(
      button('New game', () => this.#again()),
      fileButton('Open a replay', (file) => this.#read(file, (replay) => this.start({ replay }))),
      button(
        'Save the replay',
        async () => this.#runner && download(`${info.name}.replay`, await engine('replay')),
      ),
    );
    const screen = h(
      'div.screen',
      {},
      this.#lines,
      h('div.frame', {}, this.#stage.board.canvas, this.#banner),
    );
    const main = h(
      'div.stack',
      {},
      this.#problem,
      screen,
      this.#pad,
      this.#transport.element,
      files,
    );
    this.element = h('div.split.play', {}, main, this.#panel);
    returnFocus(this.element, this.#stage.board.canvas);
  }

  #again(): void {
    void this.change({ seed: freshSeed() });
    this.#stage.board.canvas.focus({ preventScroll: true });
  }

  async #read(file: File, use: (text: string) => Promise<void>): Promise<void> {
    try {
      await use(await readFile(file));
    } catch (error) {
      say(this.#problem, `${file.name}: ${messageOf(error)}`);
    }
  }

  /** A set-up that the game refuses is explained, and the last good one goes on. */
  async change(changes: Partial<Setup>): Promise<void> {
    try {
      await this.#adopt({ ...this.setup, ...changes });
    } catch (error) {
      say(this.#problem, `${capitalised(messageOf(error))}.`);
      this.#showPanel();
    }
  }

  async #adopt(setup: Setup): Promise<void> {
    await this.start(optionsOf(this.info, setup));
    linkTo(this.info, (this.setup = setup));
    this.#showPanel();
  }

  async start(source: GameOptions | { replay: string }): Promise<void> {
    const match = await this.engine('start', source);
    const before = this.#runner?.match;
    this.#runner?.stop();
    if ('replay' in source && match.info.name !== this.info.name) {
      handedOver = source.replay;
      location.hash = `play/${match.info.name}`;
      return;
    }
    const { hidesOpponents, shownInPlay, shownInWatch } = presentationOf(this.info);
    const isPlayed = match.person >= 0;
    if (!before || before.person >= 0 !== isPlayed) {
      const all = this.info.overlays.map(({ name }) => name);
      this.#stage.overlays = new Set(isPlayed ? shownInPlay : (shownInWatch ?? all));
    }
    const seat = Math.max(match.person, 0);
    const thoughts: Side[] = hidesOpponents ? [match.seats[seat].side] : ['agent', 'against'];
    this.#runner = new Runner(this.engine, match, { seat, thoughts }, () => this.#showFrame());
    this.#runner.speed = this.#speed;
    this.#pad.hidden = !isPlayed;
    this.#stage.board.canvas.classList.toggle('steered', isPlayed && match.inputStyle !== 'point');
    say(this.#problem, '');
    this.#showPanel();
  }

  #showPanel(): void {
    const opener = (kind: 'level' | 'model') =>
      fileButton(`Open a ${kind}`, (file) =>
        this.#read(file, (text) =>
          this.#adopt({ ...this.setup, [kind]: { name: file.name, text } }),
        ),
      );
    rebuild(
      this.#panel,
      setupCard(this.info, this.setup, (changes) => this.change(changes), opener),
      overlayCard(this.info, this.#stage.overlays, () => this.#stage.board.redraw()),
      helpCard(this.info),
    );
  }

  #showFrame(): void {
    const { match, hands, isRunning, notice, stepMilliseconds } = this.#runner!;
    const frame = this.#runner!.frame!;
    const isPlayed = match.person >= 0 && !frame.isOver;
    const isNear = Math.abs(frame.position - this.#shownPosition) <= 1;
    this.#shownPosition = frame.position;
    this.#stage.cursor = isPlayed && match.inputStyle === 'point' ? hands.cursor : undefined;
    this.#stage.show(frame.scene, isNear ? stepMilliseconds : 0, this.#speed);
    this.#transport.show({ ...frame, isRunning });
    const players = [...new Set(match.seats.map(({ player }) => player))].join(', ');
    const lines = [...frame.scene.lines, notice, match.isReplay ? `Replay: ${players}` : ''];
    // The lines are laid out for a terminal. Here they wrap between their items.
    const items = lines.flatMap((line) =>
      presentationOf(this.info).folds ? line.replace(/ +/g, ' ') : line.split(/ {3,}(?=[A-Z])/),
    );
    fill(this.#lines, ...items.map((item) => item && h('span', {}, withBars(item))));

    const isReady = isPlayed && !isRunning && frame.length === 0;
    const words = frame.isOver
      ? [
          endingOf(match, frame),
          `after ${counted(frame.turns, match.ticksPerSecond ? 'tick' : 'turn')}`,
        ]
      : isReady
        ? ['Ready', 'Move to begin']
        : [];
    if (this.#banner.dataset.words === words.join()) return;
    this.#banner.dataset.words = words.join();
    const again =
      frame.isOver && h('button.primary', { onclick: () => this.#again() }, 'Play again');
    fill(
      this.#banner,
      words[0] && h('b', {}, words[0]),
      words[1] && h('span', {}, words[1]),
      again,
    );
  }
}

export const show: Part = async ({ topic, values }, leaving) => {
  const engine = await startEngine(leaving);
  const games = sorted(await engine('games'));
  const info = games.find(({ name }) => name === topic) ?? games[0];
  const table = new Table(engine, info, readSetup(info, values), leaving);
  const replay = handedOver;
  handedOver = undefined;
  await (replay ? table.start({ replay }) : table.change({}));
  const titles: Choices<string> = games.map((game) => [game.name, presentationOf(game).title]);
  return [tabs('play', titles, info.name), table.element];
};
