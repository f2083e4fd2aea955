import type { Control } from '@babylonjs/gui/2D/controls/control';
import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { clamp } from '../../render/motion';
import type { Rect, Size } from '../../render/rect';
import { t, msg } from '../../sim/text';
import { place, type Overlay } from '../../ui/Overlay';
import { addLabel } from '../../ui/text/label';
import { Button } from '../../ui/widgets/Button';
import { Choice, type Option } from '../../ui/widgets/Choice';
import { Dialog, DIALOG } from '../../ui/widgets/Dialog';
import { ICONS } from '../../ui/widgets/icons';
import { Slider } from '../../ui/widgets/Slider';
import type { PageServices } from '../page/PageServices';
import { USUAL_VOLUMES, type Settings } from '../page/settings';
import type { Session } from '../session/Session';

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
const BATTERY: readonly Option<'full' | 'saver'>[] = [
  { value: 'full', text: msg('Smooth') },
  { value: 'saver', text: msg('Save (30 fps)') },
];
const SCALES = ([100, 125, 150] as const).map((value) => ({ value, text: `${value}%` }));

const COLUMN_WIDTH = 338;
const LABEL_WIDTH = 66;
const ROW = { pitch: 50, height: 44 };
const STEP = ROW.height + 4;

interface Row {
  readonly label: TextBlock;
  readonly place: (rect: Rect) => unknown;
  readonly refresh?: () => void;
}

/** Volumes, quality, battery, motion, size and language, in the open game's theme. */
export class SettingsDialog {
  readonly dialog: Dialog;
  private readonly rows: Row[] = [];

  constructor(
    private readonly overlay: Overlay,
    private readonly page: Pick<PageServices, 'preferences' | 'openLanguages'>,
    session: Pick<Session, 'isTest'>,
    toggleInspector: (() => void) | undefined,
  ) {
    const { preferences } = page;
    const { settings } = preferences;
    this.dialog = new Dialog(overlay, {
      name: 'settings',
      title: t('Settings'),
      layOut: (room) => this.layOut(room),
    });
    const mute = new Button(overlay, this.dialog.panel, {
      name: 'settings mute',
      hint: t('Mute (M)'),
      icon: ICONS.sound,
      onPress: () => preferences.toggleMute(),
    });
    this.addVolume('volume', '', t('Sound'), mute);
    this.addVolume('musicVolume', 'music ', t('Music'));
    this.addVolume('effectsVolume', 'effects ', t('Effects'));
    this.addChoice(
      'quality',
      t('Quality'),
      QUALITY,
      () => preferences.quality,
      (quality) => preferences.chooseQuality(quality),
    );
    this.addChoice(
      'battery',
      t('Battery'),
      BATTERY,
      () => (settings.value.savesBattery ? 'saver' : 'full'),
      (choice) => this.change({ savesBattery: choice === 'saver' }),
    );
    this.addChoice(
      'motion',
      t('Motion'),
      MOTION,
      () => settings.value.motion,
      (motion) => this.change({ motion }),
    );
    this.addChoice(
      'size',
      t('Size'),
      SCALES,
      () => settings.value.scale,
      (scale) => this.change({ scale }),
    );
    // Each catalogue gives its own language's name here.
    const language = this.addButton('settings language', t('Language'), t('English'), page.openLanguages);
    if (toggleInspector)
      this.addButton('inspector', t('Tools'), t('Inspector'), () => (this.dialog.close(), toggleInspector()));
    overlay.onFrame.listen(() => {
      if (!this.dialog.isOpen) return;
      mute.icon?.setGlyph(settings.value.muted ? ICONS.muted : ICONS.sound);
      // Another language builds the screen afresh, and the test of a draft is not saved to come back to.
      for (const control of language) control.isVisible = !session.isTest;
      for (const row of this.rows) row.refresh?.();
    });
  }

  private change(change: Partial<Settings>): void {
    this.page.preferences.settings.update((settings) => ({ ...settings, ...change }));
  }

  private addLabel(name: string, text: string, size = 14): TextBlock {
    const { theme } = this.overlay;
    return addLabel(this.dialog.panel, name, text, theme, { size, color: theme.mutedInk, align: 'left' });
  }

  /** `prefix` goes before the names of its controls. */
  private addVolume(
    key: 'volume' | keyof typeof USUAL_VOLUMES,
    prefix: string,
    text: string,
    first?: Control,
  ): void {
    const { overlay } = this;
    const { panel } = this.dialog;
    const { settings } = this.page.preferences;
    const volume = (): number => ({ ...USUAL_VOLUMES, ...settings.value })[key];
    const set = (level: number): void => this.change({ [key]: level, muted: false });
    const label = this.addLabel(`${prefix}volume label`, text);
    const level = this.addLabel(`${prefix}volume level`, '', 12);
    const slider = new Slider(overlay, panel, `${prefix}volume`, (percent) => set(percent / 100));
    const stepper = (name: string, hint: string, step: number): Button =>
      new Button(overlay, panel, {
        name: prefix + name,
        hint: prefix ? `${text}: ${hint}` : hint,
        icon: step > 0 ? ICONS.plus : ICONS.minus,
        onPress: () => set(clamp(Math.round(volume() * 10) + step, 0, 10) / 10),
      });
    const [quieter, louder] = [stepper('quieter', t('Quieter'), -1), stepper('louder', t('Louder'), 1)];
    this.rows.push({
      label,
      place(rect) {
        const [square, x] = [{ ...rect, width: ROW.height }, rect.x + (first ? STEP : 0)];
        const end = rect.x + rect.width - ROW.height;
        label.topInPixels -= 8;
        place(level, { x: rect.x - LABEL_WIDTH, y: rect.y + 24, width: LABEL_WIDTH, height: 16 });
        if (first) place(first, square);
        place(quieter, { ...square, x });
        place(slider, { ...rect, x: x + STEP, width: end - x - STEP - 4 });
        place(louder, { ...square, x: end });
      },
      refresh() {
        const { muted } = settings.value;
        slider.value = Math.round(volume() * 100);
        slider.alpha = muted ? 0.4 : 1;
        level.text = muted && first ? t('Muted') : `${slider.value}%`;
      },
    });
  }

  private addChoice<Value extends string | number>(
    name: string,
    text: string,
    options: readonly Option<Value>[],
    chosen: () => Value,
    choose: (value: Value) => void,
  ): void {
    const choice = new Choice(this.overlay, this.dialog.panel, { name, spoken: text }, options, choose);
    const label = this.addLabel(`${name} label`, text);
    this.rows.push({ label, place: (rect) => choice.place(rect), refresh: () => choice.show(chosen()) });
  }

  private addButton(name: string, label: string, text: string, onPress: () => void): Control[] {
    const button = new Button(this.overlay, this.dialog.panel, { name, text, onPress });
    const row = { label: this.addLabel(`${name} label`, label), place: (rect: Rect) => place(button, rect) };
    this.rows.push(row);
    return [row.label, button];
  }

  /** On a screen too low for one column, the rows stand in two. */
  private layOut(room: Size): Size {
    const { margin, headHeight } = DIALOG;
    const heightOf = (rows: number): number => headHeight + rows * ROW.pitch + 8;
    const columns = heightOf(this.rows.length) > room.height ? 2 : 1;
    const perColumn = Math.ceil(this.rows.length / columns);
    const pitch = Math.min(COLUMN_WIDTH, (room.width - margin) / columns);
    for (const [index, row] of this.rows.entries()) {
      const x = margin + Math.floor(index / perColumn) * pitch;
      const rect = { x, y: headHeight + (index % perColumn) * ROW.pitch, height: ROW.height };
      place(row.label, { ...rect, width: LABEL_WIDTH - 3 });
      row.place({ ...rect, x: x + LABEL_WIDTH, width: pitch - margin - LABEL_WIDTH });
    }
    return { width: columns * pitch + margin, height: heightOf(perColumn) };
  }
}
