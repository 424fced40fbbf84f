// Which layers, classes and values of a Tiled or LDtk file are walls, ladders or water.
import { card, field, select, type Choices } from '../ui/controls';
import { h } from '../ui/dom';
import { faded } from '../ui/palette';
import { swatch } from '../ui/pen';
import { rolesOf, type Choice, type EditorParts, type Level } from './level';
import { TINTS } from './viewport';

const LETTERS: Record<string, string> = {
  wall: '#',
  brick: 'B',
  ladder: 'H',
  platform: '=',
  water: '~',
};
const ROLES = [
  ...Object.keys(LETTERS),
  'player',
  'enemy',
  ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map((cost) => `cost ${cost}`),
];
// The likeliest to be walls come first.
const KINDS = ['value', 'layer', 'property', 'class'];
const MOST_ROWS = 300;

const rankOf = (selector: string) => KINDS.indexOf(selector.split(':')[0]) >>> 0;

export function rolesCard(
  level: Level & EditorParts,
  choose: (choice: Choice) => void,
): HTMLElement {
  const chosen = rolesOf(level);
  const choices: Choices<string> = [
    ['', '–'],
    ...ROLES.map((role): [string, string] => [role, role]),
  ];
  const set = (selector: string, role: string) => {
    const pairs = [
      ...chosen.filter((pair) => pair[1] !== selector),
      ...(role ? [[role, selector]] : []),
    ];
    choose({ selectors: pairs.map((pair) => pair.join(' ')).join('\n') });
  };
  const counts = new Map(level.terms.map(({ selector, count }) => [selector, count]));
  const offered = level.terms
    .toSorted(
      (a, b) => Number(!a.count) - Number(!b.count) || rankOf(a.selector) - rankOf(b.selector),
    )
    .slice(0, MOST_ROWS)
    .map(({ selector }) => selector);
  const typed = chosen.map((pair) => pair[1]).filter((selector) => !offered.includes(selector));
  const rows = [...new Set([...typed, ...offered])].map((selector) => {
    const role = chosen.find((pair) => pair[1] === selector)?.[0] ?? '';
    const tint = TINTS[LETTERS[role]];
    const count = counts.get(selector)?.toLocaleString('en');
    return h(
      'label.option',
      {},
      h(
        'span',
        {},
        h(role ? 'b' : 'span', {}, selector),
        count && h('span.hint', {}, ` ×\u00a0${count}`),
      ),
      tint && swatch((pen) => pen.box(faded(tint, 0.7), 0, 0, 1, 1)),
      select(selector, choices, role, (to) => set(selector, to)),
    );
  });
  const other = h('input', { placeholder: 'tile:3-7 or not:layer:Floor', ariaLabel: 'More walls' });
  other.onchange = () => other.value.trim() && set(other.value.trim(), 'wall');
  const levels: Choices<string> = level.levels.map((name) => [name, name]);
  return card(
    'What the tiles are',
    levels.length > 1 &&
      field(
        'Level',
        select('Level', levels, level.level, (name) => choose({ level: name })),
      ),
    h('div.selectors', {}, ...rows),
    field('More walls', other),
  );
}

const quoted = (word: string) =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** The level and its selectors, as the shell takes them. */
export function levelWords(level: Level): string {
  const flags = rolesOf(level).flatMap(([role, selector]) =>
    role.startsWith('cost') ? ['--cost', `${role.at(-1)}=${selector}`] : [`--${role}`, selector],
  );
  const name = level.terms && level.levels.length > 1 ? ['--level', level.level] : [];
  return [level.path.replace(/^-/, './-'), ...name, ...flags].map(quoted).join(' ');
}
