import { Control } from '@babylonjs/gui/2D/controls/control';
import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { cellOf, type Rect, type Size } from '../../../../render/rect';
import type { LevelChoice } from '../../../../shell/campaign/Campaign';
import type { HudHost } from '../../../../shell/game';
import { t, translateName } from '../../../../sim/text';
import { place } from '../../../../ui/Overlay';
import { addLabel, lineCount, textWidth } from '../../../../ui/text/label';
import { Button } from '../../../../ui/widgets/Button';
import { Dialog, DIALOG } from '../../../../ui/widgets/Dialog';
import { Drawing } from '../../../../ui/widgets/Drawing';
import { ICONS } from '../../../../ui/widgets/icons';
import { Panel } from '../../../../ui/widgets/Panel';
import { Stars } from '../../../../ui/widgets/Stars';
import { MISSION_ENEMIES } from '../../content/missions';
import { MISSIONS, TWISTS } from '../../levels/campaign/campaign';
import { trackOf, type NeonLevel } from '../../levels/format';
import { DISTRICTS } from '../../rules/mission/tuning';
import type { Appearance } from '../Appearance';
import { MAP_PAGE, TRACKS_PAGE } from '../catalog';
import type { Controller } from '../Controller';
import { ENEMIES } from '../looks';
import { DISTRICT_LOOKS } from '../missionLooks';
import { INKS, STAR_INKS, THEME } from '../theme';
import { districtPoint, missionPoint, paintCity } from './cityPaint';
import { paintPlan } from './trackPaint';

const STOP = 44;
const STAR = 14;
const BUTTON = 48;
const PLATE = { fill: 'rgba(5, 5, 16, 0.88)', radius: 4, ink: '' };

function bossOf(mission: number): Appearance | undefined {
  const kinds = MISSIONS[mission]?.waves.at(-1)?.groups.map(({ kind }) => kind);
  const boss = MISSION_ENEMIES.find(({ id, boss }) => boss && kinds?.includes(id));
  return boss && ENEMIES[boss.look];
}

/** The campaign's page: a stop on the city's line for each mission, and a card for the one that is chosen. */
export class CityMap {
  private readonly dialog: Dialog;
  private readonly city: Drawing;
  private readonly plan: Drawing;
  private readonly districts: { plate: Panel; label: TextBlock }[];
  private readonly stops: { button: Button; plate: Panel; stars: Stars }[];
  private readonly texts: Record<'tally' | 'name' | 'problem' | 'best', TextBlock>;
  private readonly buttons: Record<'play' | 'twist' | 'tracks' | 'handbook' | 'menu', Button>;
  private chosen = 0;

  constructor(
    host: HudHost,
    private readonly controller: Controller,
    openHandbook: () => void,
  ) {
    const { overlay } = host;
    const { navigation, campaign } = controller;
    const { panel, title } = (this.dialog = new Dialog(overlay, {
      name: 'city map',
      title: t('THE CITY'),
      mustAnswer: true,
      keys: { Escape: () => host.openMenu(), o: () => host.openMenu() },
      layOut: (room) => this.layOut(room),
    }));
    Object.assign(title, { color: INKS.pink, shadowColor: INKS.pink, shadowBlur: 14 });
    this.city = new Drawing(panel, 'city', (canvas, size) =>
      paintCity(canvas, size, campaign.levels('campaign').findLastIndex(({ locked }) => !locked) + 1),
    );
    this.districts = DISTRICTS.map((district) => {
      const { name, color } = DISTRICT_LOOKS[district];
      const plate = new Panel(panel, `${district} plate`, PLATE).letPressesThrough();
      return { plate, label: addLabel(plate, district, t(name), THEME, { size: 15, bold: true, color }) };
    });
    this.stops = MISSIONS.map(({ id }, index) => ({
      button: new Button(overlay, panel, {
        name: `mission ${id}`,
        // A boss's mission shows its badge.
        ...(bossOf(index) ? { icon: bossOf(index)?.glyph } : { text: String(index + 1) }),
        textSize: 20,
        onPress: () => this.choose(index),
      }),
      plate: new Panel(panel, `${id} plate`, PLATE).letPressesThrough(),
    })).map((stop, index) => ({
      ...stop,
      stars: new Stars(stop.plate, `mission ${index + 1} star`, STAR_INKS),
    }));
    this.plan = new Drawing(panel, 'mission plan', (canvas, size) =>
      paintPlan(canvas, size, trackOf(this.mission.track)),
    );
    this.texts = {
      tally: addLabel(panel, 'map stars', '', THEME, { size: 13, color: INKS.gold, align: 'left' }),
      name: addLabel(panel, 'mission name', '', THEME, { size: 22, bold: true, align: 'left' }),
      problem: addLabel(panel, 'mission problem', '', THEME, { size: 15, align: 'left', wrap: true }),
      best: addLabel(panel, 'mission best', '', THEME, { size: 14, color: INKS.gold, align: 'left' }),
    };
    this.texts.problem.textVerticalAlignment = Control.VERTICAL_ALIGNMENT_TOP;
    const go = (levels: readonly NeonLevel[]) => (): void =>
      navigation.goTo((levels[this.chosen] as NeonLevel).id);
    const tool = (name: string, hint: string, icon: keyof typeof ICONS, onPress: () => void): Button =>
      new Button(overlay, panel, { name, hint, icon: ICONS[icon], onPress });
    this.buttons = {
      play: new Button(overlay, panel, { name: 'play mission', textSize: 20, onPress: go(MISSIONS) }),
      twist: new Button(overlay, panel, { name: 'play twist', textSize: 17, onPress: go(TWISTS) }),
      tracks: tool('to tracks', t('Tracks'), 'grid', () => navigation.goTo(TRACKS_PAGE)),
      handbook: tool('map handbook', t('Handbook'), 'book', openHandbook),
      menu: tool('map menu', t('Menu (O)'), 'menu', () => host.openMenu()),
    };
    // An import, or a press on a locked mission, shows the page again.
    controller.session.onStart.listen(() =>
      controller.session.page === MAP_PAGE ? this.write() : this.dialog.close(),
    );
  }

  update(): void {
    const { session, campaign } = this.controller;
    if (session.page !== MAP_PAGE || this.dialog.isOpen) return;
    const levels = campaign.levels('campaign');
    const next =
      levels.find(({ unfinished }) => unfinished) ??
      campaign.firstUnwon('campaign') ??
      levels.find(({ stars }) => stars < 3);
    this.chosen = Math.max(
      0,
      levels.findIndex(({ id }) => id === next?.id),
    );
    this.write();
    this.dialog.open(this.buttons.play);
  }

  private get mission(): NeonLevel {
    return MISSIONS[this.chosen] as NeonLevel;
  }

  private choose(index: number): void {
    this.chosen = index;
    this.write();
    this.dialog.layOut();
    this.dialog.focus.moveTo(this.buttons.play);
  }

  private write(): void {
    const { campaign } = this.controller;
    const { texts, buttons, mission } = this;
    const levels = campaign.levels('campaign');
    const [level, twist] = [levels[this.chosen], campaign.levels('extra')[this.chosen]] as [
      LevelChoice,
      LevelChoice,
    ];
    const starsOf = (stars: number, most = 3): string => t('{stars} of {most} stars', { stars, most });
    const { earned, most } = campaign.stars('campaign');
    const { wavesCleared = 0 } = level.records;
    texts.tally.text = starsOf(earned, most);
    texts.name.text = level.name;
    texts.name.color = DISTRICT_LOOKS[mission.district ?? 'docks'].color;
    texts.problem.text = translateName(mission.problem ?? '');
    texts.best.text = level.unfinished
      ? t('Unfinished: {result}', { result: level.unfinished.result })
      : wavesCleared > mission.waves.length
        ? t('Endless: cleared wave {wave}', { wave: wavesCleared })
        : t('{waves} waves', { waves: mission.waves.length });
    const { plain, primary, chosen } = THEME.buttons;
    const dimmed = { ...plain, ink: INKS.muted, border: '#343a68' };
    buttons.play.setText(level.locked ? t('Locked') : level.unfinished ? t('Continue') : t('Play'));
    buttons.play.restyle(level.locked ? dimmed : primary);
    buttons.twist.setText(
      t('Twist'),
      twist.locked ? t('Win to open') : twist.unfinished ? t('Continue') : starsOf(twist.stars),
    );
    buttons.twist.restyle(twist.locked ? dimmed : { ...plain, border: INKS.gold, ink: INKS.gold });
    for (const [index, { button, plate, stars }] of this.stops.entries()) {
      const { name, locked, stars: own } = levels[index] as LevelChoice;
      const { color } = DISTRICT_LOOKS[MISSIONS[index]?.district ?? 'docks'];
      const skin =
        index === this.chosen
          ? { ...chosen, fill: color, border: '#ffffff' }
          : locked
            ? dimmed
            : { ...plain, border: color };
      button.restyle({ ...skin, borderWidth: 3, radius: bossOf(index) ? 8 : STOP / 2 });
      button.spoken = `${name}. ${locked ? t('Locked') : starsOf(own)}`;
      plate.isVisible = !locked;
      stars.show(own);
    }
    this.city.markAsDirty();
  }

  private placeMap(map: Rect): void {
    place(this.city, map);
    for (const [index, { plate, label }] of this.districts.entries()) {
      const { x, y } = districtPoint(map, index);
      place(plate, { x: map.x + x + 6, y: map.y + y + 6, width: textWidth(label) + 16, height: 24 });
    }
    for (const [index, { button, plate, stars }] of this.stops.entries()) {
      const point = missionPoint(map, index);
      const [x, y] = [map.x + point.x, map.y + point.y];
      place(button, { x: x - STOP / 2, y: y - STOP / 2, width: STOP, height: STOP });
      place(plate, { x: x - 1.5 * STAR - 2, y: y + STOP / 2 + 1, width: 3 * STAR + 4, height: STAR + 2 });
      stars.place(2, 1, STAR);
    }
  }

  private placeCard(card: Rect, isBelow: boolean): void {
    const { name, problem, best } = this.texts;
    const foot = { ...card, y: card.y + card.height - BUTTON, height: BUTTON };
    const textHeight = lineCount(problem, card.width - 3) * 21 + 4;
    const top = card.y + 50 + textHeight;
    place(name, { ...card, height: 30 });
    place(best, { ...card, y: card.y + 27, height: 20 });
    place(problem, { ...card, y: card.y + 50, height: textHeight });
    this.plan.isVisible = !isBelow && foot.y - top > 70;
    place(this.plan, { ...card, y: top + 4, height: Math.max(1, foot.y - top - 16) });
    [this.buttons.twist, this.buttons.play].forEach((button, index) =>
      place(button, cellOf(foot, 2, 1, index, 8)),
    );
  }

  private layOut(room: Size): Size {
    const { margin, headHeight } = DIALOG;
    const [width, height] = [
      Math.min(room.width, 1180),
      Math.min(room.height, room.width > room.height ? 640 : 900),
    ];
    const isBelow = height > width;
    const body = {
      x: margin,
      y: headHeight + 2,
      width: width - 2 * margin,
      height: height - headHeight - 2 - margin,
    };
    const side = Math.min(300, 0.31 * width);
    const card = isBelow
      ? { ...body, y: height - margin - 190, height: 190 }
      : { ...body, x: width - margin - side, width: side };
    this.placeMap(
      isBelow ? { ...body, height: body.height - 196 } : { ...body, width: body.width - side - margin },
    );
    this.placeCard(card, isBelow);
    const { tracks, handbook, menu } = this.buttons;
    [menu, handbook, tracks].forEach((button, index) =>
      place(button, { x: width - 58 - 50 * index, y: 7, width: 44, height: 44 }),
    );
    this.dialog.titleInset = 160;
    this.dialog.title.paddingBottomInPixels = 16;
    place(this.texts.tally, { x: margin + 2, y: 35, width: 150, height: 18 });
    return { width, height };
  }
}
