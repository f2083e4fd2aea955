import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { PlayArea } from '../../../../render/camera/framing';
import { levelName } from '../../../../shell/campaign/levelName';
import type { HudHost } from '../../../../shell/game';
import { PaceButtons } from '../../../../shell/hud/PaceButtons';
import { t } from '../../../../sim/text';
import { place } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { Button, type ButtonOptions } from '../../../../ui/widgets/Button';
import { ICONS } from '../../../../ui/widgets/icons';
import { Panel } from '../../../../ui/widgets/Panel';
import { TitleCard } from '../../../../ui/widgets/TitleCard';
import { Toast } from '../../../../ui/widgets/Toast';
import { fixtureType } from '../../rules/setup';
import { MAP_PAGE } from '../catalog';
import type { Controller } from '../Controller';
import { GLYPHS } from '../glyphs';
import { fixtureName } from '../looks';
import type { Menus } from '../menus/Menus';
import { INKS, THEME } from '../theme';
import { FlashButton } from './FlashButton';
import { layOutHud } from './layout';
import { NetworkControls } from './NetworkControls';
import { Portrait } from './Portrait';
import { PowerColumn } from './PowerColumn';

const TILE = { ...THEME.buttons.plain, radius: 12 };

/** A column of power, the fixture in hand, and the ring that Flash fills. All else is read off the board. */
export class Hud {
  readonly toast: Toast;
  private readonly title: TitleCard;
  private readonly pace: PaceButtons;
  private readonly column: PowerColumn;
  private readonly crate: Panel;
  private readonly cratePicture: Portrait;
  private readonly crateName: TextBlock;
  private readonly flash: FlashButton;
  private readonly buttons: Record<'campaign' | 'handbook' | 'forecast' | 'skip' | 'repeat', Button>;
  /** Built when a town with wiring first comes up. */
  private network: NetworkControls | undefined;

  constructor(
    private readonly host: HudHost,
    private readonly controller: Controller,
    menus: Menus,
  ) {
    const { overlay } = host;
    const button = (options: ButtonOptions): Button =>
      new Button(overlay, overlay.root, { textSize: 12, skin: TILE, ...options });
    /** For a button that goes once it is pressed, and leaves the board or another button in its place. */
    const once = (act: () => void) => (): void => {
      act();
      overlay.input.controlsChanged();
    };
    this.title = new TitleCard(overlay, t('Lumen'), INKS.lamp);
    this.column = new PowerColumn(overlay);
    this.crate = new Panel(overlay.root, 'in hand', { ...THEME.panel, border: INKS.lamp, borderWidth: 2 });
    this.cratePicture = new Portrait(this.crate, 'in hand picture');
    this.cratePicture.setPaddingInPixels(3, 0, 19, 0);
    this.crateName = addLabel(this.crate, 'in hand name', '', THEME, { size: 12, color: INKS.lamp });
    this.crateName.topInPixels = 19;
    this.buttons = {
      campaign: button({
        name: 'campaign',
        icon: ICONS.map,
        text: t('Campaign'),
        onPress: () => controller.navigation.goTo(MAP_PAGE),
      }),
      handbook: button({
        name: 'handbook',
        icon: ICONS.book,
        text: t('Handbook'),
        onPress: () => menus.openHandbook(),
      }),
      forecast: button({
        name: 'forecast',
        icon: GLYPHS.clock,
        text: t('Forecast'),
        hint: t('What is coming tonight (B)'),
        onPress: () => menus.openForecast(),
      }),
      skip: button({
        name: 'skip lesson',
        text: t('Skip tips'),
        textSize: 14,
        onPress: once(() => controller.skipLessons()),
      }),
      repeat: button({
        name: 'as before',
        text: t('As before'),
        textSize: 14,
        hint: t('Set all out as on your last try'),
        onPress: once(() => controller.repeatLayout()),
      }),
    };
    // After Forecast, so that the first Tab never lands on something that is spent.
    this.flash = new FlashButton(overlay, () => controller.flash());
    this.pace = new PaceButtons(host, controller.session);
    this.toast = new Toast(overlay, THEME.panel, 14);
    controller.session.onStart.listen(() => this.layOut());
  }

  /** Returns the room that is left for the board. */
  layOut(): PlayArea {
    const { overlay } = this.host;
    const { wired } = this.controller.state;
    const layout = layOutHud(overlay.size, wired !== undefined);
    const { campaign, handbook, forecast, skip, repeat } = this.buttons;
    if (wired) this.network ??= new NetworkControls(overlay, this.controller);
    this.network?.place(layout);
    this.pace.place(layout);
    this.title.place(layout.title);
    place(this.column, layout.column);
    place(this.crate, layout.crate);
    place(this.flash.button, layout.flash);
    for (const button of [campaign, handbook, forecast]) place(button, layout.notes);
    for (const button of [skip, repeat]) place(button, layout.offer);
    this.toast.place(layout.toastLane);
    return layout.playArea;
  }

  update(): void {
    const { state, session, isDusk, inHand, lesson, canRepeatLayout } = this.controller;
    const { data, setup, wired } = state;
    const { campaign, handbook, forecast, skip, repeat } = this.buttons;
    const [inTown, bySlots] = [!session.page, !session.page && !wired];
    this.column.isVisible = this.flash.button.isVisible = inTown && !isDusk;
    this.column.update(state);
    this.flash.update(data.flashCharge);
    this.crate.isVisible = bySlots && inHand !== undefined;
    if (inHand && bySlots) {
      const type = fixtureType(setup.tuning, inHand);
      this.cratePicture.show({ fixture: type.look });
      this.crateName.text = fixtureName(type);
    }
    campaign.isVisible = bySlots && !data.begun;
    handbook.isVisible = bySlots && data.begun;
    forecast.isVisible = inTown && !bySlots;
    repeat.isVisible = canRepeatLayout;
    skip.isVisible = lesson !== undefined && !canRepeatLayout && !campaign.isVisible;
    this.title.show(campaign.isVisible ? this.subtitle : undefined);
    this.network?.update();
    this.pace.update();
    this.pace.pause.isVisible = inTown;
    this.pace.speed.isVisible = inTown && !bySlots && !isDusk;
  }

  private get subtitle(): string {
    const { run } = this.controller.session;
    const { night } = run.setup;
    return run.level?.pack === 'original'
      ? t(
          '{night, select, 1 {The janitor’s first night} 2 {The janitor’s second night} 3 {The janitor’s third night} 4 {The janitor’s fourth night} other {The janitor’s fifth night}}',
          { night },
        )
      : levelName(run);
  }
}
