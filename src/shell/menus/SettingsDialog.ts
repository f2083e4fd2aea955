import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { clamp } from '../../render/motion';
import type { Rect } from '../../render/rect';
import { t, msg } from '../../sim/text';
import { place, type Overlay } from '../../ui/Overlay';
import { addLabel } from '../../ui/text/label';
import { Button } from '../../ui/widgets/Button';
import { Choice, type Option } from '../../ui/widgets/Choice';
import { Dialog } from '../../ui/widgets/Dialog';
import { ICONS } from '../../ui/widgets/icons';
import { Slider } from '../../ui/widgets/Slider';
import type { Preferences } from '../page/Preferences';
import type { Settings } from '../page/settings';

const QUALITY: readonly Option<Settings['quality']>[] = [
  { value: 'auto', text: msg('Auto') },
  { value: 'low', text: msg('Low') },
  { value: 'medium', text: msg('Medium') },
  { value: 'high', text: msg('High') },
];
const MOTION: readonly Option<Settings['motion']>[] = [
  { value: 'system', text: msg('System') },
  { value: 'full', text: msg('Full') },
  { value: 'reduced', text: msg('Reduced') },
];
const SCALES = ([100, 125, 150] as const).map((value) => ({ value, text: `${value}%` }));

const WIDTH = 352;
const MARGIN = 14;
const LABEL_WIDTH = 62;
const ROW = { pitch: 54, height: 44 };

/** Volume, quality, motion and size, in the open game's theme. */
export class SettingsDialog {
  readonly dialog: Dialog;
  private readonly mute: Button;
  private readonly level: TextBlock;
  private readonly volume: Slider;
  private readonly quality: Choice<Settings['quality']>;
  private readonly motion: Choice<Settings['motion']>;
  private readonly scale: Choice<Settings['scale']>;

  constructor(
    private readonly overlay: Overlay,
    private readonly preferences: Preferences,
    toggleInspector: (() => void) | undefined,
  ) {
    const { settings } = preferences;
    const height = 4 + MARGIN + (toggleInspector ? 5 : 4) * ROW.pitch + ROW.height;
    this.dialog = new Dialog(overlay, {
      name: 'settings',
      title: t('Settings'),
      layOut: () => ({ width: WIDTH, height }),
    });
    const { panel } = this.dialog;

    const sound = this.addRow(1, 'Sound', t('Sound'), -8);
    this.level = addLabel(panel, 'volume level', '', overlay.theme, { size: 12, align: 'left' });
    place(this.level, { x: MARGIN, y: sound.y + 24, width: LABEL_WIDTH, height: 16 });
    const toggleMute = (): void => preferences.toggleMute();
    this.mute = new Button(overlay, panel, {
      name: 'settings mute',
      hint: t('Mute (M)'),
      icon: ICONS.sound,
      onPress: toggleMute,
    });
    place(this.mute, { ...sound, width: ROW.height });
    const pitch = ROW.height + 4;
    this.volume = new Slider(overlay, panel, 'volume', (percent) =>
      this.change({ volume: percent / 100, muted: false }),
    );
    place(this.volume, { ...sound, x: sound.x + 2 * pitch, width: sound.width - 3 * pitch });
    for (const [name, hint, icon, step, x] of [
      ['quieter', t('Quieter'), ICONS.minus, -1, sound.x + pitch],
      ['louder', t('Louder'), ICONS.plus, 1, sound.x + sound.width - ROW.height],
    ] as const) {
      const onPress = (): void =>
        this.change({
          volume: clamp(Math.round(settings.value.volume * 10) + step, 0, 10) / 10,
          muted: false,
        });
      place(new Button(overlay, panel, { name, hint, icon, onPress }), { ...sound, x, width: ROW.height });
    }

    this.quality = new Choice(overlay, panel, { name: 'quality', spoken: t('Quality') }, QUALITY, (quality) =>
      preferences.chooseQuality(quality),
    ).place(this.addRow(2, 'Quality', t('Quality')));
    this.motion = new Choice(overlay, panel, { name: 'motion', spoken: t('Motion') }, MOTION, (motion) =>
      this.change({ motion }),
    );
    this.motion.place(this.addRow(3, 'Motion', t('Motion')));
    this.scale = new Choice(overlay, panel, { name: 'size', spoken: t('Size') }, SCALES, (scale) =>
      this.change({ scale }),
    ).place(this.addRow(4, 'Size', t('Size')));

    if (toggleInspector) {
      const onPress = (): void => {
        this.dialog.close();
        toggleInspector();
      };
      place(
        new Button(overlay, panel, { name: 'inspector', text: t('Inspector'), onPress }),
        this.addRow(5, 'Tools', t('Tools')),
      );
    }
    overlay.onFrame.listen(() => this.dialog.isOpen && this.refresh());
  }

  private change(change: Partial<Settings>): void {
    this.preferences.settings.update((settings) => ({ ...settings, ...change }));
  }

  private refresh(): void {
    const { muted, volume, motion, scale } = this.preferences.settings.value;
    this.mute.icon?.setGlyph(muted ? ICONS.muted : ICONS.sound);
    this.volume.value = Math.round(volume * 100);
    this.level.text = muted ? t('Muted') : `${this.volume.value}%`;
    this.volume.alpha = muted ? 0.4 : 1;
    this.quality.show(this.preferences.quality);
    this.motion.show(motion);
    this.scale.show(scale);
  }

  /** Labels a row, and returns the room that is left in it. */
  private addRow(index: number, name: string, text: string, labelShift = 0): Rect {
    const { theme } = this.overlay;
    const style = { size: 14, color: theme.mutedInk };
    const row = { x: MARGIN, y: 4 + index * ROW.pitch, width: WIDTH - 2 * MARGIN, height: ROW.height };
    place(addLabel(this.dialog.panel, `${name} label`, text, theme, { ...style, align: 'left' }), {
      ...row,
      y: row.y + labelShift,
      width: LABEL_WIDTH - 2,
    });
    return { ...row, x: row.x + LABEL_WIDTH, width: row.width - LABEL_WIDTH };
  }
}
