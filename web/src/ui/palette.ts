// Okabe and Ito's colours, which stay apart with every common kind of colour blindness. No mark
// relies on its colour alone: each also has a number, a shape or a dash of its own.
export const SAFE = {
  orange: '#e69f00',
  sky: '#56b4e9',
  green: '#009e73',
  yellow: '#f0e442',
  blue: '#0072b2',
  vermilion: '#d55e00',
  purple: '#cc79a7',
};

const LIGHT = {
  ground: '#ffffff',
  line: '#e3e7ee',
  wall: '#39435a',
  ink: '#172033',
  faint: '#6a758c',
};
const DARK = {
  ground: '#161d2c',
  line: '#242d40',
  wall: '#535f7c',
  ink: '#eef2f9',
  faint: '#9aa6be',
};

/** The colours of a plain map, in the page's theme. */
export const theme = () => (document.documentElement.dataset.theme === 'dark' ? DARK : LIGHT);

export const css = (colour: number) => `#${colour.toString(16).padStart(6, '0')}`;

/** `colour` as #rrggbb. */
export const faded = (colour: string, opacity: number) =>
  colour +
  Math.round(255 * Math.min(opacity, 1))
    .toString(16)
    .padStart(2, '0');

/** From blue at 0 to yellow at 1, always growing lighter, so that it reads in grey too. */
export function ramp(share: number): [number, number, number] {
  const [low, high] =
    share < 0.5
      ? [
          [38, 70, 160],
          [42, 166, 170],
        ]
      : [
          [42, 166, 170],
          [250, 228, 90],
        ];
  const along = share < 0.5 ? 2 * share : 2 * share - 1;
  return [0, 1, 2].map((i) => Math.round(low[i] + along * (high[i] - low[i]))) as [
    number,
    number,
    number,
  ];
}
