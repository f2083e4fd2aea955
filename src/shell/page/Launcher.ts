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
    const cards = listings.map(({ id, title, line, picture, accent, resultText, campaign, split }) => {
      const results = progress.resultsOf(id);
      const link = (isCampaign: boolean, texts: Record<string, string>): HTMLElement => {
        const element = fromTemplate('card', { ...texts, action: isCampaign ? t('Campaign') : t('Play') });
        element.id = `${isCampaign ? 'campaign' : 'play'}-${id}`;
        element.setAttribute('href', formatAddress({ game: id, place: isCampaign ? 'campaign' : undefined }));
        const offerContinue = saved.then((entries) => {
          const entry = unfinishedRuns(entries, options.seed).find(
            ({ game, summary }) => game === id && Boolean(split && campaign?.hasRun(summary)) === isCampaign,
          );
          if (!entry) return;
          element.setAttribute('href', formatAddress({ game: id, place: entry.level }));
          element.querySelector('[data-text=action]')?.replaceChildren(t('Continue'));
          element
            .querySelector('[data-text=unfinished]')
            ?.replaceChildren(`${entry.course} · ${entry.result}`);
        });
        this.loading.push(offerContinue);
        return element;
      };
      const card = Object.assign(document.createElement('div'), { className: 'card' });
      const image = Object.assign(new Image(), { src: picture, alt: '' });
      const lead = link(Boolean(split), {
        title: t(title),
        line: t(line),
        progress: split ? split.describeCampaign(results) : resultText.describe(results),
      });
      lead.prepend(image);
      card.append(lead);
      if (split) card.append(link(false, { title: t(split.rest), progress: resultText.describe(results) }));
      card.style.setProperty('--accent', accent);
      this.loading.push(image.decode());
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
