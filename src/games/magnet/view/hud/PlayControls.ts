import type { Container } from '@babylonjs/gui/2D/controls/container';
import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { HudHost } from '../../../../shell/game';
import { addMuteButton } from '../../../../shell/hud/muteButton';
import { toSeconds } from '../../../../sim/state/ticks';
import { formatDecimal, msg, t } from '../../../../sim/text';
import { addGroup, place } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { Button } from '../../../../ui/widgets/Button';
import { Fade } from '../../../../ui/widgets/Fade';
import { ICONS } from '../../../../ui/widgets/icons';
import { Panel } from '../../../../ui/widgets/Panel';
import { Toast } from '../../../../ui/widgets/Toast';
import type { BaseController } from '../BaseController';
import type { Split } from '../Race';
import { BUTTONS, COLORS, patch, THEME, TIP } from '../theme';
import type { HudLayout } from './layout';

const BADGES = {
  attract: {
    text: msg('+ ATTRACT'),
    skin: { ...patch(COLORS.cyan), drop: { color: '#0880a8', depth: 4 } },
    ink: '#063a52',
  },
  repel: {
    text: msg('− REPEL'),
    skin: { ...patch(COLORS.red), drop: { color: '#a51d24', depth: 4 } },
    ink: COLORS.white,
  },
};
const REPEL_BADGE_SECONDS = 0.7;
const SPLIT_SECONDS = 1.8;

function describeSplit({ ticksBehind, isAuthor }: Split): string {
  const values = {
    gap: `${ticksBehind > 0 ? '+' : '−'}${formatDecimal(Math.abs(toSeconds(ticksBehind)), 2)}`,
  };
  return isAuthor ? t('{gap}s on author', values) : t('{gap}s on ghost', values);
}

/** What every level's HUD has: mute, pause, the tip, the magnet's badge and the split time. */
export class PlayControls {
  readonly group: Container;
  readonly tip: Toast;
  private readonly mute: Button;
  private readonly pause: Button;
  private readonly badge: Panel;
  private readonly badgeText: TextBlock;
  private readonly split: Panel;
  private readonly splitText: TextBlock;
  private readonly fades: Record<'badge' | 'split', Fade>;
  private repelSeconds = 0;
  private splitSeconds = 0;

  constructor(
    host: HudHost,
    private readonly controller: BaseController,
  ) {
    const { overlay } = host;
    const group = (this.group = addGroup(overlay.root, 'level HUD'));
    this.mute = addMuteButton(host, group, 'mute', BUTTONS.cream);
    this.pause = new Button(overlay, group, {
      name: 'pause',
      hint: t('Pause (P)'),
      icon: ICONS.pause,
      skin: BUTTONS.cream,
      onPress: () => controller.session.pause(),
    });
    this.tip = new Toast(overlay, TIP, 14);
    this.badge = new Panel(group, 'badge', BADGES.attract.skin).letPressesThrough();
    this.badgeText = addLabel(this.badge, 'badge text', '', THEME, { size: 17, bold: true });
    this.split = new Panel(group, 'split', TIP).letPressesThrough();
    this.splitText = addLabel(this.split, 'split text', '', THEME, { size: 15, bold: true });
    this.fades = {
      badge: new Fade(overlay, this.badge, this.badge),
      split: new Fade(overlay, this.split, this.split),
    };

    controller.race.onSplit.listen((split) => {
      this.splitText.text = describeSplit(split);
      this.splitText.color = split.ticksBehind > 0 ? '#ffb3a8' : '#8dffab';
      this.splitSeconds = SPLIT_SECONDS;
    });
    controller.session.onCut.listen(() => {
      this.repelSeconds = this.splitSeconds = 0;
      this.tip.dismiss();
    });
  }

  place(layout: HudLayout): void {
    for (const part of ['mute', 'pause', 'badge', 'split'] as const) place(this[part], layout[part]);
    this.tip.place(layout.tipLane);
  }

  showRepel(): void {
    this.repelSeconds = REPEL_BADGE_SECONDS;
  }

  update(seconds: number): void {
    const { menu, session, state } = this.controller;
    const { holding } = state.data;
    this.group.isVisible = !menu;
    if (holding || this.repelSeconds > 0) {
      const { text, skin, ink } = holding ? BADGES.attract : BADGES.repel;
      this.badge.setSkin(skin);
      this.badgeText.text = t(text);
      this.badgeText.color = ink;
    }
    this.fades.badge.shown = session.running && (holding || this.repelSeconds > 0);
    this.fades.split.shown = session.running && this.splitSeconds > 0;
    this.repelSeconds -= seconds;
    this.splitSeconds -= seconds;
  }
}
