import type { LayerStack } from '../../platform/input/LayerStack';
import { checkLimits, checkSize, type RunRecord } from '../../sim/replay/record';
import { encodeRun } from '../../sim/replay/sharing';
import { describeError } from '../app/describeError';
import { byId, elementOf, onPress, setText } from '../page/dom';
import { PageDialog } from '../page/PageDialog';
import { saveRunFile } from '../saves/files';
import { shareOffer } from './shareOffer';

/** The build sets this from `PATHGUARD_BASE_URL`. It is empty if there is none. */
declare const PUBLIC_BASE_URL: string;

/** Offers a run as a link or a code, and as a file. */
export class ShareDialog {
  private readonly dialog: PageDialog;
  private readonly box = elementOf(HTMLTextAreaElement, 'share-link');
  private record: RunRecord | undefined;
  /** What to add once it has been copied. */
  private hint = '';

  constructor(layers: LayerStack) {
    this.dialog = new PageDialog(layers, 'share');
    onPress('share-save', () => this.record && saveRunFile(this.record));
    onPress('share-copy', () => this.copy());
  }

  open(record: RunRecord): void {
    this.record = record;
    this.show('', undefined);
    this.dialog.open();
    void this.fill(record);
  }

  private async fill(record: RunRecord): Promise<void> {
    try {
      // Whoever opened it would be refused, so it is not offered.
      checkLimits(record);
      checkSize(JSON.stringify(record).length + 1, 'It');
    } catch (error) {
      byId('share-save').hidden = true;
      return setText(
        'share-note',
        `This run is too long to share. ${describeError(error)} It stays in Replays.`,
      );
    }
    const { text, kind, note, hint } = shareOffer(await encodeRun(record), PUBLIC_BASE_URL || location.href);
    if (record !== this.record) return;
    this.hint = hint;
    setText('share-copy', `Copy ${kind}`);
    this.show(`${note} ${hint}`.trim(), text);
  }

  private show(note: string, text: string | undefined): void {
    this.box.value = text ?? '';
    this.box.hidden = byId('share-copy').hidden = text === undefined;
    byId('share-save').hidden = false;
    setText('share-note', note);
  }

  private async copy(): Promise<void> {
    this.box.select();
    // A page that is not secure has no clipboard, and a frame may be denied it.
    const copied = await navigator.clipboard?.writeText(this.box.value).then(
      () => true,
      () => false,
    );
    const outcome = copied ? 'Copied.' : 'The browser would not copy it. It is selected, so copy it by hand.';
    setText('share-note', `${outcome} ${this.hint}`.trim());
  }
}
