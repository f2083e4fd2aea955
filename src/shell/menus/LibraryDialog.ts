import { isLevelFile, isBackup } from '../../sim/replay/record';
import { readShared } from '../../sim/replay/sharing';
import { formatClock } from '../../sim/state/ticks';
import { t } from '../../sim/text';
import type { App } from '../app/App';
import { describeError } from '../app/describeError';
import type { Services } from '../app/services';
import type { Listing } from '../game';
import { describeLabels } from '../hud/describeStanding';
import { byId, elementOf, fromTemplate, onPress, setText } from '../page/dom';
import { dateLocale } from '../page/language';
import { PageDialog } from '../page/PageDialog';

import { bestRuns, isUnfinished, type Entry } from '../saves/entries';
import { readFile, saveFile } from '../saves/files';

type Report = (message: string) => void;

/** The saved runs, and every way in for a run, a level or a backup from outside: pasted, picked or dropped on the page. */
export class LibraryDialog {
  private readonly dialog: PageDialog;

  constructor(
    private readonly services: Services,
    private readonly listings: readonly Listing[],
    private readonly app: App,
    private readonly onImported: () => void,
  ) {
    this.dialog = new PageDialog(services.input.layers, 'library');
    const code = elementOf(HTMLTextAreaElement, 'library-code');
    const picker = elementOf(HTMLInputElement, 'library-picker');
    const takeFile = (file: File | undefined): unknown => file && this.take(() => readFile(file));
    onPress('library-open', () => this.take(() => readShared(code.value, t('That'))));
    onPress('library-file', () => picker.click());
    onPress('library-bot', () => app.game?.watchBot(this.failureReport()));
    onPress('library-export', () =>
      this.export().catch((error: unknown) => setText('library-note', describeError(error))),
    );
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

  /** In a game, it lists that game's runs alone. */
  open(note = ''): void {
    const { library } = this.services;
    const { game } = this.app;
    game?.autosave.save();
    byId('library-bot').hidden = game === undefined;
    setText('library-note', note);
    this.fill(library.known(game?.id));
    this.dialog.open();
    if (!library.isCurrent) void library.list(game?.id).then((entries) => this.fill(entries));
  }

  private fill(entries: readonly Entry[]): void {
    const best = bestRuns(entries);
    byId('library-runs').replaceChildren(...entries.map((entry) => this.rowFor(entry, best.includes(entry))));
  }

  private rowFor(entry: Entry, isBest: boolean): HTMLElement {
    const { app } = this;
    const game = app.game ? undefined : this.listings.find(({ id }) => id === entry.game);
    const when = new Date(entry.savedAt).toLocaleString(dateLocale(), {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    const join = (...parts: unknown[]): string => parts.filter(Boolean).join(' · ');
    const row = fromTemplate('run', {
      title: join(game && t(game.title), entry.course),
      best: isBest ? t('Best') : '',
      line: join(
        entry.result,
        formatClock(entry.summary.tick),
        ...describeLabels(entry.labels, entry.level),
        when,
      ),
    });
    const [resume, watch] = row.querySelectorAll('button');
    resume?.toggleAttribute('hidden', !isUnfinished(entry));
    resume?.addEventListener('click', () => app.continueRun(entry));
    watch?.addEventListener('click', () => app.watchSaved(entry, this.failureReport()));
    return row;
  }

  private async take(read: () => Promise<unknown>): Promise<void> {
    const report = this.failureReport();
    try {
      const json = await read();
      if (isLevelFile(json)) return await (await this.app.loadWorkshop()).take(json);
      if (!isBackup(json)) return this.app.watchShared(json, report);
      // It closes first, since it would cover the notice that says what was imported.
      this.dialog.close();
      await this.app.importBackup(json);
      this.onImported();
    } catch (error) {
      report(describeError(error));
    }
  }

  private async export(): Promise<void> {
    const { makeBackup } = await import(/* webpackChunkName: "backup" */ '../saves/backup');
    this.app.game?.autosave.save();
    const { backup, leftOut } = await makeBackup(this.services);
    saveFile(`pathguard-backup-${new Date().toISOString().slice(0, 10)}.json`, backup);
    setText(
      'library-note',
      leftOut > 0
        ? t('Saved, without {leftOut, plural, one {# older run} other {# older runs}} that would not fit.', {
            leftOut,
          })
        : t('Saved. Open that file on any device to merge it in.'),
    );
  }

  /** If what is about to be tried fails, the dialog comes back with the reason, and with whatever was pasted. */
  private failureReport(): Report {
    return this.dialog.isOpen ? (message) => this.open(message) : this.services.tell;
  }
}
