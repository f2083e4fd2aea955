import { html, nothing, type TemplateResult } from 'lit-html';
import {
  ENDLESS_MINUTES,
  RATED_PLAYERS,
  RATED_TRIALS,
  type RatedPlayer,
  type RatedRun,
  type RatedTrial,
  type Rating,
} from '../../sim/bots/rating';
import { formatClock } from '../../sim/state/ticks';
import { joinSentences, msg, t, type Text } from '../../sim/text';
import { button, icon } from '../../ui/html/controls';
import { ICONS } from '../../ui/widgets/icons';
import { Form } from '../model/fields';
import { resultOf } from '../shelf/Shelf';
import { difficultyName, difficultyOptions } from './difficulty';
import { form } from './forms';
import type { PanelContext } from './PanelContext';

const PLAYER_NAMES: Record<RatedPlayer, Text> = {
  novice: msg('Novice'),
  casual: msg('Casual'),
  skilled: msg('Skilled'),
  expert: msg('Expert'),
  'one-rule': msg('One rule'),
};
const TICK = { stroke: 'M5 12.5l4.5 4.5L19 7.5' };

function describeOneRule({ skills }: Rating): string {
  const { winRate = 0, topRate = 0 } = skills['one-rule'] ?? {};
  if (topRate >= 0.5) return t('One simple habit masters it, so it may not make players think.');
  return winRate >= 0.5
    ? t('One simple habit wins it, but seldom with the top result.')
    : t('One simple habit does not beat it.');
}

/** The wave that costs the bots most, if they lose anything. */
function costliestWave(runs: readonly RatedRun[]): string | undefined {
  const totals = new Map<string, number>();
  for (const [wave, lost] of runs.flatMap(({ lostInWave }) => Object.entries(lostInWave)))
    totals.set(wave, lost + (totals.get(wave) ?? 0));
  return [...totals].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** What the bots make of the draft, and their help with it. */
export class RatePanel {
  private readonly wish = { difficulty: 3 };

  constructor(private readonly context: PanelContext) {}

  template(): TemplateResult {
    const { editing, rater } = this.context;
    const { runs, error } = rater.findings;
    const { rating, tuning } = rater;
    if (editing.draft.problems.length > 0)
      return html`<p class="fact">${t('The bots will play once the level has no problems.')}</p>`;
    if (tuning)
      return html`<p id="editor-tuning" class="fact" role="status">
          ${t('Tuning the waves to difficulty {target}. Try {probe}…', { target: tuning.target, probe: tuning.probes + 1 })}
        </p>
        <progress></progress>
        <div class="row">${button('editor-cancel-tuning', t('Cancel'), () => rater.cancelTuning())}</div>`;
    return html`
      <div id="editor-rating" class=${rater.isComplete ? 'complete' : ''}>
        <h2 role="status">
          ${rating ? t('Difficulty {difficulty} of 5: {name}', { difficulty: rating.difficulty, name: difficultyName(rating.difficulty) }) : t('Bots are playing…')}
        </h2>
        <span class="pips"
          >${[1, 2, 3, 4, 5].map((pip) => html`<i class=${pip <= (rating?.difficulty ?? 0) ? 'on' : ''}></i>`)}</span
        >
      </div>
      <progress
        max=${RATED_TRIALS.length}
        .value=${runs.length}
        ?hidden=${rater.isComplete}
        aria-label=${t('Runs played')}
      ></progress>
      ${
        error
          ? html`<p class="fact">${error}</p>
              <div class="row">${button(undefined, t('Try again'), () => rater.start())}</div>`
          : nothing
      }
      <div id="editor-runs">${RATED_PLAYERS.map((player) => this.playerRow(player, runs))}</div>
      <p class="hint">
        ${t('A star is the top result, a tick a win and a cross a loss. Press one to watch it. These are bots, not people.')}
      </p>
      ${rating ? this.remarks(rating).map((remark) => html`<p class="fact">${remark}</p>`) : nothing}
      ${rater.isComplete && !rater.isEndless ? this.solver(rating?.hasWin ?? false) : nothing} ${this.tuner()}
    `;
  }

  private playerRow(player: RatedPlayer, all: readonly RatedRun[]): TemplateResult {
    const runs = all.filter((run) => run.player === player);
    const name = t(PLAYER_NAMES[player]);
    const cell = (trial: RatedTrial): TemplateResult => {
      const run = runs.find(({ seed }) => seed === trial.seed);
      if (!run) return html`<i></i>`;
      const outcome = run.top ? 'top' : run.won ? 'won' : 'lost';
      const label = t('Watch {name}: {outcome, select, top {top result} won {won} other {lost}} at {time}', {
        name,
        outcome,
        time: formatClock(run.ticks),
      });
      return html`<button
        class=${outcome}
        aria-label=${label}
        title=${label}
        @click=${() => this.watch(trial)}
      >
        ${icon({ top: ICONS.star, won: TICK, lost: ICONS.close }[outcome])}
      </button>`;
    };
    return html`<div>
      <p>
        <b>${name}</b>
        ${t('{wins} of {runs}', { wins: runs.filter(({ won }) => won).length, runs: runs.length })}
      </p>
      ${RATED_TRIALS.filter((trial) => trial.player === player).map(cell)}
    </div>`;
  }

  private remarks(rating: Rating): string[] {
    const { editing, rater } = this.context;
    const { runs } = rater.findings;
    const wave = (editing.timeline?.waves.length ?? 0) > 1 && costliestWave(runs);
    return [
      rater.isEndless &&
        t('It is endless, so lasting {minutes} minutes counts as a win.', { minutes: ENDLESS_MINUTES }),
      describeOneRule(rating),
      joinSentences(
        runs.some(({ losses }) => losses.length > 0) &&
          t('The dots on the board show where it went wrong for them.'),
        wave &&
          (editing.game.tracks
            ? t('Fight {wave} of the run costs most.', { wave })
            : t('Wave {wave} costs most.', { wave })),
      ),
    ].filter((remark): remark is string => Boolean(remark));
  }

  private solver(botHasWon: boolean): TemplateResult {
    const { editing, rater, watch, catalog } = this.context;
    const { solved } = rater.findings;
    const line = (text: string): TemplateResult =>
      html`<p id="editor-solver" class="fact ${solved ? '' : 'waiting'}">${text}</p>`;
    if (!solved) return line(t('The solver is looking for its best run…'));
    if (solved === 'none')
      return line(
        botHasWon
          ? t('The solver found no win of its own.')
          : t('No win was found, by the bots or by the solver. A person may still find one.'),
      );
    const summary = solved.record.checkpoints.at(-1) as Parameters<typeof resultOf>[1];
    const pars = editing.game.pars?.suggest(summary);
    const { topStars } = editing.draft.rules;
    return html`${line(
        pars?.text ??
          t('Par, by the solver: {result}{most, plural, =1 {} other {, for {stars} of # stars}}', {
            result: resultOf(catalog(), summary).text,
            stars: solved.stars,
            most: topStars,
          }),
      )}
      <div class="row">
        ${button('editor-watch-solver', t('Watch the solver'), () => watch(() => solved.record), { glyph: ICONS.film })}
        ${pars ? button('editor-use-pars', t('Use these pars'), () => editing.edit(pars.change)) : nothing}
      </div>`;
  }

  private tuner(): TemplateResult | typeof nothing {
    const { editing, rater, refresh } = this.context;
    if (!editing.game.scale) return nothing;
    const choice = new Form(this.wish).choice(t('Difficulty wanted'), 'difficulty', difficultyOptions());
    return html`<div class="box row">
      ${form([choice], (change) => (change(this.wish), refresh()))}
      ${button('editor-tune', t('Tune for me'), () => rater.tune(this.wish.difficulty), { primary: true })}
    </div>`;
  }

  private watch(trial: RatedTrial): void {
    const { page, editing, watch } = this.context;
    const { level } = editing;
    watch((signal) =>
      page.services.runInWorker(
        (service) => service.recordRated(level, trial),
        t('The bot is playing'),
        signal,
      ),
    );
  }
}
