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
