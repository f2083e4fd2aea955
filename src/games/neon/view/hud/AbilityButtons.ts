import type { Rect } from '../../../../render/rect';
import { toSeconds } from '../../../../sim/state/ticks';
import { t } from '../../../../sim/text';
import { place, type Overlay } from '../../../../ui/Overlay';
import { Button } from '../../../../ui/widgets/Button';
import { ABILITIES, type Ability } from '../../rules/mission/tuning';
import type { Controller } from '../Controller';
import { ABILITY_LOOKS } from '../missionLooks';
import { BUTTONS, THEME } from '../theme';

/** A button for each ability that the level has. It counts down its cooldown. */
export class AbilityButtons {
  private readonly parts;

  constructor(
    private readonly overlay: Overlay,
    private readonly controller: Controller,
  ) {
    this.parts = ABILITIES.map((ability) => {
      const { name, color, key } = ABILITY_LOOKS[ability];
      const ready = { ...THEME.buttons.plain, border: color, borderWidth: 2, ink: color };
      const armed = { ...THEME.buttons.chosen, fill: color, hoverFill: color };
      const button = new Button(overlay, overlay.root, {
        name: ability,
        hint: `${t(name)} (${key.toUpperCase()})`,
        releasesFocus: true,
        onPress: () => controller.armAbility(ability),
      });
      return { ability, button, ready, armed };
    });
  }

  place(rects: Readonly<Record<Ability, Rect>>): void {
    for (const { ability, button } of this.parts) place(button, rects[ability]);
  }

  update(): void {
    const { state, ability: inHand } = this.controller;
    for (const { ability, button, ready, armed } of this.parts) {
      button.isVisible = state.setup.tuning.mission?.abilities[ability].available ?? false;
      if (!button.isVisible) continue;
      const seconds = Math.ceil(toSeconds(state.data.mission?.abilityTicks[ability] ?? 0));
      button.restyle(inHand === ability ? armed : seconds > 0 || !state.waveActive ? BUTTONS.waiting : ready);
      this.overlay.partialRepaint.within(button, () =>
        button.setText(
          t(ABILITY_LOOKS[ability].name),
          seconds > 0 ? t('{seconds} s', { seconds }) : state.waveActive ? t('Ready') : t('In a wave'),
        ),
      );
    }
  }
}
