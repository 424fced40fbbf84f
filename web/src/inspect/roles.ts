// Which layers, classes and values of a Tiled or LDtk file are walls, ladders or water.
import { card, field, select, type Choices } from '../ui/controls';
import { h } from '../ui/dom';
import { rolesOf, type Choice, type EditorParts, type Level } from './level';

const ROLES = [
  'wall',
  'brick',
  'ladder',
  'platform',
  'water',
  'player',
  'enemy',
  ...[2, 3, 4, 5, 6, 7, 8, 9].map((cost) => `cost ${cost}`),
];
const MOST_ROWS = 300;

export function rolesCard(
  level: Level & EditorParts,
  choose: (choice: Choice) => void,
): HTMLElement {
  const chosen = rolesOf(level);
  const choices: Choices<string> = [
    ['', '–'],
    ...ROLES.map((role): [string, string] => [role, role]),
  ];
  const layersFirst = level.terms.toSorted(
    (a, b) => Number(/^(layer|value):/.test(b)) - Number(/^(layer|value):/.test(a)),
  );
  const selectors = new Set([
    ...layersFirst.slice(0, MOST_ROWS),
    ...chosen.map(([, selector]) => selector),
  ]);
  const rows = [...selectors].map((selector) => {
    const set = (role: string) => {
      const pairs = [
        ...chosen.filter((pair) => pair[1] !== selector),
        ...(role ? [[role, selector]] : []),
      ];
      choose({ selectors: pairs.map((pair) => pair.join(' ')).join('\n') });
    };
    const role = chosen.find((pair) => pair[1] === selector)?.[0] ?? '';
    return h('label.option', {}, h('span', {}, selector), select(selector, choices, role, set));
  });
  const levels: Choices<string> = level.levels.map((name) => [name, name]);
  return card(
    'What the tiles are',
    levels.length > 1 &&
      field(
        'Level',
        select('Level', levels, level.level, (name) => choose({ level: name })),
      ),
    !chosen.length && h('p.hint', {}, 'Nothing is guessed: pick the walls first.'),
    h('div.selectors', {}, ...rows),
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
