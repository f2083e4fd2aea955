import type { TemplateResult } from 'lit-html';
import { t } from '../../sim/text';
import type { Editing } from '../model/Editing';
import type { Field } from '../model/fields';
import { form } from './forms';

/** For a level with several lists of waves: which one is being edited and, if `withWave`, which of its waves. */
export function trackChoice(editing: Editing, withWave: boolean): TemplateResult[] {
  const { game, level, focus, timeline } = editing;
  const tracks = game.tracks?.(level);
  if (!tracks) return [];
  const choice = (
    label: string,
    names: readonly string[],
    value: number,
    choose: (index: number) => void,
  ): Field<undefined> => ({
    type: 'choice',
    label,
    value,
    options: names.map((name, index) => ({ name, value: index })),
    set: (_, index) => choose(Number(index)),
  });
  const waves = timeline?.waves.map((_, index) => String(index + 1)) ?? [];
  const fields = [
    choice(t('Fight'), tracks, focus.track, (track) => editing.setFocus({ track, wave: 0 })),
    ...(withWave ? [choice(t('Wave'), waves, focus.wave, (wave) => editing.setFocus({ wave }))] : []),
  ];
  return form([fields], (change) => change(undefined));
}
