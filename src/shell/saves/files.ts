import { checkSize, type RunRecord } from '../../sim/replay/record';
import { readShared } from '../../sim/replay/sharing';

export function saveFile(
  name: string,
  json: unknown,
  format: (json: unknown) => string = JSON.stringify,
): void {
  const url = URL.createObjectURL(new Blob([format(json), '\n'], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export function saveRunFile(record: RunRecord): void {
  saveFile(`${record.game}-${new Date().toISOString().slice(0, 16).replace(':', '')}.json`, record);
}

export async function readFile(file: File): Promise<unknown> {
  checkSize(file.size, file.name);
  return readShared(await file.text(), file.name);
}
