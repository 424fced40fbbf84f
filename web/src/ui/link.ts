// The address holds the scene, as #part/topic?key=value, so that a link restores it.

export interface Link {
  part: string;
  topic: string;
  values: URLSearchParams;
}

/** Builds a part of the page. The signal fires when the visitor leaves it. */
export type Part = (link: Link, leaving: AbortSignal) => Node[] | Promise<Node[]>;

export function readLink(): Link {
  const [path, query] = location.hash.slice(1).split('?');
  const [part, topic = ''] = path.split('/');
  return { part, topic, values: new URLSearchParams(query) };
}

let pending: number | undefined;
let write = () => {};

/** Browsers limit how often the address may change, so it follows a moment later. */
export function writeLink(path: string, values: Record<string, string | number>): void {
  const query = new URLSearchParams(
    Object.entries(values).map(([key, value]) => [key, `${value}`]),
  );
  const before = location.hash;
  clearTimeout(pending);
  write = () => {
    if (location.hash !== before) return;
    history.replaceState(null, '', `#${path}?${query.toString().replaceAll('%2C', ',')}`);
  };
  pending = setTimeout(write, 150);
}

/** The address, with the last change in it. */
export function currentLink(): string {
  write();
  return location.href;
}

/** A whole number from a link, which anyone may have edited. */
export function numberIn(
  text: string | null | undefined,
  least: number,
  most: number,
  usual: number,
): number {
  const value = text ? Number(text) : NaN;
  return Number.isInteger(value) ? Math.min(Math.max(value, least), most) : usual;
}
