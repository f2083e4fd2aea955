import { html, nothing, type TemplateResult } from 'lit-html';
import type { LevelDocument } from '../../sim/levels/level';
import { formatClock, toTicks } from '../../sim/state/ticks';
import { t } from '../../sim/text';
import { button, iconButton } from '../../ui/html/controls';
import { ICONS } from '../../ui/widgets/icons';
import { Form, type Field, type Row } from '../model/fields';
import {
  generateWaves,
  nextPack,
  strengthOf,
  toHundredths,
  type Timeline,
  type Wave,
} from '../model/timeline';
import { difficultyOptions } from './difficulty';
import { form } from './forms';
import { packBars } from './packBars';
import type { PanelContext } from './PanelContext';
import { trackChoice } from './trackChoice';

/** What the generator is asked for. */
interface Request {
  kinds: string[];
  waves: number;
  difficulty: number;
}

/** The one timeline that every game's waves are edited on. */
export class WavesPanel {
  private request: Request | undefined;

  constructor(
    private readonly context: PanelContext,
    private readonly showRating: () => void,
  ) {}

  template(): TemplateResult {
    const { editing } = this.context;
    const timeline = editing.timeline as Timeline<LevelDocument>;
    const { wave: number } = editing.focus;
    const wave = timeline.waves[number] as Wave;
    editing.pack = Math.max(0, Math.min(editing.pack, wave.packs.length - 1));
    const addPack = (): void => {
      if (editing.editWaves((waves) => waves[number]?.packs.push(nextPack(timeline, wave))))
        editing.setFocus({}, wave.packs.length);
    };
    const rows = this.packRows(timeline, number, editing.pack);
    return html`
      ${trackChoice(editing, false)} ${timeline.most.waves > 1 ? this.waveStrip(timeline, number) : nothing}
      ${packBars(editing, timeline, wave.packs)}
      <div class="row">
        ${button('editor-add-pack', t('Add a pack'), addPack, { glyph: ICONS.plus })}${this.testButton(timeline, number)}
      </div>
      ${rows.length > 0 ? html`<div id="editor-pack" class="box">${this.wavesForm(rows)}</div>` : nothing}
      ${timeline.most.waves > 1 ? this.waveBox(timeline, number) : nothing} ${this.generator(timeline)}
    `;
  }

  private wavesForm(rows: readonly Row<Wave[]>[]): TemplateResult[] {
    const { editing } = this.context;
    return form(rows, (change) => {
      const refusal = change(structuredClone(editing.timeline?.waves ?? []) as Wave[]);
      if (refusal === undefined) editing.editWaves(change);
      else editing.refuse(refusal);
    });
  }

  /** Each wave's bar is as tall as its enemies' health, and a dot marks one where bots lose lives. */
  private waveStrip({ waves, kinds }: Timeline<LevelDocument>, chosen: number): TemplateResult {
    const { editing, rater } = this.context;
    const strengths = waves.map((wave) => strengthOf(wave, kinds));
    const costsLives = (index: number): boolean =>
      !editing.game.tracks && rater.findings.runs.some(({ lostInWave }) => lostInWave[index + 1]);
    const add = (): void => {
      const wave = structuredClone(waves[chosen]) as Wave;
      if (wave.toughness) wave.toughness = toHundredths(1.2 * wave.toughness);
      if (editing.editWaves((all) => all.splice(chosen + 1, 0, wave))) editing.setFocus({ wave: chosen + 1 });
    };
    return html`<div id="editor-wave-strip">
      ${strengths.map(
        (strength, index) =>
          html`<button
            aria-pressed=${index === chosen}
            aria-label=${t('Wave {wave}', { wave: index + 1 })}
            class=${costsLives(index) ? 'costly' : ''}
            style="--share: ${strength / Math.max(1, ...strengths)}"
            @click=${() => editing.setFocus({ wave: index })}
          >
            ${index + 1}
          </button>`,
      )}
      ${iconButton('editor-add-wave', t('Add a wave'), ICONS.plus, add)}
    </div>`;
  }

  private testButton(timeline: Timeline<LevelDocument>, wave: number): TemplateResult | typeof nothing {
    const { editing, test } = this.context;
    if (!timeline.startFrom) return nothing;
    const seconds = timeline.isContinuous ? (timeline.waves[wave]?.packs[editing.pack]?.seconds ?? 0) : 0;
    const name = timeline.isContinuous ? formatClock(toTicks(seconds)) : t('wave {wave}', { wave: wave + 1 });
    return button(
      'editor-test-wave',
      t('Test from {start}', { start: name }),
      () => test({ wave, seconds, name }),
      { glyph: ICONS.play },
    );
  }

  private packRows(
    { waves, kinds, lanes, most, newPack }: Timeline<LevelDocument>,
    wave: number,
    index: number,
  ): Row<Wave[]>[] {
    if (!waves[wave]?.packs[index]) return [];
    const fields = new Form(waves as Wave[]);
    const at = `${wave}.packs.${index}`;
    const optional = (isThere: unknown, field: Field<Wave[]>): Field<Wave[]>[] => (isThere ? [field] : []);
    return [
      [
        fields.choice(
          t('Enemy'),
          `${at}.kind`,
          kinds.map(({ id, name }) => ({ value: id, name })),
        ),
        ...optional(
          lanes.length > 1,
          fields.choice(
            t('From'),
            `${at}.lane`,
            lanes.map(({ id, name }) => ({ value: id, name })),
          ),
        ),
        fields.removal(`${wave}.packs`, index),
      ],
      [
        fields.number(t('Count'), `${at}.count`, { min: 1, max: most.count }),
        ...optional(
          most.seconds > 0,
          fields.number(t('Starts at, s'), `${at}.seconds`, { min: 0, max: most.seconds, step: 0.5 }),
        ),
        ...optional(
          newPack.gapSeconds,
          fields.number(t('Apart, s'), `${at}.gapSeconds`, { min: 0, max: 60, step: 0.1 }),
        ),
        ...optional(
          newPack.toughness,
          fields.number(t('Health ×'), `${at}.toughness`, { min: 0.05, max: 50, step: 0.1 }),
        ),
      ],
    ];
  }

  private waveBox({ waves, newWave }: Timeline<LevelDocument>, number: number): TemplateResult {
    const { editing } = this.context;
    const fields = new Form(waves as Wave[]);
    const move = (to: number): void => {
      if (waves[to] && editing.editWaves((all) => all.splice(to, 0, ...all.splice(number, 1))))
        editing.setFocus({ wave: to });
    };
    const row = [
      ...(newWave.toughness
        ? [fields.number(t('Health ×'), `${number}.toughness`, { min: 0.01, max: 10_000, step: 0.1 })]
        : []),
      ...(newWave.reward ? [fields.number(t('Reward'), `${number}.reward`, { min: 0, max: 1e6 })] : []),
    ];
    return html`<div id="editor-wave" class="box">
      <div class="row">
        <h2>${t('Wave {wave}', { wave: number + 1 })}</h2>
        ${iconButton('editor-wave-earlier', t('Move this wave earlier'), ICONS.back, () => move(number - 1), number === 0)}
        ${iconButton('editor-wave-later', t('Move this wave later'), ICONS.forward, () => move(number + 1), number === waves.length - 1)}
        ${iconButton('editor-remove-wave', t('Remove this wave'), ICONS.close, () => editing.editWaves((all) => all.splice(number, 1)))}
      </div>
      ${this.wavesForm(row.length > 0 ? [row] : [])}
    </div>`;
  }

  private generator(timeline: Timeline<LevelDocument>): TemplateResult {
    const { editing, rater, refresh } = this.context;
    const { waves, kinds, most, isContinuous } = timeline;
    const used = kinds
      .filter(({ id }) => waves.some(({ packs }) => packs.some(({ kind }) => kind === id)))
      .map(({ id }) => id);
    const request = this.request ?? {
      kinds: used,
      waves: Math.min(most.waves, Math.max(waves.length, 8)),
      difficulty: 3,
    };
    const fields = new Form(request);
    const rows = [
      fields.toggles(
        t('Enemies'),
        'kinds',
        kinds.map(({ id, name, picture }) => ({ value: id, name, picture })),
      ),
      [
        ...(isContinuous ? [] : [fields.number(t('Waves'), 'waves', { min: 1, max: most.waves })]),
        fields.choice(t('Difficulty'), 'difficulty', difficultyOptions()),
      ],
    ];
    const generate = (): void => {
      if (request.kinds.length === 0) return editing.refuse(t('Choose at least one enemy.'));
      const made = generateWaves(
        timeline,
        request.kinds,
        Math.min(request.waves, most.waves),
        Math.floor(1e6 * Math.random()),
      );
      if (!editing.editWaves((all) => all.splice(0, Infinity, ...made))) return;
      this.showRating();
      rater.tune(request.difficulty);
    };
    return html`<details id="editor-generator" class="box">
      <summary>${t('Generate waves')}</summary>
      ${form(rows, (change) => {
        editing.refuse(change((this.request = request)));
        refresh();
      })}
      <p class="hint">${t('They replace these, and bots then tune them. Undo brings these back.')}</p>
      <div class="row">${button('editor-generate', t('Generate'), generate, { primary: true })}</div>
    </details>`;
  }
}
