// Plain HTML, because these have to work when WebGL or the engine's chunk does not.

export function byId(id: string): HTMLElement {
  return elementOf(HTMLElement, id);
}

export function elementOf<Kind extends HTMLElement>(kind: new () => Kind, id: string): Kind {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new TypeError(`The page has no ${kind.name} #${id}.`);
  return element;
}

/** Setting an element to what it already says costs nothing, and is not spoken again. */
export function setText(id: string, text: string): void {
  const element = byId(id);
  if (element.textContent !== text) element.textContent = text;
}

export function onPress(id: string, action: () => unknown, signal?: AbortSignal): void {
  byId(id).addEventListener('click', () => void action(), { signal });
}

/** A copy of one of the page's templates, with text put into its `data-text` slots. */
export function fromTemplate(id: string, texts: Readonly<Record<string, string>>): HTMLElement {
  const copy = elementOf(HTMLTemplateElement, id).content.firstElementChild?.cloneNode(true) as HTMLElement;
  for (const slot of copy.querySelectorAll<HTMLElement>('[data-text]')) {
    slot.textContent = texts[slot.dataset.text ?? ''] ?? '';
  }
  return copy;
}

/** Shows one of the page's sections; the stylesheet hides the others. */
export function showSection(name: 'launcher' | 'loading' | 'game' | 'failure'): void {
  document.body.dataset.section = name;
}

const NOTICE_MS = 12_000;

/** For what the player should know but can play on through. */
export function showNotice(message: string): void {
  const notice = fromTemplate('notice', { message });
  notice.addEventListener('click', () => notice.remove());
  setTimeout(() => notice.remove(), NOTICE_MS);
  byId('notices').append(notice);
}

export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.name === 'ChunkLoadError'
    ? 'Part of the game could not be downloaded. Check your connection, then reload.'
    : error.message;
}

/** `saveRun` is offered as a button, for a bug report. */
export function showFailure(error: unknown, saveRun?: () => void): void {
  Object.assign(byId('failure-save'), { hidden: !saveRun, onclick: saveRun ?? null });
  byId('failure-cause').textContent = describeError(error);
  showSection('failure');
}
