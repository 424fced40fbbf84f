// A file may be dropped anywhere on the page: a replay opens in Play, and all else in Inspect.

type Taker = 'play' | 'inspect';

let taker: { part: Taker; open(file: File): unknown } | undefined;
let waiting: File | undefined;

/** Until `leaving`, dropped files go to `open`. Gives the one that led here, if any. */
export function takeDrops(part: Taker, open: (file: File) => unknown, leaving: AbortSignal) {
  const file = waiting;
  [taker, waiting] = [{ part, open }, undefined];
  leaving.addEventListener('abort', () => (taker = undefined));
  return file;
}

async function deliver(file: File): Promise<void> {
  // Whoever opens the file tells why it cannot be read.
  const opening = await file
    .slice(0, 64)
    .text()
    .catch(() => '');
  const part = /^\s*tilewit\s+replay/i.test(opening) ? 'play' : 'inspect';
  if (taker?.part === part) return void taker.open(file);
  waiting = file;
  location.hash = part;
}

export function listenToDrops(): void {
  for (const kind of ['dragover', 'dragleave', 'drop'] as const) {
    addEventListener(kind, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      document.body.classList.toggle('dropping', kind === 'dragover');
      if (kind === 'drop' && event.dataTransfer.files.length)
        void deliver(event.dataTransfer.files[0]);
    });
  }
}
