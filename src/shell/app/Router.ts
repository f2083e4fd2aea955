import * as v from 'valibot';
import type { LayerStack } from '../../platform/input/LayerStack';
import type { Intent } from '../session/Intent';
import { formatAddress, type Address } from './routes';

/** The parts of `window` that hold the address. */
export interface Browser {
  readonly location: Pick<Location, 'hash'>;
  readonly history: Pick<History, 'state' | 'pushState' | 'replaceState' | 'go'>;
  addEventListener(type: 'popstate', listener: () => void): void;
}

/** `signal` aborts when another address is asked for. */
export type OpenAddress = (hash: string, intent: Intent | undefined, signal: AbortSignal) => Promise<void>;

/** What each history entry holds. It outlives a reload, and no other tab shares it. */
const stateSchema = v.object({
  /** How many dialogs are open at this entry. */
  depth: v.optional(v.number(), 0),
  /** The ids that the run on the screen may be saved under. */
  runs: v.optional(v.array(v.string()), []),
});
type State = v.InferOutput<typeof stateSchema>;

/**
 * The only code that touches the browser's history. An address opens at once, and the history then catches up,
 * since stepping back through it takes a while. Each dismissible layer has an entry, so Back closes the top one.
 */
export class Router {
  /** The address that is open, and the one that the history has, which differ while `unwritten` is set. */
  private hash: string;
  private written: string;
  private unwritten: 'push' | 'replace' | undefined;
  private runs: readonly string[] = [];
  /** Set from `history.go` until its `popstate`. */
  private traversal: { done: Promise<void>; finish: () => void } | undefined;
  private visit = { aborter: new AbortController(), opened: Promise.resolve() };

  constructor(
    private readonly browser: Browser,
    private readonly layers: LayerStack,
    private readonly open: OpenAddress,
  ) {
    this.hash = this.written = browser.location.hash;
    browser.addEventListener('popstate', () => this.onPopState());
    // Deferred, so that one dialog giving way to another keeps the same entry.
    layers.onChange.listen(() => queueMicrotask(() => this.writeHistory()));
  }

  /** Opens the address that the page was loaded at. */
  start(): void {
    this.runs = this.state.runs;
    this.arrive({ type: 'reload', ids: this.runs });
  }

  /** Asking for the address that is already open adds no entry. */
  go(address: Address, intent?: Intent): void {
    this.setHash(address, 'push');
    this.arrive(intent);
  }

  /** Corrects the address that is being opened, and opens nothing. */
  redirect(address: Address): void {
    this.setHash(address, 'replace');
    this.writeHistory();
  }

  /** So that a reload comes back to this tab's run, and not to another tab's. */
  rememberRun(ids: readonly string[]): void {
    this.runs = ids;
    this.writeHistory();
  }

  /** Resolves once the latest address is open and the history shows it. Rejects if it could not be opened. */
  async settled(): Promise<void> {
    if (this.browser.location.hash !== this.written) this.onPopState();
    const { visit } = this;
    await visit.opened;
    while (this.traversal) await this.traversal.done;
    if (visit !== this.visit) await this.settled();
  }

  private get state(): State {
    return v.parse(v.fallback(stateSchema, { depth: 0, runs: [] }), this.browser.history.state);
  }

  private setHash(address: Address, how: 'push' | 'replace'): void {
    this.hash = formatAddress(address);
    if (this.hash === this.written) this.unwritten = undefined;
    else if (this.unwritten !== 'push') this.unwritten = how;
  }

  private arrive(intent: Intent | undefined): void {
    for (const layer of this.layers.dismissible) layer.dismiss?.('navigation');
    this.visit.aborter.abort();
    const visit = { aborter: new AbortController(), opened: Promise.resolve() };
    this.visit = visit;
    visit.opened = this.open(this.hash, intent, visit.aborter.signal);
    // The page reports the failure. This only keeps it from counting as unhandled.
    visit.opened.catch(() => undefined);
    this.writeHistory();
  }

  private onPopState(): void {
    const { traversal } = this;
    this.traversal = undefined;
    if (this.browser.location.hash !== this.written) {
      this.hash = this.written = this.browser.location.hash;
      this.unwritten = undefined;
      this.arrive(undefined);
    } else if (!traversal) {
      const open = this.layers.dismissible;
      for (const layer of open.slice(0, Math.max(0, open.length - this.state.depth))) layer.dismiss?.('back');
    }
    this.writeHistory();
    traversal?.finish();
  }

  private writeHistory(): void {
    const { history, location } = this.browser;
    if (this.traversal || location.hash !== this.written) return;
    const { runs, unwritten } = this;
    if (unwritten) {
      // A new address takes over the entry of the dialog that it was chosen in.
      const { depth } = this.state;
      const reusable = unwritten === 'push' ? 1 : 0;
      if (depth > reusable) return this.stepBack(depth - reusable);
      history[depth < reusable ? 'pushState' : 'replaceState']({ depth: 0, runs }, '', this.hash);
      this.hash = this.written = location.hash;
      this.unwritten = undefined;
    }
    const { depth, runs: remembered } = this.state;
    const wanted = this.layers.dismissible.length;
    if (String(runs) !== String(remembered)) history.replaceState({ depth, runs }, '');
    if (wanted < depth) return this.stepBack(depth - wanted);
    for (let next = depth + 1; next <= wanted; next++) history.pushState({ depth: next, runs }, '');
  }

  private stepBack(entries: number): void {
    let finish = (): void => undefined;
    const done = new Promise<void>((resolve) => (finish = resolve));
    this.traversal = { done, finish };
    this.browser.history.go(-entries);
  }
}
