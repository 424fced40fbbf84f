import type { Grid } from 'tilewit';
import type { Pen } from '../ui/pen';

/** Red, green, blue and opacity, from 0 to 255. */
export type Colour = number[];

export const channels = (colour: string, opacity = 255) => [
  ...[1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)),
  opacity,
];

/** A colour for each cell, kept as a pixel a cell so that a large map draws at once. */
export function wash(
  { width, height }: Grid,
  colourAt: (index: number) => Colour | false,
): (pen: Pen) => void {
  const pixels = new ImageData(width, height);
  for (let index = 0; index < width * height; index++) {
    const colour = colourAt(index);
    if (colour) pixels.data.set(colour, 4 * index);
  }
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')!.putImageData(pixels, 0, 0);
  return ({ context }) => {
    context.imageSmoothingEnabled = false;
    context.drawImage(canvas, 0, 0);
  };
}
