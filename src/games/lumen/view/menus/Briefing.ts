import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { Size } from '../../../../render/rect';
import { levelName } from '../../../../shell/campaign/levelName';
import { t } from '../../../../sim/text';
import { place, type Overlay } from '../../../../ui/Overlay';
import { addLabel, lineCount } from '../../../../ui/text/label';
import { Button } from '../../../../ui/widgets/Button';
import { Dialog, DIALOG } from '../../../../ui/widgets/Dialog';
import { Drawing } from '../../../../ui/widgets/Drawing';
import { ICONS } from '../../../../ui/widgets/icons';
import type { Controller } from '../Controller';
import { CHAPTERS } from '../story';
import { INKS, THEME } from '../theme';
import { paintForecast } from './forecastChart';

const BUTTON = { width: 104, height: 44 };

/** What a night asks, and all that will come in it. On a town's first night, the janitor's words come before that. */
export class Briefing {
  readonly dialog: Dialog;
  private readonly words: TextBlock;
  private readonly chart: Drawing;
  private readonly legend: TextBlock;
  private readonly handbook: Button;
  private readonly onward: Button;
  private showsStory = false;

  constructor(
    overlay: Overlay,
    private readonly controller: Controller,
    openHandbook: () => void,
  ) {
    const close = (): void => this.dialog.close();
    const { panel } = (this.dialog = new Dialog(overlay, {
      name: 'briefing',
      title: '',
      keys: { b: close, f: close },
      layOut: (room) => this.layOut(room),
    }));
    this.words = addLabel(panel, 'briefing words', '', THEME, { size: 14, align: 'left', wrap: true });
    this.chart = new Drawing(panel, 'forecast chart', (canvas, size) =>
      paintForecast(canvas, size, controller.state, controller.forecast),
    );
    this.legend = addLabel(panel, 'forecast legend', '', THEME, {
      size: 12,
      color: INKS.mist,
      align: 'left',
      wrap: true,
    });
    this.handbook = new Button(overlay, panel, {
      name: 'briefing handbook',
      icon: ICONS.book,
      hint: t('Handbook'),
      onPress: openHandbook,
    });
    this.onward = new Button(overlay, panel, {
      name: 'briefing onward',
      skin: THEME.buttons.primary,
      onPress: () => (this.showsStory ? this.open(false) : this.dialog.close()),
    });
  }

  open(withStory: boolean): void {
    const { session, isDusk } = this.controller;
    const { town, supply, tides, ferry } = session.run.setup;
    const chapter = CHAPTERS[town.name];
    this.showsStory = withStory;
    this.dialog.title.text = withStory ? t(chapter.name) : levelName(session.run);
    this.words.text = withStory ? t(chapter.opening) : session.briefing;
    this.words.fontSizeInPixels = withStory ? 16 : 14;
    this.legend.text = withStory
      ? t('From the janitor’s log')
      : t(
          '{slots} slots of power{spareCable, plural, =0 {} one {, # length of spare cable} other {, # lengths of spare cable}}{fuses, plural, =0 {} one {, # fuse} other {, # fuses}}. A dot is one full lamp that a shadow must pass.{bands, select, tide { Bands are high tide.} ferry { Bands are ferry crossings.} other {}}',
          {
            slots: 0,
            spareCable: 0,
            fuses: 0,
            ...supply,
            bands: tides?.length ? 'tide' : ferry ? 'ferry' : 'none',
          },
        );
    this.chart.isVisible = this.handbook.isVisible = !withStory;
    this.chart.markAsDirty();
    this.onward.setText(withStory ? t('Next') : isDusk ? t('Set out') : t('Back'));
    this.dialog.open(this.onward);
  }

  private layOut(room: Size): Size {
    const { margin, headHeight } = DIALOG;
    const { showsStory, words } = this;
    const isWide = room.width > room.height;
    const width = Math.min(room.width, showsStory || !isWide ? 480 : 820);
    const inner = { x: margin + 2, width: width - 2 * margin - 4 };
    const wordsHeight = lineCount(words, inner.width - 4) * words.fontSizeInPixels * 1.42 + 6;
    const legendWidth = inner.width - BUTTON.width - 10;
    const footHeight = Math.max(BUTTON.height, lineCount(this.legend, legendWidth - 4) * 17);
    const chartTop = headHeight - 4 + wordsHeight;
    const wanted = showsStory ? 0 : isWide ? 40 + 68 * this.controller.forecast.entrances.length : 560;
    const height = Math.min(room.height, chartTop + wanted + footHeight + 20);
    const footTop = height - footHeight - 12;
    place(words, { ...inner, y: headHeight - 6, height: wordsHeight });
    place(this.chart, { ...inner, y: chartTop, height: footTop - chartTop - 8 });
    place(this.legend, { ...inner, width: legendWidth, y: footTop, height: footHeight });
    place(this.onward, { ...BUTTON, x: width - margin - BUTTON.width, y: height - 12 - BUTTON.height });
    place(this.handbook, { x: width - 104, y: 7, width: 44, height: 44 });
    return { width, height };
  }
}
