import { loadFonts } from '../platform/fonts';
import { Speaker } from '../platform/Speaker';
import { Vault } from '../platform/storage';
import { installConsoleHandle } from './consoleHandle';
import type { Listing, Services } from './game';
import type { GameScreen } from './GameScreen';
import { Launcher } from './launcher';
import { showFailure, showNotice, showSection } from './notices';
import { formatAddress, parseAddress, parseOptions, type Address } from './routes';
import { SETTINGS, type Settings } from './settings';

function startServices(navigate: Services['navigate']): Services {
  const options = parseOptions(location.search);
  options.problems.forEach(showNotice);
  const vault = new Vault(() => localStorage);
  vault.onFault.listen(showNotice);
  const settings = vault.open(SETTINGS);
  const speaker = new Speaker();
  const setVolume = ({ muted, volume }: Settings): void => speaker.setVolume(muted ? 0 : volume);
  settings.onChange.listen(setVolume);
  setVolume(settings.value);
  return { options, vault, settings, speaker, navigate };
}

/** Shows whatever the address names: the launcher, or a game. */
export class App {
  launcher: Launcher | undefined;
  screen: GameScreen | undefined;
  private readonly services = startServices((address) => this.navigate(address));
  private visit = { hash: '', arrived: Promise.resolve() };

  constructor(readonly listings: readonly Listing[]) {
    if (this.services.options.debug) installConsoleHandle(this);
    window.addEventListener('hashchange', () => this.visit.hash !== location.hash && this.setOut());
    this.setOut();
  }

  /** Resolves once the screen for the current address is open. Rejects if it cannot be. */
  async follow(): Promise<void> {
    if (this.visit.hash !== location.hash) this.setOut();
    const { visit } = this;
    await visit.arrived;
    if (visit !== this.visit) await this.follow();
  }

  /** It does not wait for `hashchange`: a Back that came first would look like no change at all. */
  private navigate(address: Address): void {
    location.hash = formatAddress(address);
    if (this.visit.hash !== location.hash) this.setOut();
  }

  private setOut(): void {
    const visit = { hash: location.hash, arrived: Promise.resolve() };
    this.visit = visit;
    visit.arrived = this.open(parseAddress(visit.hash), () => visit === this.visit);
    visit.arrived.catch((error: unknown) => visit === this.visit && showFailure(error));
  }

  private async open({ game: id, place }: Address, stillWanted: () => boolean): Promise<void> {
    const listing = this.listings.find((candidate) => candidate.id === id);
    if (this.screen?.id !== id) {
      this.screen?.close();
      this.screen = undefined;
    }
    if (!listing) {
      if (id) this.redirect({}, `There is no game called “${id.slice(0, 40)}”.`);
      this.launcher = new Launcher(this.listings);
      return;
    }

    this.launcher = undefined;
    document.title = listing.title;
    if (!this.screen) showSection('loading');
    const [{ GameScreen }, { game }] = await Promise.all([
      import(/* webpackChunkName: "engine" */ './GameScreen'),
      listing.load(),
    ]);
    await Promise.all([loadFonts(game.fonts), game.prepare?.()]);
    if (!stillWanted()) return;

    const known = place === undefined || game.places.includes(place);
    if (!known) this.redirect({ game: id }, `${listing.title} has no “${place.slice(0, 40)}”.`);
    if (this.screen) this.screen.view.goTo(known ? place : undefined);
    else this.screen = new GameScreen(this.services, listing.id, game, known ? place : undefined);
    await this.screen.drawn();
    if (stillWanted()) showSection('game');
  }

  private redirect(address: Address, why: string): void {
    showNotice(why);
    history.replaceState(null, '', formatAddress(address));
    this.visit.hash = location.hash;
  }
}
