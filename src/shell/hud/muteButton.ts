import type { Container } from '@babylonjs/gui/2D/controls/container';
import { t } from '../../sim/text';
import type { ButtonSkin } from '../../ui/theme';
import { Button } from '../../ui/widgets/Button';
import { ICONS } from '../../ui/widgets/icons';
import type { HudHost } from '../game';

/** A button that mutes every game, and shows whether they are muted. */
export function addMuteButton(host: HudHost, parent: Container, name: string, skin?: ButtonSkin): Button {
  const button = new Button(host.overlay, parent, {
    name,
    skin,
    hint: t('Mute (M)'),
    icon: ICONS.sound,
    onPress: () => host.toggleMute(),
  });
  host.overlay.onFrame.listen(() => button.icon?.setGlyph(host.muted ? ICONS.muted : ICONS.sound));
  return button;
}
