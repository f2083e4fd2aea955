import { byId, elementOf } from './dom';

const SLICE_MS = 14;
/** Shorter work shows no dialog. */
const QUIET_MS = 200;

/** A message, since a timer would wait 4 ms each time, and a second in a hidden tab. */
function yieldToBrowser(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

/**
 * Does long work a slice at a time, with its progress and a Cancel. Resolves to false if it is cancelled.
 * Its dialog needs no input layer of its own, since all such work happens while an address is being opened.
 */
export async function runTimeSliced(
  work: Generator<number>,
  title: string,
  signal: AbortSignal,
): Promise<boolean> {
  const dialog = elementOf(HTMLDialogElement, 'progress');
  const began = performance.now();
  let [sliceBegan, shown] = [began, false];
  try {
    for (const share of work) {
      if (performance.now() - sliceBegan < SLICE_MS) continue;
      if (signal.aborted || (shown && !dialog.open)) return false;
      if (!shown && performance.now() - began > QUIET_MS) {
        byId('progress-title').textContent = title;
        dialog.showModal();
        shown = true;
      }
      elementOf(HTMLProgressElement, 'progress-bar').value = share;
      await yieldToBrowser();
      sliceBegan = performance.now();
    }
    return true;
  } finally {
    if (shown) dialog.close();
  }
}
