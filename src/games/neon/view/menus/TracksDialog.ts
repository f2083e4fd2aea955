import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { cellOf, type Rect, type Size } from '../../../../render/rect';
import type { HudHost } from '../../../../shell/game';
import { t } from '../../../../sim/text';
import { place } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { Button } from '../../../../ui/widgets/Button';
import { Choice } from '../../../../ui/widgets/Choice';
import { Dialog, DIALOG } from '../../../../ui/widgets/Dialog';
import { Drawing } from '../../../../ui/widgets/Drawing';
import { ICONS } from '../../../../ui/widgets/icons';
import { Stars } from '../../../../ui/widgets/Stars';
import { trackOf } from '../../levels/format';
import { TRACKS } from '../../levels/tracks';
import { DIFFICULTIES, type Difficulty, type NeonSetup } from '../../rules/setup';
import { MAP_PAGE, TRACKS_PAGE } from '../catalog';
import type { Controller } from '../Controller';
import { DIFFICULTY_NAMES, TRACK_LOOKS } from '../looks';
import { describeRecords } from '../resultText';
import { BUTTONS, INKS, STAR_INKS, THEME } from '../theme';
import { paintPlan } from './trackPaint';

const STAR_SIZE = 16;
const CHOSEN = { ...THEME.buttons.plain, fill: '#20265c', border: INKS.cyan, borderWidth: 3 };

type TrackName = keyof typeof TRACKS;
type Mission = Pick<NeonSetup, 'trackName' | 'difficulty'>;

const TRACK_NAMES = Object.keys(TRACKS) as TrackName[];

function levelIdOf({ trackName, difficulty }: Mission): string {
  return `${trackName}-${difficulty}`;
}

interface Card {
  readonly trackName: TrackName;
  readonly plots: number;
  readonly button: Button;
  readonly map: Drawing;
  readonly ratings: readonly { difficulty: Difficulty; label: TextBlock; stars: Stars }[];
  readonly lines: readonly [name: TextBlock, line: TextBlock, best: TextBlock];
}

/** The game's first page: the choice of track and difficulty, with the stars on each. */
export class TracksDialog {
  private readonly dialog: Dialog;
  private readonly cards: readonly Card[];
  private readonly difficulty: Choice<Difficulty>;
  private readonly deploy: Button;
  private readonly toCampaign: Button;
  private readonly tools: Record<'menu' | 'close', Button>;
  private readonly goal: TextBlock;
  private mission: Mission = { trackName: 'downtown', difficulty: 'normal' };

  constructor(
    host: HudHost,
    private readonly controller: Controller,
  ) {
    const { overlay } = host;

    this.dialog = new Dialog(overlay, {
      name: 'missions',
      title: t('NEON SIEGE'),
      mustAnswer: true,
      keys: { Escape: () => this.goBack(), o: () => host.openMenu() },
      layOut: (room) => this.layOut(room),
    });
    const { panel, title } = this.dialog;
    title.color = INKS.pink;
    title.fontSizeInPixels = 34;
    title.shadowColor = INKS.pink;
    title.shadowBlur = 16;
    this.goal = addLabel(panel, 'goal', t('Keep the core alive for 20 waves'), THEME, {
      size: 16,
      color: INKS.cyan,
      align: 'left',
    });
    this.cards = TRACK_NAMES.map((trackName) => {
      const { name, line } = TRACK_LOOKS[trackName];
      const track = trackOf(TRACKS[trackName]);
      const button = new Button(overlay, panel, {
        name: `track ${trackName}`,
        onPress: () => this.choose({ trackName }),
      });
      const map = new Drawing(button, `${trackName} map`, (canvas, size) => paintPlan(canvas, size, track));
      const lines = [
        addLabel(button, `${trackName} name`, t(name), THEME, { size: 19, bold: true }),
        addLabel(button, `${trackName} line`, t(line), THEME, { size: 14, color: INKS.muted }),
        addLabel(button, `${trackName} best`, '', THEME, { size: 14, color: INKS.gold }),
      ] as const;
      const ratings = DIFFICULTIES.map((difficulty) => {
        const mission = levelIdOf({ trackName, difficulty });
        const label = addLabel(button, `${mission} label`, t(DIFFICULTY_NAMES[difficulty]), THEME, {
          size: 13,
        });
        return { difficulty, label, stars: new Stars(button, `${mission} star`, STAR_INKS) };
      });
      return { trackName, plots: track.plots.length, button, map, lines, ratings };
    });
    controller.session.onStart.listen(() => this.update());
    const options = DIFFICULTIES.map((value) => ({ value, text: DIFFICULTY_NAMES[value] }));
    this.difficulty = new Choice(
      overlay,
      panel,
      { name: 'difficulty', spoken: t('Difficulty') },
      options,
      (difficulty) => this.choose({ difficulty }),
    );
    const skin = THEME.buttons.primary;
    this.deploy = new Button(overlay, panel, {
      name: 'deploy',
      text: t('Play'),
      textSize: 22,
      skin,
      onPress: () => controller.navigation.goTo(levelIdOf(this.mission)),
    });
    this.toCampaign = new Button(overlay, panel, {
      name: 'campaign',
      textSize: 19,
      skin: BUTTONS.sell,
      onPress: () => controller.navigation.goTo(MAP_PAGE),
    });
    this.tools = {
      menu: new Button(overlay, panel, {
        name: 'tracks menu',
        hint: t('Menu (O)'),
        icon: ICONS.menu,
        onPress: () => host.openMenu(),
      }),
      close: new Button(overlay, panel, {
        name: 'close missions',
        hint: t('Close'),
        icon: ICONS.close,
        onPress: () => this.goBack(),
      }),
    };
  }

  update(): void {
    const { session, state, navigation } = this.controller;
    if (session.page !== TRACKS_PAGE) return this.dialog.close();
    if (this.dialog.isOpen) return;
    this.tools.close.isVisible = navigation.lastLevel !== undefined;
    this.choose(session.run.level?.pack === 'original' ? state.setup : {});
    this.dialog.open(this.deploy);
  }

  /** On the first visit there is no level to go back to. */
  private goBack(): void {
    const { navigation } = this.controller;
    if (navigation.lastLevel) navigation.goTo(navigation.lastLevel);
  }

  private choose(change: Partial<Mission>): void {
    const { campaign } = this.controller;
    const { difficulty } = (this.mission = { ...this.mission, ...change });
    const { earned, most } = campaign.stars('campaign');
    this.toCampaign.setText(
      t('Campaign'),
      earned > 0 ? t('{stars} of {most} stars', { stars: earned, most }) : t('Twelve missions'),
    );
    this.difficulty.show(difficulty);
    this.deploy.setText(campaign.level(levelIdOf(this.mission)).unfinished ? t('Continue') : t('Play'));
    for (const { trackName, plots, button, lines, ratings } of this.cards) {
      const { records, unfinished } = campaign.level(levelIdOf({ trackName, difficulty }));
      const best = describeRecords(records);
      const standing = unfinished ? t('Unfinished: {result}', { result: unfinished.result }) : best;
      button.restyle(trackName === this.mission.trackName ? CHOSEN : THEME.buttons.plain);
      lines[2].text = standing ?? t('{plots, plural, one {# plot} other {# plots}}', { plots });
      lines[2].color = unfinished ? INKS.cyan : best ? INKS.gold : INKS.muted;
      for (const rating of ratings) {
        rating.label.color = rating.difficulty === difficulty ? INKS.text : INKS.muted;
        rating.stars.show(campaign.level(levelIdOf({ trackName, difficulty: rating.difficulty })).stars);
      }
    }
  }

  private layOut(room: Size): Size {
    const { margin, headHeight } = DIALOG;
    const sideways = room.width >= 540;
    const width = Math.min(room.width, sideways ? 720 : 380);
    const height = Math.min(room.height, sideways ? 392 : 560);
    const foot = { x: margin, y: height - margin - 48, width: width - 2 * margin, height: 48 };
    const choices = sideways ? { ...foot, width: foot.width * 0.5 - 4 } : { ...foot, y: foot.y - 56 };
    this.difficulty.place(choices);
    const columns = sideways ? 4 : 2;
    place(this.deploy, cellOf(foot, columns, 1, columns - 2, 8));
    place(this.toCampaign, cellOf(foot, columns, 1, columns - 1, 8));
    const tool = { x: width - 52, y: 7, width: 44, height: 44 };
    place(this.tools.close, tool);
    place(this.tools.menu, this.tools.close.isVisible ? { ...tool, x: tool.x - 50 } : tool);
    const top = headHeight + (sideways ? 2 : 20);
    // The dialog gives its title the whole width, and padding takes back what the goal and the buttons need.
    this.dialog.title.paddingRightInPixels = sideways ? width - 2 * margin - 184 : 100;
    place(this.goal, {
      ...(sideways ? { x: 205, y: 22 } : { x: margin + 2, y: 50 }),
      width: 260,
      height: 22,
    });
    const area = { ...foot, y: top, height: choices.y - top - 10 };
    for (const [index, { button, map, lines, ratings }] of this.cards.entries()) {
      const card = sideways ? cellOf(area, 3, 1, index, 8) : cellOf(area, 1, 3, index, 8);
      const words: Rect = sideways
        ? { x: 0, y: card.height - 100, width: card.width, height: 60 }
        : { x: 160, y: card.height / 2 - 49, width: card.width - 164, height: 62 };
      place(button, card);
      place(map, {
        x: 8,
        y: 8,
        width: sideways ? card.width - 16 : 150,
        height: (sideways ? words.y : card.height) - 14,
      });
      const row = { x: words.x + 4, y: words.y + words.height + 1, width: words.width - 8, height: 16 };
      for (const [column, { label, stars }] of ratings.entries()) {
        const cell = cellOf(row, ratings.length, 1, column, 0);
        place(label, cell);
        stars.place(cell.x + (cell.width - 3 * STAR_SIZE) / 2, cell.y + cell.height, STAR_SIZE);
      }
      lines.forEach((line, row) => place(line, cellOf(words, 1, 3, row, 0)));
    }
    return { width, height };
  }
}
