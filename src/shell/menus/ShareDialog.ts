import type { LayerStack } from '../../platform/input/LayerStack';
import type { LocalStore } from '../../platform/storage/LocalStore';
import { checkLimits, checkSize, type RunRecord } from '../../sim/replay/record';
import { CHAT_LINK_LENGTH, encodeRun } from '../../sim/replay/sharing';
import type { Rules } from '../../sim/state/Rules';
import { t } from '../../sim/text';
import { describeError } from '../app/describeError';
import { copyText } from '../page/copyText';
import { byId, elementOf, onPress, setText } from '../page/dom';
import { PageDialog } from '../page/PageDialog';
import { saveRunFile } from '../saves/files';
import { PLAYER } from '../saves/playerName';
import { shareOffer, type ShareOffer } from './shareOffer';

/** The build sets this from `PATHGUARD_BASE_URL`. It is empty if there is none. */
declare const PUBLIC_BASE_URL: string;

/** Where links should point. */
export function pageAddress(): string {
  return PUBLIC_BASE_URL || location.href;
}

/** Undefined if a camera could not read so dense a code off a screen. */
async function qrCodeOf({ text }: ShareOffer): Promise<string | undefined> {
  if (text === undefined || text.length > CHAT_LINK_LENGTH) return undefined;
  const { renderSVG } = await import(/* webpackChunkName: "links" */ 'uqr');
  return `data:image/svg+xml,${encodeURIComponent(renderSVG(text, { border: 4 }))}`;
}

export interface Shared {
  readonly title: string;
  /** Whether it goes under the player's name, which they can change here. */
  readonly isSigned?: boolean;
  readonly saveFile: () => void;
  /** `pageAddress` is where links should point. */
  readonly makeOffer: (pageAddress: string) => Promise<ShareOffer>;
}

/** Offers a run or a level as a link or a code, to copy, send or scan, and as a file. */
export class ShareDialog {
  private readonly dialog: PageDialog;
  private readonly box = elementOf(HTMLTextAreaElement, 'share-link');
  private readonly qrCode = elementOf(HTMLImageElement, 'share-qr');
  private readonly name = elementOf(HTMLInputElement, 'share-name');
  private shared: Shared | undefined;
  private offer: ShareOffer | undefined;

  constructor(
    layers: LayerStack,
    private readonly store: LocalStore,
  ) {
    this.dialog = new PageDialog(layers, 'share');
    onPress('share-save', () => this.shared?.saveFile());
    onPress('share-copy', () => this.copy());
    onPress('share-send', () => this.send());
    this.name.addEventListener('input', () => {
      store.open(PLAYER).update((player) => ({ ...player, name: this.name.value.trim() }));
      if (this.shared) this.fill({ ...this.shared });
    });
  }

  open(shared: Shared): void {
    setText('share-title', shared.title);
    byId('share-signed').hidden = !shared.isSigned;
    this.name.value = this.store.open(PLAYER).value.name;
    this.show(undefined, undefined);
    this.dialog.open();
    this.fill(shared);
  }

  /** Someone else's run keeps the name that it came with. */
  openRun(record: RunRecord, rules: Rules, isSigned: boolean, title = t('Share this run')): void {
    const signed = (): RunRecord =>
      isSigned ? { ...record, player: this.name.value.trim() || undefined } : record;
    this.open({
      title,
      isSigned,
      saveFile: () => saveRunFile(signed()),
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
        return shareOffer(await encodeRun(signed(), rules), pageAddress);
      },
    });
  }

  private fill(shared: Shared): void {
    this.shared = shared;
    shared
      .makeOffer(pageAddress())
      .then(async (offer) => {
        const qrCode = await qrCodeOf(offer);
        if (shared === this.shared) this.show(offer, qrCode);
      })
      // The file needs no download, so it is still offered if the link's code cannot be loaded.
      .catch((error: unknown) => setText('share-note', describeError(error)));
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
    this.report((await copyText(this.box.value)).note);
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
