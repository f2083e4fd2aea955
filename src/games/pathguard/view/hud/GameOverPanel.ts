import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { centred, type Rect } from '../../../../render/rect';
import type { HudHost } from '../../../../shell/game';
import { describeStanding } from '../../../../shell/hud/describeStanding';
import { EndingExtras } from '../../../../shell/hud/EndingExtras';
import { t } from '../../../../sim/text';
import { place } from '../../../../ui/Overlay';
import { addLabel, type TextStyle } from '../../../../ui/text/label';
import { Button } from '../../../../ui/widgets/Button';
import { Fade } from '../../../../ui/widgets/Fade';
import { Panel } from '../../../../ui/widgets/Panel';
import type { PathguardState } from '../../rules/PathguardState';
import type { Controller } from '../Controller';
import { restartPrompt } from '../messages';
import { INKS, THEME } from '../theme';

const SIZE = { width: 336, height: 246 };

function lessonOf({ data, freeCells, nextTowerCost }: PathguardState): string {
  const unbuilt = Math.min(Math.floor(data.coins / nextTowerCost), freeCells);
  if (unbuilt > 1)
    return t('Your {coins, plural, one {# coin} other {# coins}} could have built more towers.', {
      coins: data.coins,
    });
  return freeCells > 0
    ? t('A tower inside a bend reaches the most path.')
    : t('You filled every cell. Challenge is next.');
}

/** It leaves the rest of the screen live, so that the player can look round the lost board. */
export class GameOverPanel {
  private readonly panel: Panel;
  private readonly fade: Fade;
  private readonly title: TextBlock;
  private readonly prompt: TextBlock;
  private readonly result: TextBlock;
  private readonly tally: TextBlock;
  private readonly lesson: TextBlock;
  private readonly restartButton: Button;
  private readonly otherModeButton: Button;
  private readonly extras: EndingExtras;
  private area: Rect = { x: 0, y: 0, ...SIZE };

  constructor(
    private readonly host: HudHost,
    private readonly controller: Controller,
  ) {
    const { overlay } = host;
    const panel = (this.panel = new Panel(overlay.root, 'game over', THEME.dialog));
    const line = (name: string, text: string, y: number, style: TextStyle): TextBlock =>
      place(addLabel(panel, name, text, THEME, style), {
        x: 0,
        y,
        width: SIZE.width,
        height: style.size + 10,
      });
    this.title = line('game over title', '', 16, { size: 34, bold: true });
    this.prompt = line('game over prompt', '', 58, { size: 14, color: THEME.mutedInk });
    this.result = line('game over result', '', 96, { size: 17, bold: true, color: INKS.gold });
    this.tally = line('game over tally', '', 121, { size: 13, color: THEME.mutedInk });
    this.lesson = line('game over lesson', '', 146, { size: 14 });

    const left = { x: 14, y: SIZE.height - 62, width: 86, height: 48 };
    const restart = {
      name: 'play again',
      text: t('Restart'),
      skin: THEME.buttons.primary,
      onPress: () => controller.navigation.restart(),
    };
    place(
      new Button(overlay, panel, {
        name: 'rewind',
        text: t('Rewind'),
        onPress: () => controller.navigation.rewind(),
      }),
      left,
    );
    this.restartButton = place(new Button(overlay, panel, restart), { ...left, x: 106 });
    this.otherModeButton = new Button(overlay, panel, {
      name: 'other mode',
      onPress: () =>
        controller.session.customEnding
          ? controller.session.customEnding.exit()
          : controller.navigation.goTo(controller.otherMode),
    });
    place(this.otherModeButton, { ...left, x: 198, width: 124 });
    this.extras = new EndingExtras(host, panel, controller.session);
    this.fade = new Fade(overlay, panel, panel);
  }

  place(area: Rect): void {
    const added = this.extras.placeRow({ x: 14, y: SIZE.height - 8, width: SIZE.width - 28, height: 44 });
    this.area = area;
    place(this.panel, centred({ ...SIZE, height: SIZE.height + added }, area));
  }

  update(): void {
    const { campaign, otherMode, session, state, waveToBeat } = this.controller;
    if (!session.ended) return this.fade.hideNow();
    const { wave, kills, towers, outcome } = state.data;
    const won = outcome === 'won';
    const standing =
      wave > waveToBeat
        ? t('Wave {wave} · a new best!', { wave })
        : t('Wave {wave} · best {best}', { wave, best: waveToBeat });
    this.title.text = won ? t('VICTORY') : t('GAME OVER');
    this.title.color = won ? INKS.teal : INKS.red;
    this.result.text = session.setsRecords ? standing : t('Wave {wave}', { wave });
    this.prompt.text = restartPrompt(this.host.overlay.device);
    this.tally.text = t(
      '{kills, plural, one {# enemy} other {# enemies}} stopped by {towers, plural, one {# tower} other {# towers}}',
      { kills, towers: towers.length },
    );
    this.lesson.text = describeStanding(session, false) ?? (won ? '' : lessonOf(state));
    this.otherModeButton.setText(
      session.customEnding?.exitText ?? t('Try {mode}', { mode: campaign.level(otherMode).name }),
    );
    if (!this.fade.shown || this.extras.isStale) {
      this.extras.write();
      const main = this.extras.main ?? this.restartButton;
      for (const button of [this.restartButton, ...this.extras.shown])
        button.restyle(THEME.buttons[button === main ? 'primary' : 'plain']);
      this.place(this.area);
    }
    if (!this.fade.shown)
      this.host.overlay.onSpeak.emit(`${won ? t('Victory.') : t('Game over.')} ${this.result.text}`);
    this.fade.shown = true;
  }
}
