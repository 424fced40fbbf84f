// What to play: the sides, the seed, the level and the game's options, and the form for them.
import type { GameInfo, GameOptions, Side } from 'tilewit/games';
import { button, card, checkbox, field, row, segments, select, type Choices } from '../ui/controls';
import { capitalised, h } from '../ui/dom';
import { numberIn, writeLink } from '../ui/link';
import { presentationOf } from './catalog';

export interface Setup extends Record<Side, string> {
  seed: string;
  options: Record<string, number>;
  level?: { name: string; text: string };
  model?: { name: string; text: string };
}

const SIDES: Side[] = ['agent', 'against'];
const otherSide = (side: Side): Side => (side === 'agent' ? 'against' : 'agent');
export const personSide = (setup: Setup) => SIDES.find((side) => setup[side] === 'person');
export const freshSeed = () => `${1 + Math.floor(Math.random() * 9999)}`;
const isSeed = (text: string) => /^\d{1,20}$/.test(text) && BigInt(text) < 2n ** 64n;

export function readSetup(info: GameInfo, values: URLSearchParams): Setup {
  const { difficulties, options: usual } = presentationOf(info);
  const options = { ...usual };
  for (const { name, least, most, usual } of info.options) {
    if (values.has(name)) options[name] = numberIn(values.get(name), least, most, usual);
  }
  const seed = values.get('seed') ?? '';
  return {
    agent:
      values.get('agent') ??
      (values.get('against') === 'person' ? info.usualAgents.agent : 'person'),
    against: values.get('against') ?? difficulties.agent?.[1] ?? info.usualAgents.against,
    seed: isSeed(seed) ? seed : freshSeed(),
    options,
  };
}

export function linkTo({ name }: GameInfo, { agent, against, seed, options }: Setup): void {
  writeLink(`play/${name}`, { agent, against, seed, ...options });
}

export function optionsOf({ name }: GameInfo, { seed, level, model, ...rest }: Setup): GameOptions {
  return {
    ...rest,
    game: name,
    seed: BigInt(seed),
    level: level?.text,
    model: model?.text,
    advised: true,
  };
}

type Change = (changes: Partial<Setup>) => void;

function sideField(info: GameInfo, setup: Setup, side: Side, change: Change): HTMLElement {
  const { sides, difficulties } = presentationOf(info);
  const agents = info.agents.filter((agent) => agent.sides.includes(side));
  const choices: Choices<string> = agents.map(({ name }) => [name, name]);
  if (difficulties[side]) choices.unshift(['person', 'You']);
  if (!choices.some(([name]) => name === setup[side]))
    choices.push([setup[side], setup[side].replaceAll(',', ' and ')]);
  const other = otherSide(side);
  const choose = (name: string) =>
    change({
      [side]: name,
      [other]: name === 'person' && setup[other] === name ? info.usualAgents[other] : setup[other],
    });
  const summary = agents.find(({ name }) => name === setup[side])?.summary;
  const menu = field(sides[side], select(sides[side], choices, setup[side], choose));
  return h(
    'div',
    {},
    menu,
    summary && h('p.hint', {}, `${capitalised(summary.replace('--model', 'a model'))}.`),
  );
}

function difficultyField(info: GameInfo, setup: Setup, change: Change): HTMLElement | false {
  const own = personSide(setup);
  const opponents = own && presentationOf(info).difficulties[own];
  if (!opponents?.length) return false;
  const choices: Choices<string> = opponents.map((names, i) => [
    names,
    ['Easy', 'Normal', 'Hard'][i],
  ]);
  const other = otherSide(own!);
  return segments('Difficulty', choices, setup[other], (names) => change({ [other]: names }));
}

function optionField(
  option: GameInfo['options'][number],
  setup: Setup,
  change: Change,
  menu?: string[],
): HTMLElement {
  const { name, summary, least, most, usual, isSwitch } = option;
  const value = setup.options[name] ?? usual;
  const set = (to: number) => change({ options: { ...setup.options, [name]: to } });
  if (menu) {
    const choices: Choices<string> = menu.map((label, i) => [`${least + i}`, label]);
    return field(
      capitalised(name),
      select(capitalised(name), choices, `${value}`, (to) => set(Number(to))),
    );
  }
  const input = isSwitch
    ? checkbox(value === 1, (isOn) => set(Number(isOn)))
    : h('input', { type: 'number', min: `${least}`, max: `${most}`, value: `${value}` });
  if (!isSwitch) input.onchange = () => set(numberIn(input.value, least, most, usual));
  return h('label.option', {}, h('span', {}, capitalised(summary)), input);
}

/** `opener` makes the button that reads a level or a model from a file. */
export function setupCard(
  info: GameInfo,
  setup: Setup,
  change: Change,
  opener: (kind: 'level' | 'model') => Node,
): HTMLElement {
  const { menus = {}, takesLevel } = presentationOf(info);
  const seed = h('input', { value: setup.seed, inputMode: 'numeric', ariaLabel: 'Seed' });
  seed.onchange = () => change(isSeed(seed.value.trim()) ? { seed: seed.value.trim() } : {});
  const file = (kind: 'level' | 'model') =>
    setup[kind]
      ? button(`Close ${setup[kind].name}`, () => change({ [kind]: undefined }))
      : opener(kind);
  const fields = (hasMenu: boolean) =>
    info.options
      .filter(({ name }) => name in menus === hasMenu)
      .map((option) => optionField(option, setup, change, menus[option.name]));
  return card(
    'Game',
    ...SIDES.map((side) => sideField(info, setup, side, change)),
    difficultyField(info, setup, change),
    ...fields(true),
    field('Seed', seed),
    h(
      'details',
      {},
      h('summary', {}, 'Level and rules'),
      row(takesLevel && file('level'), info.takesModel && file('model')),
      ...fields(false),
    ),
  );
}
