// The platformer.
import { coloured, fallen, hero, monster } from './creatures';
import { layered, speck, type Art, type Sprite } from './sprite';

const sky: Sprite = (pen, pose) => {
  const depth = Math.min(pose.y, 24);
  pen.box(`rgb(${17 + 0.8 * depth} ${24 + depth} ${48 + 1.5 * depth})`, 0, 0, 1, 1);
  if (speck(pose) < 0.13)
    pen.disc('#ffffff55', 0.1 + 0.8 * speck(pose, 1), 0.1 + 0.8 * speck(pose, 2), 0.03);
};

const rock: Sprite = (pen, pose) => {
  pen.box('#454f68', 0, 0, 1, 1);
  pen.box('#515d79', 0.08 + 0.4 * speck(pose), 0.3 + 0.4 * speck(pose, 1), 0.4, 0.2, 0.06);
  const above = pose.beside(0, -1);
  if (above && above !== 'wall') pen.box(above === 'water' ? '#657291' : '#4fae8b', 0, 0, 1, 0.16);
};

export const plank: Sprite = (pen) => {
  pen.box('#7a5429', 0, 0, 1, 0.3);
  pen.box('#d7a659', 0.02, 0, 0.96, 0.2, 0.03);
};

export const ladder: Sprite = (pen) => {
  for (const y of [0.1, 0.43, 0.76]) pen.box('#d7a659', 0.2, y, 0.6, 0.09);
  for (const x of [0.16, 0.75]) pen.box('#a87a3a', x, 0, 0.09, 1);
};

const pool: Sprite = (pen, { beside, seconds, x }) => {
  if (beside(0, -1) !== 'sky') return pen.box('#1a63b0b0', 0, 0, 1, 1);
  const [left, right] = [x, x + 1].map((edge) => 0.12 + 0.05 * Math.sin(1.7 * edge + 3 * seconds));
  pen.shape('#1a63b0b0', 0, left, 1, right, 1, 1, 0, 1);
  pen.line('#9fd4ff', 0.05, 0, left, 1, right);
};

function armed(creature: Sprite, x: number): Sprite {
  return (pen, pose) => {
    creature(pen, { ...pose, heading: { x, y: 0 } });
    pen.line('#10162a', 0.17, 0.5 + 0.2 * x, 0.67, 0.5 + 0.48 * x, 0.67);
    pen.line('#c9d3e8', 0.09, 0.5 + 0.2 * x, 0.67, 0.5 + 0.48 * x, 0.67);
  };
}

const bandaged = layered(monster, (pen) => pen.line('#ffffff', 0.1, 0.2, 0.3, 0.55, 0.22));

export const sideArt: Art = {
  sky,
  wall: rock,
  platform: layered(sky, plank),
  ladder: layered(sky, ladder),
  water: layered(sky, pool),
  'player facing left': armed(hero, -1),
  'player facing right': armed(hero, 1),
  'player hit': coloured(hero, '#ffffff'),
  'player down': fallen,
  'enemy facing left': armed(monster, -1),
  'enemy facing right': armed(monster, 1),
  'hurt enemy facing left': armed(bandaged, -1),
  'hurt enemy facing right': armed(bandaged, 1),
  'enemy hit': coloured(monster, '#ffffff'),
  'enemy down': fallen,
  "player's shot": (pen) => pen.line('#9ff0ff', 0.12, 0.3, 0.6, 0.7, 0.6),
  "enemy's shot": (pen) => {
    pen.disc('#e8541a', 0.5, 0.6, 0.15);
    pen.disc('#ffd65a', 0.5, 0.6, 0.08);
  },
};
