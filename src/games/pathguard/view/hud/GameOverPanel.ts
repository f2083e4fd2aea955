import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { centred, type Rect } from '../../../../render/rect';
import type { HudHost } from '../../../../shell/game';
import { describeStanding } from '../../../../shell/hud/describeStanding';
import { place } from '../../../../ui/Overlay';
import { addLabel, type TextStyle } from '../../../../ui/text/label';
import { plural } from '../../../../ui/text/plural';
import { Button } from '../../../../ui/widgets/Button';
import { Fade } from '../../../../ui/widgets/Fade';
import { Panel } from '../../../../ui/widgets/Panel';
import type { PathguardState } from '../../rules/PathguardState';
import type { Controller } from '../Controller';
import { restartPrompt } from '../messages';
import { MODE_NAMES } from '../progress';
import { INKS, THEME } from '../theme';

const SIZE = { width: 336, height: 246 };

function lessonOf({ data, freeCells, nextTowerCost }: PathguardState): string {
  const unbuilt = Math.min(Math.floor(data.coins / nextTowerCost), freeCells);
  if (unbuilt > 1) return `Your ${plural(data.coins, 'coin')} could have built more towers.`;
  return freeCells > 0
    ? 'A tower inside a bend reaches the most path.'
    : 'You filled every cell. Challenge is next.';
}

/** It leaves the rest of the screen live, so that the player can look round the lost board. */
export class GameOverPanel {
  private readonly panel: Panel;
  private readonly fade: Fade;
  private readonly prompt: TextBlock;
  private readonly result: TextBlock;
  private readonly tally: TextBlock;
  private readonly lesson: TextBlock;
  private readonly otherModeButton: Button;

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
    line('game over title', 'GAME OVER', 16, { size: 34, bold: true, color: INKS.red });
    this.prompt = line('game over prompt', '', 58, { size: 14, color: THEME.mutedInk });
    this.result = line('game over result', '', 96, { size: 17, bold: true, color: INKS.gold });
    this.tally = line('game over tally', '', 121, { size: 13, color: THEME.mutedInk });
    this.lesson = line('game over lesson', '', 146, { size: 14 });

    const left = { x: 14, y: SIZE.height - 62, width: 86, height: 48 };
    const restart = {
      name: 'play again',
      text: 'Restart',
      skin: THEME.buttons.primary,
      onPress: () => controller.navigation.restart(),
    };
    place(
      new Button(overlay, panel, {
        name: 'rewind',
        text: 'Rewind',
        onPress: () => controller.navigation.rewind(),
      }),
      left,
    );
    place(new Button(overlay, panel, restart), { ...left, x: 106 });
    this.otherModeButton = new Button(overlay, panel, {
      name: 'other mode',
      onPress: () => controller.navigation.goTo(controller.otherMode),
    });
    place(this.otherModeButton, { ...left, x: 198, width: 124 });
    this.fade = new Fade(overlay, panel, panel);
  }

  place(area: Rect): void {
    place(this.panel, centred(SIZE, area));
  }

  update(): void {
    const { session, state, waveToBeat } = this.controller;
    if (!session.ended) return this.fade.hideNow();
    const { wave, kills, towers } = state.data;
    const best = wave > waveToBeat ? 'a new best!' : `best ${waveToBeat}`;
    this.result.text = session.setsRecords ? `Wave ${wave} · ${best}` : `Wave ${wave}`;
    this.prompt.text = restartPrompt(this.host.overlay.device);
    this.tally.text = `${plural(kills, 'enemy', 'enemies')} stopped by ${plural(towers.length, 'tower')}`;
    this.lesson.text = describeStanding(session, false) ?? lessonOf(state);
    this.otherModeButton.setText(`Try ${MODE_NAMES[this.controller.otherMode]}`);
    if (!this.fade.shown) this.host.overlay.onSpeak.emit(`Game over. ${this.result.text}`);
    this.fade.shown = true;
  }
}
