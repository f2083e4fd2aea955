import { Speaker } from '../../platform/audio/Speaker';
import { loadFonts } from '../../platform/fonts';
import { LocalStore } from '../../platform/storage/LocalStore';
import { checkLimits, gameOf } from '../../sim/replay/record';
import { readShared } from '../../sim/replay/sharing';
import { choose } from '../../sim/state/Rules';
import { installConsoleHandle } from '../debug/consoleHandle';
import type { Listing, Services } from '../game';
import { LibraryDialog } from '../menus/LibraryDialog';
import type { ReplayController } from '../replay/ReplayController';
import type { Entry } from '../saves/entries';
import { RunLibrary } from '../saves/RunLibrary';
import type { GameScreen } from '../screen/GameScreen';
import { Launcher } from './Launcher';
import { describeError, onPress, showFailure, showNotice, showSection } from './notices';
import { formatAddress, parseAddress, parseOptions, REPLAY, type Address } from './routes';
import { SETTINGS, type Settings } from './settings';

function startServices(hooks: Pick<Services, 'navigate' | 'openLibrary'>): Services {
  const options = parseOptions(location.search);
  options.problems.forEach(showNotice);
  const store = new LocalStore(() => localStorage);
  store.onFault.listen(showNotice);
  const settings = store.open(SETTINGS);
  const speaker = new Speaker();
  function apply({ muted, volume, scale }: Settings): void {
    speaker.setVolume(muted ? 0 : volume);
    document.documentElement.style.fontSize = `${scale}%`;
  }
  settings.onChange.listen(apply);
  apply(settings.value);
  return { options, store, settings, speaker, library: new RunLibrary(store), ...hooks };
}

/** Shows whatever the address names: the launcher, a game, or a shared run. */
export class App {
  launcher: Launcher | undefined;
  screen: GameScreen | undefined;
  private readonly services = startServices({
    navigate: (address) => this.navigate(address),
    openLibrary: () => void this.libraryDialog.open(this.screen?.id),
  });
  private readonly libraryDialog: LibraryDialog;
  private visit = { hash: '', arrived: Promise.resolve() };

  constructor(readonly listings: readonly Listing[]) {
    const { options, library, openLibrary } = this.services;
    this.libraryDialog = new LibraryDialog(this.services, listings, {
      watchShared: async (json) => (await this.deskFor(this.checkShared(json))).watch(json, 'shared'),
      watch: async (entry) =>
        (await this.deskFor(entry.game)).watch(await library.recordOf(entry), 'library'),
      resume: (entry) => this.resume(entry),
      watchBot: async () => this.screen?.desk.watchBot(),
      onImported: () => this.launcher && this.setOut(),
    });
    onPress('open-library', openLibrary);
    if (options.debug) installConsoleHandle(this);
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

  private setOut(resumes = true): void {
    const visit = { hash: location.hash, arrived: Promise.resolve() };
    this.visit = visit;
    visit.arrived = this.open(parseAddress(visit.hash), () => visit === this.visit, resumes);
    visit.arrived.catch((error: unknown) => visit === this.visit && showFailure(error));
  }

  private async open(address: Address, stillWanted: () => boolean, resumes: boolean): Promise<void> {
    if (address.game !== REPLAY) return this.openGame(address, stillWanted, resumes);
    try {
      const json = await readShared(location.hash, 'This link');
      await this.openGame({ game: this.checkShared(json) }, stillWanted, false, (desk) =>
        desk.watch(json, 'shared'),
      );
    } catch (error) {
      if (!stillWanted()) return;
      this.redirect({}, describeError(error));
      await this.openGame({}, stillWanted, false);
    }
  }

  private async openGame(
    { game: id, place }: Address,
    stillWanted: () => boolean,
    resumes: boolean,
    then?: (desk: ReplayController) => Promise<void>,
  ): Promise<void> {
    const listing = this.listings.find((candidate) => candidate.id === id);
    if (this.screen?.id !== id) {
      this.screen?.close();
      this.screen = undefined;
    }
    if (!listing) {
      if (id) this.redirect({}, `There is no game called “${id.slice(0, 40)}”.`);
      this.launcher = new Launcher(this.listings, this.services);
      return;
    }

    this.launcher = undefined;
    document.title = listing.title;
    if (!this.screen) showSection('loading');
    const [{ GameScreen }, { game }] = await Promise.all([
      import(/* webpackChunkName: "engine" */ '../screen/GameScreen'),
      listing.load(),
    ]);
    await Promise.all([loadFonts(game.fonts), game.prepare?.()]);
    if (!stillWanted()) return;

    const known = place === undefined || game.places.includes(place);
    if (!known) this.redirect({ game: id }, `${listing.title} has no “${place.slice(0, 40)}”.`);
    const fresh = !this.screen;
    const screen = (this.screen ??= new GameScreen(this.services, game, known ? place : undefined));
    if (!fresh && !then) screen.arriveAt(known ? place : undefined);
    if (fresh && resumes) await screen.desk.resumeSaved(known ? place : undefined);
    await then?.(screen.desk);
    await screen.drawn();
    if (stillWanted()) showSection('game');
  }

  /** Returns the id of the run's game. */
  private checkShared(json: unknown): string {
    checkLimits(json);
    return choose('game', gameOf(json), this.listings, ({ id }) => id).id;
  }

  /** Opens the game if it is not open, and leaves its saved run alone. */
  private async deskFor(game: string): Promise<ReplayController> {
    if (this.screen?.id !== game) {
      location.hash = formatAddress({ game });
      this.setOut(false);
      await this.follow();
    }
    if (this.screen?.id !== game) throw new Error('That game is not open.');
    return this.screen.desk;
  }

  private async resume(entry: Entry): Promise<void> {
    await (await this.deskFor(entry.game)).resume(entry);
  }

  private redirect(address: Address, why: string): void {
    showNotice(why);
    history.replaceState(null, '', formatAddress(address));
    this.visit.hash = location.hash;
  }
}
