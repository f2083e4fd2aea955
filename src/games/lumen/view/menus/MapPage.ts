import type { Container } from '@babylonjs/gui/2D/controls/container';
import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { KeyBindings } from '../../../../platform/input/keys';
import { between } from '../../../../render/rect';
import type { HudHost } from '../../../../shell/game';
import { t } from '../../../../sim/text';
import { isUpright } from '../../../../ui/interfaceScale';
import { addGroup, place } from '../../../../ui/Overlay';
import { addLabel, lineCount } from '../../../../ui/text/label';
import { Button } from '../../../../ui/widgets/Button';
import { Focus } from '../../../../ui/widgets/Focus';
import { ICONS } from '../../../../ui/widgets/icons';
import { Panel } from '../../../../ui/widgets/Panel';
import { TitleCard } from '../../../../ui/widgets/TitleCard';
import { TOWN_NAMES, type TownName } from '../../rules/setup';
import { ENDING_PAGE, MAP_PAGE } from '../catalog';
import type { Controller } from '../Controller';
import { ROUND_PRIMARY } from '../hud/FlashButton';
import { layOutHud } from '../hud/layout';
import { MAP_PLACES, type View } from '../scene/composition';
import type { FramedPainting } from '../scene/FramedPainting';
import { CHAPTERS, EPILOGUE } from '../story';
import { INKS, THEME } from '../theme';
import type { Menus } from './Menus';

const TILE = { ...THEME.buttons.plain, radius: 12 };
const NEXT_TOWN = { ...TILE, border: INKS.lamp, borderWidth: 2 };
/** A town's button hangs this far below it, in paces. */
const DROP = 0.5;

/** The controls over the painted map: a button for each town, or at the ending the janitor's last words. */
export class MapPage {
  private readonly group: Container;
  private readonly title: TitleCard;
  private readonly towns: ReadonlyMap<TownName, Button>;
  private readonly onward: Button;
  private readonly handbook: Button;
  private readonly log: Panel;
  private readonly epilogue: TextBlock;
  private readonly focus: Focus;
  private shown: { page: string | undefined; view?: View; standing?: string } = { page: undefined };

  constructor(
    private readonly host: HudHost,
    private readonly controller: Controller,
    private readonly painting: FramedPainting,
    menus: Menus,
  ) {
    const { overlay } = host;
    const group = (this.group = addGroup(overlay.root, 'map'));
    this.title = new TitleCard(overlay, t('The Coast'), INKS.lamp);
    this.towns = new Map(
      TOWN_NAMES.map((name) => [
        name,
        new Button(overlay, group, {
          name: `town ${name}`,
          skin: TILE,
          textSize: 14,
          onPress: () => menus.openNights(name),
        }),
      ]),
    );
    this.log = new Panel(group, 'epilogue', THEME.dialog);
    this.epilogue = addLabel(this.log, 'epilogue text', t(EPILOGUE), THEME, { size: 16, wrap: true });
    this.epilogue.setPaddingInPixels(0, 16);
    this.handbook = new Button(overlay, group, {
      name: 'map handbook',
      skin: TILE,
      icon: ICONS.book,
      text: t('Handbook'),
      textSize: 12,
      onPress: () => menus.openHandbook(),
    });
    this.onward = new Button(overlay, group, {
      name: 'onward',
      skin: ROUND_PRIMARY,
      icon: ICONS.forward,
      textSize: 13,
      onPress: () => controller.navigation.goTo(this.destination),
    });
    this.focus = new Focus(overlay, group);
  }

  get keys(): KeyBindings {
    return { ...this.focus.keys, Escape: () => this.host.openMenu() };
  }

  update(): void {
    const { page } = this.controller.session;
    const { view } = this.painting;
    const { shown } = this;
    this.group.isVisible = page !== undefined;
    if (!page) this.title.show(undefined);
    // An import, or another tab, can bring stars while the map is up.
    const standing = page && JSON.stringify(this.controller.towns.map(({ stars }) => stars));
    this.shown = { page, view, standing };
    if (!page || (page === shown.page && view === shown.view && standing === shown.standing)) return;
    this.write(page === ENDING_PAGE);
    this.layOut(view);
    if (page !== shown.page) this.focus.moveTo(this.onward);
  }

  /** A night that is under way, or else the first not yet won, or else the ending. */
  private get destination(): string {
    const { campaign, session } = this.controller;
    const night =
      campaign.levels('campaign').find(({ unfinished }) => unfinished) ?? campaign.firstUnwon('campaign');
    return session.page === ENDING_PAGE ? MAP_PAGE : (night?.id ?? ENDING_PAGE);
  }

  private write(isEnding: boolean): void {
    const { destination, controller } = this;
    const { earned, most } = controller.campaign.stars('campaign');
    // The title's pale letters cannot be read against the ending's sky.
    this.title.show(isEnding ? undefined : t('{stars} of {most} stars', { stars: earned, most }));
    this.log.isVisible = isEnding;
    this.onward.setText(isEnding ? t('Map') : destination === ENDING_PAGE ? t('Ending') : t('Play'));
    for (const { name, nights, stars, most } of controller.towns) {
      const button = this.towns.get(name) as Button;
      const isLocked = nights.every(({ locked }) => locked);
      button.isVisible = !isEnding;
      button.alpha = isLocked ? 0.7 : 1;
      button.restyle(nights.some(({ id }) => id === destination) ? NEXT_TOWN : TILE);
      button.setText(
        t(CHAPTERS[name].name),
        isLocked ? t('Locked') : t('{stars} of {most} stars', { stars, most }),
      );
    }
  }

  private layOut(view: View): void {
    const { size } = this.host.overlay;
    const { flash, notes, menu, title, playArea } = layOutHud(size, true);
    const { area } = playArea;
    const width = Math.min(124, 3.5 * view.scale);
    for (const [name, button] of this.towns) {
      const { x, y } = this.painting.composition.toPicture(MAP_PLACES[name]);
      place(button, {
        x: (x - view.x) * view.scale - width / 2,
        // On an upright screen, the last town is just above the handbook.
        y: Math.min((y + DROP - view.y) * view.scale, size.height > size.width ? notes.y - 48 : Infinity),
        width,
        height: 46,
      });
    }
    place(this.onward, flash);
    place(this.handbook, { ...notes, width: Math.max(76, notes.width) });
    this.title.place(
      isUpright(size) ? between(size.width - menu.x, 4, menu.x, 72) : { ...title, width: menu.x - title.x },
    );
    const logWidth = Math.min(560, area.width - 20);
    const height = lineCount(this.epilogue, logWidth - 36) * 23 + 28;
    place(this.log, {
      x: area.x + (area.width - logWidth) / 2,
      // Upright, the lighthouse that he speaks from is at the foot of the map.
      y: isUpright(size) ? area.y + 0.14 * area.height : area.y + area.height - height - 8,
      width: logWidth,
      height,
    });
  }
}
