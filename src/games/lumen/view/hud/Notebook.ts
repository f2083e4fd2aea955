import { Control } from '@babylonjs/gui/2D/controls/control';
import type { Rect } from '../../../../render/rect';
import { t } from '../../../../sim/text';
import { addGroup, place, type Overlay } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { Fade } from '../../../../ui/widgets/Fade';
import { Icon } from '../../../../ui/widgets/Icon';
import { Panel } from '../../../../ui/widgets/Panel';
import type { LumenState } from '../../rules/LumenState';
import { FIXTURE_LOOKS, type FixtureLook, fixtureType } from '../../rules/setup';
import { FIXTURES } from '../looks';
import { INKS, THEME } from '../theme';
import { NOTEBOOK } from './layout';

const ROW = 68;

/** On a wide screen, a line on each kind of fixture. One that has not been handed out yet is faint. */
export class Notebook {
  private readonly panel: Panel;
  private readonly fade: Fade;
  private readonly rows: { look: FixtureLook; group: { alpha: number } }[];
  private hasRoom = false;

  constructor(overlay: Overlay) {
    const panel = (this.panel = new Panel(overlay.root, 'notebook', THEME.panel).letPressesThrough());
    const heading = addLabel(panel, 'notebook heading', t('The janitor’s notebook'), THEME, {
      size: 15,
      bold: true,
      color: INKS.lamp,
    });
    place(heading, { x: 0, y: 10, width: NOTEBOOK.width, height: 24 });
    this.rows = FIXTURE_LOOKS.map((look, index) => {
      const { name, line, glyph } = FIXTURES[look];
      const group = place(addGroup(panel, `${look} note`), {
        x: 0,
        y: 38 + index * ROW,
        width: NOTEBOOK.width,
        height: ROW,
      });
      place(new Icon(group, `${look} note icon`, glyph, 30), { x: 12, y: 15, width: 30, height: 30 }).color =
        INKS.lamp;
      const text = addLabel(group, `${look} note text`, t(line), THEME, {
        size: 13,
        color: INKS.mist,
        align: 'left',
        wrap: true,
      });
      const title = addLabel(group, `${look} note name`, t(name), THEME, {
        size: 14,
        bold: true,
        align: 'left',
      });
      text.textVerticalAlignment = Control.VERTICAL_ALIGNMENT_TOP;
      place(title, { x: 52, y: 2, width: NOTEBOOK.width - 62, height: 20 });
      place(text, { x: 52, y: 21, width: NOTEBOOK.width - 62, height: ROW - 21 });
      return { look, group };
    });
    this.fade = new Fade(overlay, panel);
  }

  place(rect: Rect | undefined): void {
    this.hasRoom = rect !== undefined;
    if (rect) place(this.panel, rect);
    else this.fade.hideNow();
  }

  update({ data, setup }: LumenState): void {
    this.fade.shown = this.hasRoom && data.begun && data.outcome === 'playing';
    const given = [...data.crate, ...data.fixtures.map(({ kind }) => kind)].map(
      (kind) => fixtureType(setup.tuning, kind).look,
    );
    for (const { look, group } of this.rows) group.alpha = given.includes(look) ? 1 : 0.35;
  }
}
