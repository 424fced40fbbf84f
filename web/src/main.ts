// Shows the part of the page that the address names.
import { h, iconButton, messageOf } from './ui/dom';
import { readLink, type Part } from './ui/link';

const parts: Record<string, () => Promise<{ show: Part }>> = {
  play: () => import('./play/page'),
  learn: () => import('./learn/page'),
  inspect: () => import('./inspect/page'),
};

const main = document.querySelector('main')!;
let visit = new AbortController();

async function route(): Promise<void> {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const link = readLink();
  const name = Object.hasOwn(parts, link.part) ? link.part : 'play';
  for (const anchor of document.querySelectorAll<HTMLAnchorElement>('header a')) {
    anchor.ariaCurrent = anchor.hash === `#${name}` ? 'page' : null;
  }
  const wasOnTab = document.activeElement?.closest('.tabs');
  try {
    const { show } = await parts[name]();
    const content = signal.aborted ? [] : await show(link, signal);
    if (signal.aborted) return;
    main.replaceChildren(...content);
    if (wasOnTab) main.querySelector<HTMLElement>('.tabs [aria-current]')?.focus();
  } catch (error) {
    if (!signal.aborted) main.replaceChildren(h('p.problem', { role: 'alert' }, messageOf(error)));
  }
}

function setTheme(theme: string): void {
  document.documentElement.dataset.theme = theme;
  dispatchEvent(new Event('theme'));
}

const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const followSystem = () => setTheme(prefersDark.matches ? 'dark' : 'light');
const switchTheme = () =>
  setTheme(document.documentElement.dataset.theme === 'dark' ? 'light' : 'dark');
prefersDark.addEventListener('change', followSystem);
followSystem();
document
  .querySelector('header')!
  .append(iconButton('theme', 'Switch between light and dark', switchTheme));
addEventListener('hashchange', route);
void route();
