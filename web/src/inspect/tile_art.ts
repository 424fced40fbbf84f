// Paints a level's tile art once, on a canvas of its own.
import { SAFE } from '../ui/palette';
import type { EditorParts } from './level';
import { channels, pixelsOf } from './wash';

const MOST_PIXELS_A_SIDE = 4096;
const FLIPS = { diagonal: 1, x: 2, y: 4 };

async function loadImage(name: string): Promise<[string, HTMLImageElement][]> {
  const image = Object.assign(new Image(), {
    src: `image?${new URLSearchParams({ name, time: `${Date.now()}` })}`,
  });
  return image.decode().then(
    () => [[name, image]],
    () => [],
  );
}

export interface TileArt {
  picture: HTMLCanvasElement;
  /** There was no image, and the picture is only a colour for each tile. */
  isOutline: boolean;
  missing: string[];
}

function paintOutline({ outline }: EditorParts, width: number, height: number) {
  const hues = ['#8391b2', ...Object.values(SAFE)];
  return pixelsOf({ width, height }, (index) => {
    const code = outline.charCodeAt(index) - '0'.charCodeAt(0);
    return code >= 0 && channels(hues[code >> 2], 130 + 30 * (code & 3));
  });
}

export async function paintArt(
  parts: EditorParts,
  columns: number,
  rows: number,
): Promise<TileArt> {
  const names = Object.keys(parts.images);
  const images = new Map((await Promise.all(names.map(loadImage))).flat());
  const missing = names.filter((name) => !images.has(name));
  if (!images.size)
    return { picture: paintOutline(parts, columns, rows), isOutline: true, missing };
  const [width, height] = [columns * parts.cell[0], rows * parts.cell[1]];
  const scale = Math.min(1, MOST_PIXELS_A_SIDE / Math.max(width, height));
  const picture = Object.assign(document.createElement('canvas'), {
    width: width * scale,
    height: height * scale,
  });
  const context = picture.getContext('2d')!;
  context.imageSmoothingEnabled = false;
  context.fillStyle = '#8391b280';
  for (const { opacity, corner, image, tiles } of parts.layers) {
    context.setTransform(scale, 0, 0, scale, 0, 0);
    context.globalAlpha = opacity;
    if (images.has(image)) context.drawImage(images.get(image)!, ...corner);
    for (let i = 0; i < tiles.length; i += 5) {
      const [id, left, bottom, flips, transparency] = tiles.slice(i, i + 5);
      const source = images.get(parts.sprites[id].image);
      if (!source) {
        context.setTransform(scale, 0, 0, scale, 0, 0);
        context.fillRect(left, bottom - parts.cell[1], ...parts.cell);
        continue;
      }
      const { box } = parts.sprites[id];
      const [x, y, w, h] = box[2] ? box : [0, 0, source.width, source.height];
      const [across, down] = flips & FLIPS.diagonal ? [h, w] : [w, h];
      context.setTransform(
        scale,
        0,
        0,
        scale,
        scale * (left + across / 2),
        scale * (bottom - down / 2),
      );
      context.scale(flips & FLIPS.x ? -1 : 1, flips & FLIPS.y ? -1 : 1);
      if (flips & FLIPS.diagonal) context.transform(0, 1, 1, 0, 0, 0);
      context.globalAlpha = opacity * (1 - transparency / 255);
      context.drawImage(source, x, y, w, h, -w / 2, -h / 2, w, h);
    }
  }
  return { picture, isOutline: false, missing };
}
