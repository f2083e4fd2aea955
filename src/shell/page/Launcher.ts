import { loadFonts } from '../../platform/fonts';
import { t } from '../../sim/text';
import { NUNITO } from '../../ui/text/nunito';
import { formatAddress } from '../app/routes';
import type { Services } from '../app/services';
import type { Listing } from '../game';
import { unfinishedRuns } from '../saves/entries';
import { byId, fromTemplate } from './dom';
import { showSection } from './notices';

/** The list of games. It is plain HTML, so it appears before the engine has loaded, and its cards are links. */
export class Launcher {
  private readonly loading: Promise<unknown>[] = [loadFonts(NUNITO)];

  constructor(listings: readonly Listing[], { progress, library, options }: Services) {
    const saved = library.list();
    const cards = listings.map(({ id, title, line, picture, accent, resultText }) => {
      const card = fromTemplate('card', {
        title: t(title),
        line: t(line),
        progress: resultText.describe(progress.resultsOf(id)),
        action: t('Play'),
      });
      const image = Object.assign(new Image(), { src: picture, alt: '' });
      card.id = `play-${id}`;
      card.setAttribute('href', formatAddress({ game: id }));
      card.style.setProperty('--accent', accent);
      card.prepend(image);
      const offerContinue = saved.then((entries) => {
        const entry = unfinishedRuns(entries, options.seed).find(({ game }) => game === id);
        if (!entry) return;
        card.setAttribute('href', formatAddress({ game: id, place: entry.level }));
        card.querySelector('[data-text=action]')?.replaceChildren(t('Continue'));
        card.querySelector('[data-text=unfinished]')?.replaceChildren(`${entry.course} · ${entry.result}`);
      });
      this.loading.push(image.decode(), offerContinue);
      return card;
    });
    byId('cards').replaceChildren(...cards);
    document.title = t('Pathguard');
    showSection('launcher');
    // A picture that fails to load must not count as an unhandled error.
    void this.drawn();
  }

  async drawn(): Promise<void> {
    await Promise.allSettled(this.loading);
  }
}
