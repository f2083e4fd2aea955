import { readShared } from '../../sim/replay/sharing';
import { formatClock } from '../../sim/state/ticks';
import { plural } from '../../ui/text/plural';
import { byId, describeError, elementOf, fromTemplate, onPress, setText, showNotice } from '../app/notices';
import type { Listing, Services } from '../game';
import { importBackup, isBackup, makeBackup } from '../saves/backup';
import { bestRuns, isUnfinished, type Entry } from '../saves/entries';
import { readFile, saveFile } from '../saves/files';

export interface LibraryActions {
  /** Each rejects if the run cannot be played. */
  watchShared(json: unknown): Promise<void>;
  watch(entry: Entry): Promise<void>;
  resume(entry: Entry): Promise<void>;
  watchBot(): Promise<void>;
  onImported(): void;
}

/** The saved runs, and every way in for a run or a backup from outside: pasted, picked or dropped on the page. */
export class LibraryDialog {
  private readonly dialog = elementOf(HTMLDialogElement, 'library');
  private game: string | undefined;

  constructor(
    private readonly services: Services,
    private readonly listings: readonly Listing[],
    private readonly actions: LibraryActions,
  ) {
    const [code, picker] = [
      elementOf(HTMLTextAreaElement, 'library-code'),
      elementOf(HTMLInputElement, 'library-picker'),
    ];
    const takeFile = (file: File | undefined): unknown => file && this.take(() => readFile(file));
    onPress('library-open', () => this.take(() => readShared(code.value, 'That')));
    onPress('library-file', () => picker.click());
    onPress('library-bot', () => this.attempt(() => actions.watchBot()));
    onPress('library-export', () => this.export());
    picker.addEventListener('change', () => {
      takeFile(picker.files?.[0]);
      picker.value = '';
    });
    window.addEventListener(
      'dragover',
      (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
    );
    window.addEventListener(
      'drop',
      (event) => takeFile(event.dataTransfer?.files[0]) && event.preventDefault(),
    );
  }

  /** With a game, it lists that game's runs alone. */
  async open(game: string | undefined): Promise<void> {
    this.game = game;
    byId('library-bot').hidden = game === undefined;
    setText('library-note', '');
    await this.fill();
    this.dialog.showModal();
  }

  private async fill(): Promise<void> {
    const entries = await this.services.library.list(this.game);
    const best = this.listings.flatMap(({ id }) => bestRuns(entries.filter(({ game }) => game === id)));
    byId('library-runs').replaceChildren(...entries.map((entry) => this.rowFor(entry, best.includes(entry))));
  }

  private rowFor(entry: Entry, isBest: boolean): HTMLElement {
    const { actions } = this;
    const game = this.game ? undefined : this.listings.find(({ id }) => id === entry.game)?.title;
    const when = new Date(entry.savedAt).toLocaleString(undefined, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    const join = (...parts: unknown[]): string => parts.filter(Boolean).join(' · ');
    const row = fromTemplate('run', {
      title: join(game, entry.course),
      best: isBest ? 'Best' : '',
      line: join(entry.result, formatClock(entry.summary.tick), ...entry.labels, when),
    });
    const [resume, watch] = row.querySelectorAll('button');
    resume?.toggleAttribute('hidden', !isUnfinished(entry));
    resume?.addEventListener('click', () => void this.attempt(() => actions.resume(entry)));
    watch?.addEventListener('click', () => void this.attempt(() => actions.watch(entry)));
    return row;
  }

  private async take(read: () => Promise<unknown>): Promise<void> {
    await this.attempt(async () => {
      const json = await read();
      if (!isBackup(json)) return this.actions.watchShared(json);
      const added = await importBackup(this.services, this.listings, json);
      showNotice(`The backup’s results are merged with yours, and ${plural(added, 'run')} added.`);
      this.actions.onImported();
    });
  }

  private async export(): Promise<void> {
    const { backup, leftOut } = await makeBackup(this.services, this.listings);
    saveFile(`pathguard-backup-${new Date().toISOString().slice(0, 10)}.json`, backup);
    setText(
      'library-note',
      leftOut > 0
        ? `Saved, without ${plural(leftOut, 'older run')} that would not fit.`
        : 'Saved. Open that file on any device to merge it in.',
    );
  }

  /** If it fails, the dialog comes back with the reason, and with whatever was pasted. */
  private async attempt(work: () => Promise<void>): Promise<void> {
    const wasOpen = this.dialog.open;
    this.dialog.close();
    await work().catch((error: unknown) => {
      if (!wasOpen) return showNotice(describeError(error));
      setText('library-note', describeError(error));
      this.dialog.showModal();
    });
  }
}
