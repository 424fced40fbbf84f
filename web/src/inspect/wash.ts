import type { Grid } from 'tilewit';
import type { Pen } from '../ui/pen';

/** Red, green, blue and opacity, from 0 to 255. */
export type Colour = number[];

export const channels = (colour: string, opacity = 255) => [
  ...[1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)),
  opacity,
];

type Size = Pick<Grid, 'width' | 'height'>;
type Colouring = (index: number) => Colour | false;

/** A pixel a cell, so that a large map draws at once. */
export function pixelsOf({ width, height }: Size, colourAt: Colouring): HTMLCanvasElement {
  const pixels = new ImageData(width, height);
  for (let index = 0; index < width * height; index++) {
    const colour = colourAt(index);
    if (colour) pixels.data.set(colour, 4 * index);
  }
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')!.putImageData(pixels, 0, 0);
  return canvas;
}

/** Lays a colour on each cell. */
export function wash(size: Size, colourAt: Colouring): (pen: Pen) => void {
  const canvas = pixelsOf(size, colourAt);
  return ({ context }) => {
    context.imageSmoothingEnabled = false;
    context.drawImage(canvas, 0, 0);
  };
}
