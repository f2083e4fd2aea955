import type { LayerStack } from '../../platform/input/LayerStack';
import { checkLimits, checkSize, type RunRecord } from '../../sim/replay/record';
import { CHAT_LINK_LENGTH, encodeRun } from '../../sim/replay/sharing';
import type { Rules } from '../../sim/state/Rules';
import { t } from '../../sim/text';
import { describeError } from '../app/describeError';
import { byId, elementOf, onPress, setText } from '../page/dom';
import { PageDialog } from '../page/PageDialog';
import { saveRunFile } from '../saves/files';
import { shareOffer, type ShareOffer } from './shareOffer';

/** The build sets this from `PATHGUARD_BASE_URL`. It is empty if there is none. */
declare const PUBLIC_BASE_URL: string;

/** Undefined if a camera could not read so dense a code off a screen. */
async function qrCodeOf({ text }: ShareOffer): Promise<string | undefined> {
  if (text === undefined || text.length > CHAT_LINK_LENGTH) return undefined;
  const { renderSVG } = await import(/* webpackChunkName: "links" */ 'uqr');
  return `data:image/svg+xml,${encodeURIComponent(renderSVG(text, { border: 4 }))}`;
}

export interface Shared {
  readonly title: string;
  readonly saveFile: () => void;
  /** `pageAddress` is where links should point. */
  readonly makeOffer: (pageAddress: string) => Promise<ShareOffer>;
}

/** Offers a run or a level as a link or a code, to copy, send or scan, and as a file. */
export class ShareDialog {
  private readonly dialog: PageDialog;
  private readonly box = elementOf(HTMLTextAreaElement, 'share-link');
  private readonly qrCode = elementOf(HTMLImageElement, 'share-qr');
  private shared: Shared | undefined;
  private offer: ShareOffer | undefined;

  constructor(layers: LayerStack) {
    this.dialog = new PageDialog(layers, 'share');
    onPress('share-save', () => this.shared?.saveFile());
    onPress('share-copy', () => this.copy());
    onPress('share-send', () => this.send());
  }

  open(shared: Shared): void {
    this.shared = shared;
    setText('share-title', shared.title);
    this.show(undefined, undefined);
    this.dialog.open();
    // The file needs no download, so it is still offered if the link's code cannot be loaded.
    this.fill(shared).catch((error: unknown) => setText('share-note', describeError(error)));
  }

  openRun(record: RunRecord, rules: Rules): void {
    this.open({
      title: t('Share this run'),
      saveFile: () => saveRunFile(record),
      async makeOffer(pageAddress) {
        try {
          // Whoever opened it would be refused, so it is not offered.
          checkLimits(record);
          checkSize(JSON.stringify(record).length + 1, t('It'));
        } catch (cause) {
          byId('share-save').hidden = true;
          const values = { cause: describeError(cause) };
          throw new RangeError(t('This run is too long to share. {cause} It stays in Replays.', values), {
            cause,
          });
        }
        return shareOffer(await encodeRun(record, rules), pageAddress);
      },
    });
  }

  private async fill(shared: Shared): Promise<void> {
    const offer = await shared.makeOffer(PUBLIC_BASE_URL || location.href);
    const qrCode = await qrCodeOf(offer);
    if (shared === this.shared) this.show(offer, qrCode);
  }

  private show(offer: ShareOffer | undefined, qrCode: string | undefined): void {
    const { text, kind = 'link', note = '', hint = '' } = offer ?? {};
    this.offer = offer;
    this.box.value = text ?? '';
    this.box.hidden = byId('share-copy').hidden = text === undefined;
    // Only phones and some desktop browsers have a share sheet.
    byId('share-send').hidden = text === undefined || !('share' in navigator);
    byId('share-save').hidden = false;
    this.qrCode.hidden = qrCode === undefined;
    if (qrCode) this.qrCode.src = qrCode;
    setText('share-copy', t('{kind, select, link {Copy link} other {Copy code}}', { kind }));
    setText('share-note', `${note} ${hint}`.trim());
  }

  private async copy(): Promise<void> {
    this.box.select();
    // A page that is not secure has no clipboard, and a frame may be denied it.
    const copied = await navigator.clipboard?.writeText(this.box.value).then(
      () => true,
      () => false,
    );
    this.report(
      copied ? t('Copied.') : t('The browser would not copy it. It is selected, so copy it by hand.'),
    );
  }

  private async send(): Promise<void> {
    const { value } = this.box;
    await navigator
      .share(this.offer?.kind === 'link' ? { url: value } : { text: value })
      .catch(({ name }: Error) => {
        // The first means that the player closed the sheet, and the second that it is already open.
        if (name !== 'AbortError' && name !== 'InvalidStateError')
          this.report(t('The browser would not share it. Copy it instead.'));
      });
  }

  private report(outcome: string): void {
    setText('share-note', `${outcome} ${this.offer?.hint}`.trim());
  }
}
