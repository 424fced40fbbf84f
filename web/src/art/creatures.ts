// The player's side is round and smooth, and the other side horned, so colour is never the only clue.
import type { Pen } from '../ui/pen';
import type { Pose, Sprite } from './sprite';

const DARK = '#10162a';

function eyes(pen: Pen, { heading }: Pose, y: number): void {
  for (const x of [0.37, 0.63]) {
    pen.disc('#ffffff', x + 0.04 * heading.x, y, 0.105, 0.12);
    pen.disc(DARK, x + 0.085 * heading.x, y + 0.045 * heading.y, 0.055, 0.065);
  }
}

function standing(body: Sprite): Sprite {
  return (pen, pose) => {
    const stride = pose.isMoving ? Math.sin(22 * pose.seconds) : 0;
    pen.disc('#00000050', 0.5, 0.92, 0.32, 0.07);
    pen.box(DARK, 0.26, 0.8 - 0.04 * stride, 0.19, 0.15, 0.07);
    pen.box(DARK, 0.55, 0.8 + 0.04 * stride, 0.19, 0.15, 0.07);
    pen.at({ x: 0, y: -0.035 * Math.abs(stride) }, () => body(pen, pose));
  };
}

export const hero = standing((pen, pose) => {
  pen.line('#dfe8f5', 0.04, 0.5, 0.2, 0.5, 0.09);
  pen.disc('#f5b331', 0.5, 0.08, 0.06);
  pen.box(pose.colour, 0.16, 0.18, 0.68, 0.68, [0.32, 0.32, 0.22, 0.22]);
  pen.box('#00000022', 0.16, 0.68, 0.68, 0.18, [0, 0, 0.2, 0.2]);
  eyes(pen, pose, 0.47);
});

export const monster = standing((pen, pose) => {
  pen.shape('#fff3dc', 0.2, 0.36, 0.13, 0.06, 0.4, 0.24);
  pen.shape('#fff3dc', 0.8, 0.36, 0.87, 0.06, 0.6, 0.24);
  pen.box(pose.colour, 0.14, 0.2, 0.72, 0.66, 0.17);
  pen.box('#00000022', 0.14, 0.7, 0.72, 0.16, [0, 0, 0.16, 0.16]);
  eyes(pen, pose, 0.48);
  pen.line(DARK, 0.06, 0.24, 0.33, 0.46, 0.41);
  pen.line(DARK, 0.06, 0.76, 0.33, 0.54, 0.41);
  pen.shape('#ffffff', 0.36, 0.68, 0.42, 0.78, 0.5, 0.68, 0.58, 0.78, 0.64, 0.68);
});

export const fallen: Sprite = (pen) => {
  pen.box('#7b879e', 0.1, 0.58, 0.8, 0.4, [0.3, 0.3, 0.08, 0.08]);
  for (const x of [0.3, 0.58]) {
    pen.line(DARK, 0.05, x, 0.72, x + 0.12, 0.84);
    pen.line(DARK, 0.05, x + 0.12, 0.72, x, 0.84);
  }
};

export function coloured(sprite: Sprite, colour: string): Sprite {
  return (pen, pose) => sprite(pen, { ...pose, colour });
}
