import type { Calls } from './worker';

export type Engine = <Name extends keyof Calls>(
  name: Name,
  ...values: Parameters<Calls[Name]>
) => Promise<ReturnType<Calls[Name]>>;

/** Starts the worker, which answers calls in their order. */
export async function startEngine(leaving: AbortSignal): Promise<Engine> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  leaving.addEventListener('abort', () => worker.terminate());
  const waiting: { resolve(answer: never): void; reject(error: Error): void }[] = [];
  const nextAnswer = () =>
    new Promise<never>((resolve, reject) => waiting.push({ resolve, reject }));
  worker.onmessage = ({ data }) => {
    const { resolve, reject } = waiting.shift()!;
    if ('problem' in data) reject(new Error(data.problem));
    else resolve(data.answer as never);
  };
  worker.onerror = () => waiting.shift()?.reject(new Error('The games could not be loaded.'));
  await nextAnswer();
  return (name, ...values) => {
    worker.postMessage([name, ...values]);
    return nextAnswer();
  };
}
