import { BotService } from '../src/sim/bots/service';
import { RELEASED_RESULTS } from '../src/games/releasedResults';
import { ProgressStore } from '../src/shell/campaign/ProgressStore';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { createStore } from 'idb-keyval';
import { isLongPlace, isLongRun } from '../src/games/bastion/modes';
import { CATALOG as LONG_CATALOG } from '../src/games/bastion/view/long/catalog';
import { ALL_RULES } from '../src/games/headless';
import { isPuzzlePlace, isPuzzleRun } from '../src/games/magnet/modes';
import { CATALOG as PUZZLE_CATALOG } from '../src/games/magnet/view/puzzle/catalog';
import { isMazePlace, isMazeRun } from '../src/games/pathguard/modes';
import { CATALOG as MAZE_CATALOG } from '../src/games/pathguard/view/maze/catalog';
import { InputRouter } from '../src/platform/input/InputRouter';
import { App } from '../src/shell/app/App';
import { parseOptions } from '../src/shell/app/routes';
import { makeBackup } from '../src/shell/saves/backup';
import { RunLibrary } from '../src/shell/saves/RunLibrary';
import { botProfile } from '../src/sim/bots/bot';
import { memoryStore } from './memoryStorage';

export const CATALOGS = Object.fromEntries(
  ALL_RULES.map(({ id }) => [id, jest.requireActual(`../src/games/${id}/view/catalog`).CATALOG]),
);
const CAMPAIGNS = {
  pathguard: { catalog: MAZE_CATALOG, hasPlace: isMazePlace, hasRun: isMazeRun },
  bastion: { catalog: LONG_CATALOG, hasPlace: isLongPlace, hasRun: isLongRun },
  magnet: { catalog: PUZZLE_CATALOG, hasPlace: isPuzzlePlace, hasRun: isPuzzleRun },
};
export const GAMES = Object.entries(CATALOGS).map(([id, { resultText }]) => ({
  id,
  resultText,
  campaign: CAMPAIGNS[id],
}));

const nextTask = () => new Promise((resolve) => setImmediate(resolve));

/** A tab's address bar and history. As in a browser, a step through the history happens in a later task. */
export class FakeBrowser {
  index = 0;
  listeners = [];
  location = { hash: '' };
  history = {
    state: null,
    pushState: (state, _, hash = this.location.hash) => {
      this.entries.splice(this.index + 1, Infinity, { hash, state });
      this.moveTo(this.index + 1);
    },
    replaceState: (state, _, hash = this.location.hash) => {
      this.entries[this.index] = { hash, state };
      this.moveTo(this.index);
    },
    go: (steps) =>
      setImmediate(() => {
        if (!this.entries[this.index + steps]) return;
        this.moveTo(this.index + steps);
        this.listeners.forEach((listener) => listener());
      }),
  };

  constructor(hash) {
    this.entries = [{ hash, state: null }];
    this.moveTo(0);
  }

  addEventListener(_, listener) {
    this.listeners.push(listener);
  }

  moveTo(index) {
    this.index = index;
    this.location.hash = this.entries[index].hash;
    this.history.state = this.entries[index].state;
  }

  /** The player types an address, or follows a link. */
  visit(hash) {
    this.history[hash === this.location.hash ? 'replaceState' : 'pushState'](null, '', hash);
    this.listeners.forEach((listener) => listener());
  }
}

/** One browser profile: the storage and the clock that its tabs share. */
export class Device {
  items = new Map();
  now = new Date('2027-02-03T12:00:00Z');
  databaseFull = false;

  constructor() {
    // Jest strips whatever is left on the global object after each file, so the class itself stays off it.
    Object.assign(globalThis, { indexedDB: new IDBFactory(), IDBKeyRange: { bound: IDBKeyRange.bound } });
    this.database = createStore('pathguard', 'runs');
    // It is opened now, before another device replaces the factory.
    this.database('readonly', () => undefined);
  }

  open(hash, query = '') {
    return new Tab(this, new FakeBrowser(hash), query).load();
  }

  passDays(days) {
    this.now = new Date(this.now.getTime() + days * 86_400_000);
  }
}

/** The real shell, with no screen. */
class Tab {
  constructor(device, browser, query) {
    Object.assign(this, { device, browser, query });
  }

  get game() {
    return this.app.game;
  }

  get session() {
    return this.game.session;
  }

  get hash() {
    return this.browser.location.hash;
  }

  /** What a game's controller is given. */
  get context() {
    return { session: this.session, navigation: this.game, campaign: this.game.campaign };
  }

  /** What is stored of one game, by level. */
  resultsOf(game) {
    return this.services.progress.resultsOf(game);
  }

  /** Tells one moment of one run from any other. */
  get moment() {
    const { run } = this.session;
    return `${run.setup.seed} ${run.commands.length} ${run.state.hash()}`;
  }

  load() {
    const { device, browser } = this;
    const page = (this.page = { closed: false, busy: 0 });
    const { store, backend, faults } = memoryStore(device.items);
    Object.assign(this, { notices: faults, withdrawn: [], backend });
    // What a closed page had not begun to write is lost.
    const database = async (mode, work) => {
      if (page.closed) return new Promise(() => undefined);
      if (device.databaseFull && mode === 'readwrite') throw new Error('QuotaExceededError');
      page.busy++;
      return device.database(mode, work).finally(() => page.busy--);
    };
    this.services = {
      options: parseOptions(this.query),
      store,
      library: new RunLibrary(store, GAMES, database),
      progress: new ProgressStore(store, RELEASED_RESULTS),
      input: new InputRouter(),
      now: () => device.now,
      tell: (message, until) => {
        faults.push(message);
        until?.addEventListener('abort', () => this.withdrawn.push(message));
      },
      runTimeSliced: async (work) => Boolean(Array.from(work)),
      // A worker gets a copy of what it is sent, and gives back a copy.
      runInWorker: async (job) =>
        JSON.parse(JSON.stringify(await job(new BotService(ALL_RULES), () => undefined))),
    };
    const screen = { drawn: async () => undefined, close: () => undefined };
    const display = {
      load: async (id, campaign) => ({
        catalog: campaign ? CAMPAIGNS[id].catalog : CATALOGS[id],
        createScreen: (game) => (this.metagame?.follow(game), screen),
      }),
      showHome: async () => undefined,
      findDaily: (game, level) => this.metagame.findDaily(game, level),
      showGame: () => undefined,
      showFailure: () => undefined,
      loadWorkshop: async () => ({ leave: () => undefined, findShelved: () => undefined }),
    };
    this.app = new App(this.services, GAMES, display, browser);
    this.metagame = device.metagameFor?.(this);
    this.app.router.start();
    return this.settle();
  }

  /** Waits for the address to open, and for the database to fall idle. */
  async settle() {
    do {
      await nextTask();
      await this.app.router.settled();
    } while (this.page.busy > 0);
    return this;
  }

  close() {
    this.page.closed = true;
    this.game?.suspend();
    this.browser.listeners = [];
  }

  reload() {
    this.close();
    return this.load();
  }

  visit(hash) {
    this.browser.visit(hash);
    return this.settle();
  }

  /** Back is -1, and Forward 1. */
  travel(steps) {
    this.browser.history.go(steps);
    return this.settle();
  }

  /** Does something to the open game, as one of its controls would. */
  act(action) {
    action(this.game);
    return this.settle();
  }

  /** A dialog as the shell's are: modal, with a history entry. */
  openDialog() {
    const { layers } = this.services.input;
    const dialog = {
      modal: true,
      isOpen: true,
      dismiss: () => ((dialog.isOpen = false), layers.remove(dialog)),
    };
    layers.push(dialog);
    return dialog;
  }

  /** Plays as a bot would, but sends its commands as the player's own. It sends at least one. */
  play(ticks, skill = 'expert') {
    const { session } = this;
    const bot = session.run.rules.createBot(session.state, botProfile(skill, 1));
    session.resume();
    for (let tick = 0; (tick < ticks || session.run.commands.length === 0) && !session.run.over; tick++) {
      const command = bot();
      if (command) session.send(command);
      session.advance(1);
    }
    return this.moment;
  }

  /** Rewinds to this many ticks before the present, and takes over. */
  async rewindBy(ticks) {
    await this.act((game) => game.rewind());
    this.session.seek(this.session.timeline.length - ticks);
    return this.act((game) => game.replays.takeOver());
  }

  runs() {
    this.game?.autosave.save();
    return this.services.library.list();
  }

  async backup() {
    this.game?.autosave.save();
    return JSON.parse(JSON.stringify((await makeBackup(this.services)).backup));
  }

  /** Returns what the player is told. */
  async import(backup) {
    await this.app.importBackup(backup);
    const told = this.notices.at(-1);
    await this.settle();
    return told;
  }
}

/** A game's controller on a new device. */
export async function openController(Controller, hash, query = '', device = new Device()) {
  const controller = new Controller((await device.open(hash, query)).context);
  controller.session.onStart.emit();
  return controller;
}
