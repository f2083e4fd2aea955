import { loadFonts } from '../platform/fonts';
import type { Rect } from '../stage/rect';
import { NUNITO } from '../ui/nunito';
import type { Listing } from './game';
import { byId, fromTemplate, showSection } from './notices';
import { formatAddress } from './routes';

/** The list of games. It is plain HTML, so it appears before the engine has loaded, and its cards are links. */
export class Launcher {
  private readonly pictures: HTMLImageElement[] = [];

  constructor(listings: readonly Listing[]) {
    const cards = listings.map(({ id, title, line, picture, accent }) => {
      const card = fromTemplate('card', { title, line });
      card.id = `play-${id}`;
      card.setAttribute('href', formatAddress({ game: id }));
      card.style.setProperty('--accent', accent);
      const image = Object.assign(new Image(), { src: picture, alt: '' });
      card.prepend(image);
      this.pictures.push(image);
      return card;
    });
    byId('cards').replaceChildren(...cards);
    document.title = 'Pathguard';
    void loadFonts(NUNITO);
    showSection('launcher');
  }

  async drawn(): Promise<void> {
    await Promise.allSettled([loadFonts(NUNITO), ...this.pictures.map((image) => image.decode())]);
  }

  /** A game's card is named `play <id>`. */
  controlRect(name: string): Rect | undefined {
    const box = document.getElementById(name.replace(' ', '-'))?.getBoundingClientRect();
    return box && { x: box.x, y: box.y, width: box.width, height: box.height };
  }
}
