import controls from './controls.css';

/** For styles that come with a chunk's code, so that no game waits for them. The shared controls' go before all of those. */
export function addStyles(...sheets: string[]): void {
  const add = (id: string, textContent: string): void =>
    document.head.append(Object.assign(document.createElement('style'), { id, textContent }));
  if (!document.getElementById('control-styles')) add('control-styles', controls);
  add('', sheets.join(''));
}
