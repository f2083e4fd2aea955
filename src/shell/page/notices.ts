import { describeError } from '../app/describeError';
import { byId, fromTemplate } from './dom';

// Plain HTML, because these have to work when WebGL or the engine's chunk does not.

/** Shows one of the page's sections; the stylesheet hides the others. */
export function showSection(name: 'launcher' | 'workshop' | 'loading' | 'game' | 'failure'): void {
  document.body.dataset.section = name;
}

const NOTICE_MS = { base: 2500, perLetter: 60 };

/** For what the player should know but can play on through. It stays for as long as it takes to read. */
export function showNotice(message: string, until?: AbortSignal): void {
  const notices = byId('notices');
  const notice = fromTemplate('notice', { message });
  for (const old of notices.children) if (old.textContent === notice.textContent) old.remove();
  notice.addEventListener('click', () => notice.remove());
  until?.addEventListener('abort', () => notice.remove());
  setTimeout(() => notice.remove(), Math.max(5000, NOTICE_MS.base + NOTICE_MS.perLetter * message.length));
  notices.append(notice);
}

/** `saveRun` is offered as a button, for a bug report. */
export function showFailure(error: unknown, saveRun?: () => void): void {
  Object.assign(byId('failure-save'), { hidden: !saveRun, onclick: saveRun ?? null });
  byId('failure-cause').textContent = describeError(error);
  showSection('failure');
}
