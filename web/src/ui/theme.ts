import { iconButton } from './dom';

const KEY = 'tilewit-theme';
const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const systemTheme = () => (prefersDark.matches ? 'dark' : 'light');

function apply(theme: string): void {
  document.documentElement.dataset.theme = theme;
  dispatchEvent(new Event('theme'));
}

// A browser may refuse all storage, and the choice then lasts until the page is closed.
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** Follows the system, unless the visitor has chosen the other theme with this button. */
export function themeButton(): HTMLElement {
  const follow = () => apply(withStorage((storage) => storage.getItem(KEY)) ?? systemTheme());
  prefersDark.addEventListener('change', follow);
  follow();
  return iconButton('theme', 'Switch between light and dark', () => {
    const theme = document.documentElement.dataset.theme === 'dark' ? 'light' : 'dark';
    withStorage((storage) =>
      theme === systemTheme() ? storage.removeItem(KEY) : storage.setItem(KEY, theme),
    );
    apply(theme);
  });
}
