import { TW_RADIUS_ZERO, type Written } from './abi.js';
import { requiring } from './library.js';
import type { Eye } from './queries.js';

/** In C, a radius of 0 means the default. */
export function lowerEye(eye: Eye): Written['tw_eye'] {
  return requiring(eye, 'at').radius === 0 ? { ...eye, radius: TW_RADIUS_ZERO } : eye;
}
