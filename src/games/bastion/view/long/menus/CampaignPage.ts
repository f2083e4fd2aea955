import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { between, cellOf, type Size } from '../../../../../render/rect';
import type { LevelChoice } from '../../../../../shell/campaign/Campaign';
import type { HudHost } from '../../../../../shell/game';
import { t } from '../../../../../sim/text';
import { place } from '../../../../../ui/Overlay';
import { addLabel } from '../../../../../ui/text/label';
import { Button } from '../../../../../ui/widgets/Button';
import { Dialog, DIALOG } from '../../../../../ui/widgets/Dialog';
import { ICONS } from '../../../../../ui/widgets/icons';
import { KEEP_LOOKS } from '../../../rules/long/looks';
import { CardButton } from '../../cards/CardButton';
import { BAND_COLORS } from '../../cards/paintCard';
import { INKS, THEME } from '../../theme';
import type { Controller } from '../Controller';
import { KEEPS, RANKS } from '../looks';

const KEEP_COLORS = { greywall: BAND_COLORS.blue, highwatch: BAND_COLORS.green, emberhold: BAND_COLORS.rust };
const LOCKED = { ...THEME.buttons.plain, fill: '#33201a', ink: '#b09078' };

function describeStanding({ locked, unfinished, stars, records }: LevelChoice): string {
  if (locked) return t('Locked');
  if (unfinished) return t('Continue');
  if (stars > 0) return t('Won');
  return records.stops
    ? t('Best: {stops, plural, one {# stop} other {# stops}}', { stops: records.stops })
    : t('Begin');
}

/** The choice of a rank and a keep. */
export class CampaignPage {
  readonly dialog: Dialog;
  private readonly ranks: Button[];
  private readonly keeps: CardButton[];
  private readonly rule: TextBlock;
  private readonly foot: Button[];
  private readonly menu: Button;
  private rank = 0;
  private written = '';

  constructor(
    host: HudHost,
    private readonly controller: Controller,
    openHandbook: () => void,
  ) {
    const { overlay } = host;
    const digits = Object.fromEntries(
      KEEP_LOOKS.map((_, keep) => [`Digit${keep + 1}`, () => this.begin(keep)]),
    );
    const { panel, title } = (this.dialog = new Dialog(overlay, {
      name: 'campaign',
      title: t('The long siege'),
      mustAnswer: true,
      keys: { ...digits, h: openHandbook, Escape: () => host.openMenu() },
      layOut: (room) => this.layOut(room),
    }));
    title.fontSizeInPixels = 28;
    title.color = INKS.gold;
    this.ranks = RANKS.map(
      (_, rank) =>
        new Button(overlay, panel, { name: `rank ${rank + 1}`, onPress: () => (this.rank = rank) }),
    );
    this.rule = addLabel(panel, 'rank rule', '', THEME, { size: 14, wrap: true });
    this.keeps = KEEP_LOOKS.map(
      (look, keep) => new CardButton(overlay, panel, `keep ${look}`, () => this.begin(keep)),
    );
    this.foot = [
      new Button(overlay, panel, {
        name: 'short siege',
        text: t('The short siege'),
        onPress: () => controller.navigation.goTo('siege'),
      }),
      new Button(overlay, panel, { name: 'campaign handbook', text: t('Handbook'), onPress: openHandbook }),
    ];
    this.menu = new Button(overlay, panel, {
      name: 'campaign menu',
      hint: t('Menu (O)'),
      icon: ICONS.menu,
      onPress: () => host.openMenu(),
    });
  }

  /** It opens on a run that is under way, or else on the highest rank that is open. */
  open(): void {
    const levels = this.controller.campaign.levels('campaign');
    const underWay = levels.findLastIndex(({ unfinished }) => unfinished);
    this.rank = Math.floor(
      (underWay >= 0 ? underWay : levels.findLastIndex(({ locked }) => !locked)) / KEEP_LOOKS.length,
    );
    this.update();
    this.dialog.open(this.keeps[Math.max(0, underWay) % KEEP_LOOKS.length]);
  }

  /** An import, or another tab, can bring wins while it is up. */
  update(): void {
    const levels = this.levelsAt(this.rank);
    const wins = RANKS.map((_, rank) => this.levelsAt(rank).filter(({ stars }) => stars > 0).length);
    const facts = [this.rank, ...wins, ...levels.map(describeStanding)].join();
    if (facts === this.written) return;
    this.written = facts;
    for (const [rank, [name]] of RANKS.entries()) {
      const isLocked = this.levelsAt(rank).every(({ locked }) => locked);
      this.ranks[rank]?.setText(
        t(name),
        isLocked ? t('Locked') : t('{wins} of 3 won', { wins: wins[rank] ?? 0 }),
      );
      this.ranks[rank]?.restyle(
        rank === this.rank ? THEME.buttons.chosen : isLocked ? LOCKED : THEME.buttons.plain,
      );
    }
    const [rule, below] = [RANKS[this.rank]?.[1], RANKS[this.rank - 1]?.[0]];
    const note =
      below && levels[0]?.locked
        ? t('Win as a {rank} to open it.', { rank: t(below) })
        : this.rank > 1
          ? t('The hardships of lower ranks stay.')
          : '';
    this.rule.text = `${rule ? t(rule) : ''} ${note}`;
    for (const [keep, look] of KEEP_LOOKS.entries()) {
      const [name, scene, way] = KEEPS[look];
      const level = levels[keep] as LevelChoice;
      const rarity = level.stars > 0 ? 'epic' : 'rare';
      this.keeps[keep]?.show({
        scene,
        name: t(name),
        color: KEEP_COLORS[look],
        rarity,
        text: t(way),
        footer: describeStanding(level),
        dimmed: level.locked,
      });
    }
  }

  private levelsAt(rank: number): LevelChoice[] {
    return this.controller.campaign
      .levels('campaign')
      .slice(rank * KEEP_LOOKS.length, (rank + 1) * KEEP_LOOKS.length);
  }

  private begin(keep: number): void {
    const level = this.levelsAt(this.rank)[keep];
    if (level && !level.locked) this.controller.navigation.goTo(level.id);
  }

  private layOut(room: Size): Size {
    const width = Math.min(room.width, 660);
    const rankRows = width < 520 ? 2 : 1;
    const ranks = between(10, DIALOG.headHeight, width - 10, DIALOG.headHeight + rankRows * 52 - 6);
    const ruleHeight = room.height < 400 ? 24 : 48;
    const top = ranks.y + ranks.height + ruleHeight + 4;
    const height = Math.min(room.height, top + Math.max(208, 0.47 * width) + 62);
    this.ranks.forEach((button, index) =>
      place(button, cellOf(ranks, RANKS.length / rankRows, rankRows, index, 6)),
    );
    place(this.rule, { x: 12, y: top - ruleHeight - 1, width: width - 24, height: ruleHeight });
    this.keeps.forEach((card, index) =>
      card.fit(cellOf(between(8, top, width - 8, height - 60), 3, 1, index, 2)),
    );
    this.foot.forEach((button, index) =>
      place(button, cellOf(between(10, height - 54, width - 10, height - 10), 2, 1, index, 8)),
    );
    place(this.menu, { x: width - 52, y: 7, width: 44, height: 44 });
    return { width, height };
  }
}
