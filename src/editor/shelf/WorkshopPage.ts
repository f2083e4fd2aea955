import { html, nothing, render, type TemplateResult } from 'lit-html';
import { loadFonts } from '../../platform/fonts';
import { describeError } from '../../shell/app/describeError';
import { formatAddress } from '../../shell/app/routes';
import { dateLocale } from '../../shell/page/language';
import { showSection } from '../../shell/page/notices';
import { readFile } from '../../shell/saves/files';
import type { Shelved, StoredDraft } from '../../shell/saves/LevelStore';
import type { LevelDocument } from '../../sim/levels/level';
import { isBackup } from '../../sim/replay/record';
import { readShared } from '../../sim/replay/sharing';
import { t, translateName } from '../../sim/text';
import { button, icon } from '../../ui/html/controls';
import { NUNITO } from '../../ui/text/nunito';
import { ICONS } from '../../ui/widgets/icons';
import type { WorkshopGame } from '../GameEditor';
import type { WorkshopContext } from '../view/context';

function dateOf({ savedAt }: { savedAt?: number }): string | undefined {
  return savedAt
    ? new Date(savedAt).toLocaleString(dateLocale(), { dateStyle: 'medium', timeStyle: 'medium' })
    : undefined;
}

/** `#/workshop`: a way into each game's editor, the drafts, and the shelf. */
export class WorkshopPage {
  private readonly root = Object.assign(document.createElement('main'), {
    id: 'workshop',
    className: 'controls',
  });
  /** Puts back what was last removed. */
  private restore: (() => void) | undefined;

  /** `note` says why some other address could not be opened. */
  constructor(
    private readonly context: WorkshopContext,
    private note: string | undefined,
  ) {
    loadFonts(NUNITO).catch(() => undefined);
    document.body.append(this.root);
    document.title = t('Workshop');
    showSection('workshop');
    this.render();
  }

  close(): void {
    this.root.remove();
  }

  private render(): void {
    const { games, drafts, shelf } = this.context;
    const edited = drafts.list().filter((draft) => draft.edited);
    const page = html`
      <header>
        <a id="workshop-home" class="button" href="#/">${icon(ICONS.back)}${t('All games')}</a>
        <h1>${t('Workshop')}</h1>
      </header>
      <div id="workshop-note" role="alert" ?hidden=${!this.note}>
        <span>${this.note}</span>
        ${this.restore ? button('workshop-undo', t('Undo'), () => this.say(this.restore?.())) : nothing}
      </div>
      <h2>${t('Make a level')}</h2>
      <div class="games">${games.all.map((game) => this.gameButton(game))}</div>
      ${
        edited.length > 0
          ? html`<h2>${t('Your drafts')}</h2>
              <ul id="workshop-drafts">
                ${edited.map((draft) => this.draftRow(draft))}
              </ul>`
          : nothing
      }
      <h2>${t('Your shelf')}</h2>
      ${this.opener()}
      <ul id="workshop-shelf">
        ${shelf.list().map((shelved) => this.shelfRow(shelved))}
      </ul>
    `;
    render(page, this.root);
  }

  private gameButton({ id, load }: WorkshopGame): TemplateResult {
    const { title, picture, accent } = this.context.games.listingOf(id) ?? {};
    const start = (): void =>
      void load().then(
        ({ starter }) => this.context.edit(starter()),
        (error: unknown) => this.say(describeError(error)),
      );
    return html`<button id="workshop-new-${id}" style="--accent: ${accent}" @click=${start}>
      <img src=${picture ?? ''} alt="" /><span>${icon(ICONS.plus)}${title && t(title)}</span>
    </button>`;
  }

  private opener(): TemplateResult {
    const field = (id: string): HTMLInputElement => this.root.querySelector(`#${id}`) as HTMLInputElement;
    const paste = (event: Event): void => {
      event.preventDefault();
      void this.take(() => readShared(field('workshop-code').value, t('That')));
    };
    const pick = (): void => {
      const [file] = field('workshop-picker').files ?? [];
      field('workshop-picker').value = '';
      if (file) void this.take(() => readFile(file));
    };
    return html`<form class="row" @submit=${paste}>
      <input
        id="workshop-code"
        placeholder=${t('Paste a link or code')}
        aria-label=${t('Link or code')}
        autocomplete="off"
      />
      <button id="workshop-open" class="primary">${t('Open')}</button>
      ${button('workshop-file', t('Open a file'), () => field('workshop-picker').click())}
      <input id="workshop-picker" type="file" hidden @change=${pick} />
    </form>`;
  }

  private draftRow(draft: StoredDraft): TemplateResult {
    const { drafts, openDraft } = this.context;
    const remove = (): (() => void) => (drafts.remove(draft.id), () => void drafts.put(draft));
    return this.row(
      draft.level,
      [dateOf(draft)],
      html`<button class="primary" @click=${() => openDraft(draft)}>${t('Edit')}</button>`,
      remove,
    );
  }

  private shelfRow(shelved: Shelved): TemplateResult {
    const { id, level, best } = shelved;
    const { shelf } = this.context;
    const isExample = shelf.isExample(id);
    const facts = [
      ...(isExample ? [t('Example')] : [level.author, dateOf(shelved)]),
      best && t('Your best: {result}', { result: best.text }),
    ];
    const link = html`<a class="button primary" href=${formatAddress({ game: 'level', place: id })}
      >${t('Open')}</a
    >`;
    return this.row(level, facts, link, isExample ? undefined : () => shelf.remove(shelved));
  }

  /** `remove` returns the way to undo it. */
  private row(
    level: LevelDocument,
    facts: readonly (string | undefined)[],
    open: TemplateResult,
    remove: (() => () => void) | undefined,
  ): TemplateResult {
    const { title, accent } = this.context.games.listingOf(level.game) ?? {};
    const name = translateName(level.name) || t('Untitled');
    const onRemove = (): void => this.say(t('“{name}” is removed.', { name }), remove?.());
    return html`<li style="--accent: ${accent}">
      <div>
        <b dir="auto">${name}</b>
        <p>${[title && t(title), ...facts].filter(Boolean).map((fact) => html`<bdi>${fact}</bdi>`)}</p>
      </div>
      ${open}
      ${remove ? html`<button aria-label=${t('Remove')} title=${t('Remove')} @click=${onRemove}>${icon(ICONS.close)}</button>` : nothing}
    </li>`;
  }

  private async take(read: () => Promise<unknown>): Promise<void> {
    try {
      const json = await read();
      const { app } = this.context.page;
      if (isBackup(json)) return this.say(await app.importBackup(json));
      if (Object.hasOwn(Object(json) as object, 'commands'))
        return app.watchShared(json, (message) => this.context.page.services.tell(message));
      await this.context.take(json);
    } catch (error) {
      this.say(describeError(error));
    }
  }

  private say(note: string | void, restore?: () => void): void {
    [this.note, this.restore] = [note ?? undefined, restore];
    this.render();
  }
}
