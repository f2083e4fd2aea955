import type { RunRecord } from '../../sim/replay/record';
import { encodeRun, LONGEST_LINK } from '../../sim/replay/sharing';
import { byId, elementOf, setText } from '../app/notices';
import { formatAddress } from '../app/routes';
import { saveFile } from '../saves/files';

/** The build sets this from `PATHGUARD_BASE_URL`. It is empty if there is none. */
declare const PUBLIC_BASE_URL: string;

export function saveRunFile(record: RunRecord): void {
  saveFile(`${record.game}-${new Date().toISOString().slice(0, 16).replace(':', '')}.json`, record);
}

export async function showShare(record: RunRecord): Promise<void> {
  const base = PUBLIC_BASE_URL || location.href.replace(/[?#].*/s, '');
  const link = base + formatAddress({ game: 'replay', place: await encodeRun(record) });
  const box = elementOf(HTMLTextAreaElement, 'share-link');
  const fits = link.length <= LONGEST_LINK;
  box.value = link;
  box.hidden = byId('share-copy').hidden = !fits;
  setText(
    'share-note',
    fits
      ? 'The link holds the whole run. Nothing is uploaded.'
      : 'This run is too long for a link. Save it as a file, and send that.',
  );
  byId('share-save').onclick = () => saveRunFile(record);
  byId('share-copy').onclick = async () => {
    box.select();
    // A page that is not secure has no clipboard, and a frame may be denied it.
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    setText(
      'share-note',
      copied ? 'Copied.' : 'The browser would not copy it. The link is selected, so copy it by hand.',
    );
  };
  elementOf(HTMLDialogElement, 'share').showModal();
}
