import { layersFor, type Piece, type Score } from '../../platform/audio/music/score';
import { Sequencer } from '../../platform/audio/music/Sequencer';
import type { Speaker } from '../../platform/audio/Speaker';
import type { Session } from '../session/Session';

/** It runs on a timer, and costs a frame nothing. */
const POLL_MS = 100;
/** The cue for an ending waits for the ending's own sound. */
const CUE_DELAY_MS = 1300;

type Output = Pick<Sequencer, 'mixer' | 'play' | 'stop' | 'isAtEnd'>;

/** Chooses the piece and its layers from what the session is doing. */
export class MusicControl {
  private output: Output | undefined;
  private turn = 0;
  private lastPiece: Piece | undefined;
  private overMs = 0;

  constructor(
    private readonly speaker: Pick<Speaker, 'musicMixer'>,
    private readonly session: Session,
    private readonly score: Score,
    until: AbortSignal,
    private readonly createOutput: (mixer: Output['mixer']) => Output = (mixer) => new Sequencer(mixer),
  ) {
    const timer = setInterval(() => this.update(), POLL_MS);
    until.addEventListener('abort', () => (clearInterval(timer), this.output?.stop()));
    session.onStart.listen(() => this.begin(), until);
    this.begin();
  }

  private get isOnMap(): boolean {
    return this.session.mode === 'backdrop' || this.session.mode === 'preview';
  }

  /** Each level opens with a piece of its own. The map's theme carries on from page to page. */
  private begin(): void {
    const { id } = this.session.run.setup.origin;
    this.turn = [...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
    if (this.isOnMap !== (this.lastPiece === this.score.map)) this.output?.stop(true);
  }

  private update(): void {
    const { session, score } = this;
    const mixer = this.speaker.musicMixer;
    if (mixer !== this.output?.mixer) {
      this.output?.stop();
      this.output = mixer && this.createOutput(mixer);
    }
    const { output } = this;
    const { outcome } = session.state.data;
    const isOver = !this.isOnMap && outcome !== 'playing';
    if (isOver !== this.overMs > 0) output?.stop(true);
    this.overMs = isOver ? this.overMs + POLL_MS : 0;
    const hasRunOut = session.timeline && session.timeline.tick >= session.timeline.length;
    if (!output) return;
    if (isOver)
      return this.overMs > CUE_DELAY_MS
        ? this.play(output, outcome === 'won' ? score.victory : score.defeat, [], false)
        : undefined;
    if (this.isOnMap) return this.play(output, score.map, []);
    if (session.paused || hasRunOut) return output.stop();
    const { layers, hasBoss } = score.moodOf(session.state as never);
    if (output.isAtEnd && this.lastPiece === score.play[this.turn % score.play.length]) this.turn++;
    if (hasBoss) this.play(output, score.boss, [...layers, ...layersFor(2)]);
    else this.play(output, score.play[this.turn % score.play.length] as Piece, layers);
  }

  private play(output: Output, piece: Piece, layers: readonly string[], loops = true): void {
    this.lastPiece = piece;
    output.play(piece, layers, loops);
  }
}
