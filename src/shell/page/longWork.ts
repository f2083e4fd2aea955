import { i18n } from '@lingui/core';
import type { Remote } from 'comlink';
import type { BotService, OnProgress } from '../../sim/bots/service';
import type { WorkerJob } from '../app/services';
import { byId, elementOf } from './dom';

const SLICE_MS = 14;
/** Shorter work shows no dialog. */
const QUIET_MS = 200;

/**
 * Shows the work's progress, with a Cancel. Resolves to undefined as soon as it is cancelled.
 * The dialog needs no input layer of its own, since all such work happens while an address is being opened.
 */
async function withProgress<Result>(
  title: string,
  signal: AbortSignal,
  work: (onProgress: OnProgress, stopped: AbortSignal) => Promise<Result>,
): Promise<Result | undefined> {
  if (signal.aborted) return undefined;
  const dialog = elementOf(HTMLDialogElement, 'progress');
  const bar = elementOf(HTMLProgressElement, 'progress-bar');
  const stopper = new AbortController();
  const untilStopped = { signal: stopper.signal };
  let shown = false;

  const timer = setTimeout(() => {
    byId('progress-title').textContent = title;
    dialog.showModal();
    shown = true;
  }, QUIET_MS);
  const cancelled = new Promise<undefined>((resolve) => {
    signal.addEventListener('abort', () => resolve(undefined), untilStopped);
    // The event from closing an earlier job's dialog may come late.
    dialog.addEventListener('close', () => shown && !dialog.open && resolve(undefined), untilStopped);
  });
  bar.value = 0;
  try {
    return await Promise.race([cancelled, work((share) => void (bar.value = share), stopper.signal)]);
  } finally {
    stopper.abort();
    clearTimeout(timer);
    if (shown) dialog.close();
  }
}

/** A message, since a timer would wait 4 ms each time, and a second in a hidden tab. */
function yieldToBrowser(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

/** Does work on this thread, a slice at a time. Resolves to false if it is cancelled. */
export async function runTimeSliced(
  work: Generator<number>,
  title: string,
  signal: AbortSignal,
): Promise<boolean> {
  const done = await withProgress(title, signal, async (onProgress, stopped) => {
    let sliceBegan = performance.now();
    for (const share of work) {
      if (performance.now() - sliceBegan < SLICE_MS) continue;
      onProgress(share);
      await yieldToBrowser();
      if (stopped.aborted) return false;
      sliceBegan = performance.now();
    }
    return true;
  });
  return done ?? false;
}

/** A worker that lives until `stopped`. `failed` rejects if its script does not load; a job's own errors come back from the job. */
export async function startWorker(
  stopped: AbortSignal,
): Promise<{ service: Remote<BotService>; failed: Promise<never> }> {
  const { wrap } = await import(/* webpackChunkName: "comlink" */ 'comlink');
  stopped.throwIfAborted();
  const worker = new Worker(/* webpackChunkName: "worker" */ new URL('../../worker.ts', import.meta.url));
  stopped.addEventListener('abort', () => worker.terminate());
  const failed = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(Object.assign(new Error('No worker'), { name: 'ChunkLoadError' }));
  });
  const service = wrap<BotService>(worker);
  void service.useMessages(i18n.locale, i18n.messages);
  return { service, failed };
}

/** Each job gets a worker of its own, so Cancel can stop it wherever it is, and its memory goes with it. */
export function runInWorker<Result>(
  job: WorkerJob<Result>,
  title: string,
  signal: AbortSignal,
): Promise<Result | undefined> {
  return withProgress(title, signal, async (onProgress, stopped) => {
    const { proxy } = await import(/* webpackChunkName: "comlink" */ 'comlink');
    const { service, failed } = await startWorker(stopped);
    return Promise.race([failed, job(service, proxy(onProgress))]);
  });
}
