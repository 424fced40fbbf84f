// The game's status lines, which are laid out for a terminal, as items that wrap.
import { fill, h } from '../ui/dom';
import type { Presentation } from './catalog';

// A gauge such as [###..], or a number.
const FIGURE = /(\[[#.]+\]|\b[A-Z]?\d+(?:[.:]\d+)?\b)/;

function figure(text: string): HTMLElement {
  if (!text.startsWith('[')) return h('b', {}, text);
  return h('progress', { max: text.length - 2, value: text.split('#').length - 1 });
}

export class Status {
  readonly element = h('div.lines');
  #shown = '';

  constructor(
    private readonly rewordings: Presentation['rewordings'],
    leaving: AbortSignal,
  ) {
    addEventListener('resize', () => (this.element.style.minHeight = ''), { signal: leaving });
  }

  show(lines: string[]): void {
    if (lines.join('\n') === this.#shown) return;
    this.#shown = lines.join('\n');
    // The lines may grow but never shrink, so that the board stays still as messages come and go.
    const { offsetHeight, style } = this.element;
    if (offsetHeight) style.minHeight = `${offsetHeight}px`;
    const items = lines
      .map((line) => this.rewordings.reduce((text, [from, to]) => text.replace(from, to), line))
      .flatMap((line) => line.split(/ {3,}(?=[A-Z])/))
      .filter(Boolean)
      .map((item) => item.split(FIGURE).map((part, i) => (i % 2 ? figure(part) : part)));
    fill(this.element, ...items.map((parts) => h('span', {}, ...parts)));
  }
}
