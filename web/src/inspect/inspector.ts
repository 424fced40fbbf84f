// A level, the question put to it, and the answer.
import { Grid, type Cell } from 'tilewit';
import { card, checkbox, copyButton, rebuild, row, segments, type Choices } from '../ui/controls';
import { nameOf, sameCell } from '../ui/cursor';
import { capitalised, fill, h, iconButton, messageOf, say } from '../ui/dom';
import { drawMarker } from '../ui/map';
import type { Pen } from '../ui/pen';
import { jump } from './jump';
import type { Choice, Level } from './level';
import { levelWords, rolesCard } from './roles';
import { paintArt } from './tile_art';
import {
  costs,
  regions,
  route,
  sight,
  usualQuery,
  type Answer,
  type Query,
  type Tool,
} from './tools';
import { Viewport } from './viewport';

const TOOLS: Tool[] = [route, costs, sight, regions, jump];

/** The level's P and E, or else its first open cell and the last that can be walked to from there. */
function usualMarkers(grid: Grid): Pick<Query, 'from' | 'to'> {
  const tiles = grid.toArray();
  const cellOf = (index: number) => ({ x: index % grid.width, y: Math.floor(index / grid.width) });
  const marked = (letter: string) => tiles.indexOf(letter.charCodeAt(0));
  const start =
    marked('P') >= 0
      ? marked('P')
      : tiles.findIndex((_, i) => 4 * i > tiles.length && grid.cost(cellOf(i)) > 0);
  const from = cellOf(Math.max(start, 0));
  const goal =
    marked('E') >= 0
      ? marked('E')
      : tiles.findLastIndex((_, i) => grid.region(cellOf(i)) === grid.region(from));
  return { from, to: cellOf(goal) };
}

export class Inspector {
  readonly element: HTMLElement;
  readonly problem = h('p.problem', { role: 'alert' });
  readonly #viewport: Viewport;
  readonly #title = h('h1');
  readonly #place = h('span.hint');
  readonly #note = h('p.hint');
  readonly #sentences = h('div', { role: 'status' });
  readonly #command = h('pre', { tabIndex: 0, ariaLabel: 'Command' });
  readonly #code = h('pre', { tabIndex: 0, ariaLabel: 'C code' });
  readonly #commandCard = card(
    'The same on the command line',
    this.#command,
    row(copyButton('Copy the command', () => this.#command.textContent!)),
  );
  readonly #rolesSwitch: HTMLElement;
  readonly #panel = h('aside');
  readonly #query = usualQuery();
  #tool = route;
  #held: 'from' | 'to' = 'to';
  #hasPlaced = false;
  #shown: { level: Level; grid: Grid } | undefined;
  #answer: Answer | undefined;

  constructor(
    opener: Node,
    private readonly choose: (choice: Choice) => void,
    leaving: AbortSignal,
  ) {
    const drag = (cell: Cell) => {
      this.#hasPlaced = true;
      this.#ask({ [this.#held]: cell });
    };
    const press = (cell: Cell) => {
      const { markers } = this.#tool;
      this.#held = markers.find((marker) => sameCell(this.#query[marker], cell)) ?? markers.at(-1)!;
      drag(cell);
    };
    const hover = (cell?: Cell) => say(this.#place, cell ? nameOf(cell) : '');
    const viewport = (this.#viewport = new Viewport(
      (pen) => this.#draw(pen),
      { press, drag, hover },
      leaving,
    ));
    const toggle = (label: string, key: 'isPanning' | 'showsRoles') => {
      const box = checkbox(viewport[key], (isOn) => {
        viewport[key] = isOn;
        viewport.board.redraw();
      });
      return h('label.legend', {}, box, label);
    };
    this.#rolesSwitch = toggle('Tint the picked tiles', 'showsRoles');
    const zooming = row(
      iconButton('minus', 'Zoom out', () => viewport.zoom(1 / 1.5)),
      iconButton('plus', 'Zoom in', () => viewport.zoom(1.5)),
      toggle('Drag to pan', 'isPanning'),
      this.#rolesSwitch,
      this.#place,
    );
    const main = h(
      'div.stack',
      {},
      row(this.#title, opener),
      this.problem,
      h('section.card', {}, viewport.board.canvas, zooming, this.#note),
    );
    const snippets = h(
      'div.stack',
      {},
      this.#commandCard,
      card(
        'The same in C',
        this.#code,
        row(copyButton('Copy the code', () => this.#code.textContent!)),
      ),
    );
    this.element = h('div.split.inspect', {}, main, this.#panel, snippets);
    leaving.addEventListener('abort', () => this.#shown?.grid.dispose());
  }

  /** Throws if the level cannot be read, and then still shows the one before. */
  async show(level: Level, note: string): Promise<void> {
    const grid = new Grid(level.text);
    const art = level.terms ? await paintArt(level, grid.width, grid.height) : { missing: [] };
    const { from, to } = this.#query;
    const isSame =
      this.#shown?.level.path === level.path && grid.contains(from) && grid.contains(to);
    if (!isSame || !this.#hasPlaced) Object.assign(this.#query, usualMarkers(grid));
    this.#hasPlaced &&= isSame;
    this.#shown?.grid.dispose();
    this.#shown = { level, grid };
    this.#viewport.show(grid, art.picture);
    this.#rolesSwitch.hidden = !art.picture;
    const missing = art.missing.length
      ? ` Images not found: ${art.missing.slice(0, 3).join(', ')}${art.missing.length > 3 ? ' and more' : ''}.`
      : '';
    say(this.#title, level.path.split('/').at(-1)!);
    say(this.#note, `${grid.width} × ${grid.height} cells. ${note}${missing}`);
    say(this.problem, level.terms ? capitalised(level.warning) : '');
    this.showPanel();
  }

  showPanel(): void {
    if (!this.#shown) return;
    const { level } = this.#shown;
    const titles: Choices<string> = TOOLS.map(({ title }) => [title, title]);
    const menu = segments('Question', titles, this.#tool.title, (chosen) => {
      this.#tool = TOOLS.find(({ title }) => title === chosen)!;
      this.showPanel();
    });
    const controls = this.#tool.controls(this.#query, (changes) => this.#ask(changes));
    const scrolled = this.#panel.querySelector('.selectors')?.scrollTop ?? 0;
    rebuild(
      this.#panel,
      card('Ask', menu, h('p.hint', {}, this.#tool.hint), ...controls, this.#sentences),
      ...(level.terms ? [rolesCard(level, this.choose)] : []),
    );
    this.#panel.querySelector('.selectors')?.scrollTo(0, scrolled);
    this.#ask({});
  }

  #ask(changes: Partial<Query>): void {
    const { level, grid } = this.#shown!;
    try {
      this.#answer = this.#tool.answer(grid, Object.assign(this.#query, changes));
    } catch (error) {
      this.#answer = { sentences: [`${capitalised(messageOf(error))}.`], draw() {}, code: '' };
    }
    const { sentences, command, code } = this.#answer;
    fill(this.#sentences, ...sentences.map((sentence, i) => h(i ? 'p.hint' : 'b', {}, sentence)));
    this.#commandCard.hidden = !command;
    say(this.#command, command ? `tilewit ${command[0]} ${levelWords(level)} ${command[1]}` : '');
    say(this.#code, code);
    this.#viewport.board.redraw();
  }

  #draw(pen: Pen): void {
    this.#answer?.draw(pen);
    for (const marker of this.#tool.markers) drawMarker(pen, marker, this.#query[marker]);
  }
}
