import type { Container } from '@babylonjs/gui/2D/controls/container';
import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { KeyBindings } from '../../../../../platform/input/keys';
import { cellOf, union, type Rect } from '../../../../../render/rect';
import type { HudHost } from '../../../../../shell/game';
import type { Point } from '../../../../../sim/geometry/Route';
import { t } from '../../../../../sim/text';
import { isUpright } from '../../../../../ui/interfaceScale';
import { addGroup, place } from '../../../../../ui/Overlay';
import { addLabel, textWidth } from '../../../../../ui/text/label';
import { Button } from '../../../../../ui/widgets/Button';
import { Focus } from '../../../../../ui/widgets/Focus';
import { Panel } from '../../../../../ui/widgets/Panel';
import { Stars } from '../../../../../ui/widgets/Stars';
import { REGIONS } from '../../../rules/maze/setup';
import { INKS, THEME } from '../../theme';
import type { Controller } from '../Controller';
import { REGION_NAMES } from '../looks';
import { ISLANDS_A_REGION, layOutMap, mapPlace } from '../scene/archipelago';
import { STAR_INKS } from './EndDialog';

/** An island's button covers its miniature and shows only its plate. */
const CLEAR = {
  ...THEME.buttons.plain,
  fill: 'transparent',
  border: undefined,
  hoverFill: 'rgba(160, 180, 255, 0.14)',
};
const PLATE = { fill: 'rgba(10, 17, 44, 0.84)', radius: 8, ink: '' };
const NEXT = { ...PLATE, border: INKS.gold, borderWidth: 2 };

/** The controls over the map: a button on each island, and the other ways to play. */
export class MapPage {
  private readonly group: Container;
  private readonly regions: TextBlock[];
  private readonly title: TextBlock;
  private readonly tally: TextBlock;
  private readonly islands: {
    id: string;
    button: Button;
    plate: Panel;
    name: TextBlock;
    stars: Stars;
    starRow: Container;
  }[];
  private readonly foot: Record<'classic' | 'endless' | 'handbook' | 'onward', Button>;
  private readonly focus: Focus;
  private shown = '';

  constructor(
    private readonly host: HudHost,
    private readonly controller: Controller,
    private readonly screenPoint: (place: Readonly<Point>) => Point,
    openHandbook: () => void,
  ) {
    const { overlay } = host;
    const { navigation, campaign } = controller;
    const group = (this.group = addGroup(overlay.root, 'map'));
    this.regions = REGIONS.map((region) =>
      addLabel(group, `region ${region}`, t(REGION_NAMES[region]), THEME, {
        size: 15,
        bold: true,
        color: INKS.lavender,
      }),
    );
    this.title = addLabel(group, 'map title', t('The Islands'), THEME, {
      size: 22,
      bold: true,
      align: 'left',
    });
    this.tally = addLabel(group, 'map stars', '', THEME, { size: 14, align: 'left', color: INKS.gold });
    this.islands = campaign.levels('campaign').map(({ id }) => {
      const button = new Button(overlay, group, {
        name: `island ${id}`,
        skin: CLEAR,
        onPress: () => navigation.goTo(id),
      });
      const plate = new Panel(button, `island ${id} plate`, PLATE).letPressesThrough();
      const name = addLabel(button, `island ${id} name`, '', THEME, { size: 12, bold: true });

      const starRow = addGroup(button, `island ${id} stars`);
      return { id, button, plate, name, starRow, stars: new Stars(starRow, `island ${id} star`, STAR_INKS) };
    });
    const add = (name: string, text: string, onPress: () => void): Button =>
      new Button(overlay, group, { name, text, textSize: 14, onPress });
    this.foot = {
      classic: add('classic', t('Classic'), () => navigation.goTo('classic')),
      endless: add('endless', '', () => navigation.goTo('endless')),
      handbook: add('map handbook', t('Handbook'), openHandbook),
      onward: add('onward', '', () => navigation.goTo(this.destination)),
    };
    this.foot.onward.restyle(THEME.buttons.primary);
    this.focus = new Focus(overlay, group);
  }

  get keys(): KeyBindings {
    return { ...this.focus.keys, Escape: () => this.host.openMenu() };
  }

  update(): void {
    const { session, campaign } = this.controller;
    const wasUp = this.group.isVisible && this.shown !== '';
    this.group.isVisible = session.page !== undefined;
    if (!session.page) return;
    // An import, or another tab, can bring stars while the map is up.
    const facts = JSON.stringify([
      campaign.stars('campaign'),
      this.host.overlay.size,
      this.screenPoint(mapPlace(0)),
    ]);
    if (wasUp && facts === this.shown) return;
    this.shown = facts;
    this.write();
    this.layOut();
    if (!wasUp) this.focus.moveTo(this.foot.onward);
  }

  /** An island that is under way, or else the first not yet won, or else the first short of a star. */
  private get destination(): string {
    const levels = this.controller.campaign.levels('campaign');
    const level =
      levels.find(({ unfinished }) => unfinished) ??
      levels.find(({ stars }) => stars === 0) ??
      levels.find(({ stars }) => stars < 3);
    return level?.id ?? 'endless';
  }

  private write(): void {
    const { campaign } = this.controller;
    const { destination, foot } = this;
    const { earned, most } = campaign.stars('campaign');

    const best = campaign.level('endless').records.wavesCleared;

    this.tally.text = t('{stars} of {most} stars', { stars: earned, most });
    foot.endless.setText(t('Endless'), best ? t('Best: {wave}', { wave: best }) : '');
    foot.onward.setText(campaign.level(destination).unfinished ? t('Continue') : t('Play'));
    for (const [index, { id, button, plate, name, stars, starRow }] of this.islands.entries()) {
      const level = campaign.level(id);
      name.text = level.locked ? String(index + 1) : `${index + 1} ${level.name}`;
      name.alpha = level.locked ? 0.75 : 1;
      starRow.isVisible = !level.locked;
      stars.show(level.stars);
      button.spoken = `${level.name}. ${level.locked ? t('Locked') : t('{stars} of {most} stars', { stars: level.stars, most: 3 })}`;
      plate.setSkin(id === destination ? NEXT : PLATE);
    }
  }

  private layOut(): void {
    const { overlay } = this.host;
    const { head, foot } = layOutMap(overlay.size);
    const points = this.islands.map((_, index) => overlay.toPoints(this.screenPoint(mapPlace(index))));
    // As large as they can be without touching.
    const spacing = (axis: 'x' | 'y', other: 'x' | 'y'): number =>
      Math.min(
        ...points.flatMap((a) =>
          points.map((b) =>
            Math.abs(a[axis] - b[axis]) > 1.2 * Math.abs(a[other] - b[other])
              ? Math.abs(a[axis] - b[axis])
              : Infinity,
          ),
        ),
      );
    const [width, height] = [spacing('x', 'y') - 4, Math.max(44, spacing('y', 'x') - 4)];
    const rects = points.map(({ x, y }) => ({ x: x - width / 2, y: y - 0.3 * height, width, height }));
    for (const [index, { button, plate, name, stars, starRow }] of this.islands.entries()) {
      // Where there is no room for its name, an island goes by its number.
      if (textWidth(name) > width - 2) name.text = String(index + 1);
      const plateWidth = Math.min(width, Math.max(starRow.isVisible ? 54 : 28, textWidth(name) + 12));
      const top = height - 34;
      place(button, rects[index] as Rect);
      place(plate, {
        x: (width - plateWidth) / 2,
        y: top,
        width: plateWidth,
        height: starRow.isVisible ? 34 : 20,
      });
      place(name, { x: 3, y: top + 2, width: width - 6, height: 16 });
      stars.place(width / 2 - 21, top + 18, 14);
    }
    for (const [region, label] of this.regions.entries()) {
      const own = rects.slice(region * ISLANDS_A_REGION, (region + 1) * ISLANDS_A_REGION);
      const top = Math.min(...own.map(({ y }) => y));
      const row = own.filter(({ y }) => y < top + height / 2).reduce(union);
      place(label, { ...row, y: top - (isUpright(overlay.size) ? 38 : 22), height: 20 });
    }
    place(this.title, { ...head, height: 28 });
    place(this.tally, { ...head, y: head.y + 27, height: 18 });
    Object.values(this.foot).forEach((button, index) => place(button, cellOf(foot, 4, 1, index, 6)));
  }
}
