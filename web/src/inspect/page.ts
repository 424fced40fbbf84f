// Inspect: the level that `tilewit view` serves, or a file that is dropped on the page.
import { fileButton, readFile } from '../ui/controls';
import { messageOf, say } from '../ui/dom';
import { takeDrops } from '../ui/drop';
import { writeLink, type Part } from '../ui/link';
import { Inspector } from './inspector';
import { fetchLevel, fetchStamp, FLAT, SAMPLE, type Choice, type Level } from './level';

const POLL_MILLISECONDS = 400;
// A file that the level needs may yet appear, and the server cannot watch what it has not read.
const POLLS_BETWEEN_RETRIES = 5;

// Kept while the visitor is in another part of the page.
let choice: Choice = {};
let opened: Level | undefined;

export const show: Part = async ({ values }, leaving) => {
  const linked: Choice = Object.fromEntries(
    [...values].filter(([key]) => key === 'level' || key === 'selectors'),
  );
  let stamp = await fetchStamp();
  let isWatching = stamp !== undefined;
  let hasFailed = false;
  let reloading = Promise.resolve();

  const reload = (changes: Choice = {}) =>
    (reloading = reloading.then(async () => {
      try {
        await inspector.show(
          await fetchLevel({ ...choice, ...changes }),
          'It reloads when the editor saves.',
        );
        [choice, hasFailed] = [{ ...choice, ...changes }, false];
        if (!leaving.aborted && Object.keys(choice).length) writeLink('inspect', { ...choice });
      } catch (error) {
        const isChoice = Object.keys(changes).length > 0;
        hasFailed ||= !isChoice;
        say(inspector.problem, `${messageOf(error)}. The last good level is still shown.`);
        if (isChoice) inspector.showPanel();
      }
    }));

  const open = async (file: File) => {
    try {
      const text = await readFile(file);
      if (/^\s*[<{]/.test(text))
        throw new Error("a Tiled or LDtk file is opened by 'tilewit view FILE'");
      await reloading;
      const level = { path: file.name, text, topology: FLAT };
      await inspector.show(level, '');
      [opened, isWatching] = [level, false];
    } catch (error) {
      say(inspector.problem, `${file.name}: ${messageOf(error)}.`);
    }
  };

  const watch = async () => {
    for (let polls = 1; isWatching && !leaving.aborted; polls++) {
      const latest = await fetchStamp();
      if (isWatching && (latest !== stamp || (hasFailed && polls % POLLS_BETWEEN_RETRIES === 0)))
        await reload();
      stamp = latest;
      await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
    }
  };

  const inspector = new Inspector(fileButton('Open a level', open), reload, leaving);
  await inspector.show(
    opened ?? SAMPLE,
    'Drop a text level or a Moving AI map on the page to see your own.',
  );
  if (isWatching) await reload();
  if (isWatching && Object.keys(linked).length) await reload(linked);
  const dropped = leaving.aborted ? undefined : takeDrops('inspect', open, leaving);
  if (dropped) await open(dropped);
  watch().catch(() =>
    say(inspector.problem, "'tilewit view' has stopped, so the level no longer reloads."),
  );
  return [inspector.element];
};
