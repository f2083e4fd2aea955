import { Control } from '@babylonjs/gui/2D/controls/control';
import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { cellOf, union, type Rect } from '../../../../render/rect';
import { kindsOf } from '../../../../sim/levels/content';
import { t } from '../../../../sim/text';
import { place, type Overlay } from '../../../../ui/Overlay';
import { addLabel, lineCount } from '../../../../ui/text/label';
import { Button } from '../../../../ui/widgets/Button';
import { Icon } from '../../../../ui/widgets/Icon';
import type { NeonState } from '../../rules/NeonState';
import type { NeonSetup, Wave } from '../../rules/setup';
import { gatesOf } from '../../rules/track';
import { enemyProfile, type Profile } from '../looks';
import { gateLetter } from '../missionLooks';
import { INKS, THEME } from '../theme';

const MOST_KINDS = 4;

interface Entry {
  readonly chipIcon: Icon;
  readonly chipCount: TextBlock;
  readonly icon: Icon;
  readonly name: TextBlock;
  readonly line: TextBlock;
}

/** `gates` holds the letters of those that they come by, if the track has more than one. */
function census(
  wave: Wave | undefined,
  { tuning, track }: NeonSetup,
): (Profile & { count: number; gates: string })[] {
  return kindsOf(tuning.enemies)
    .map((kind) => {
      const groups = wave?.groups.filter((group) => group.kind === kind) ?? [];
      const letters = new Set(groups.map(({ gate = 0 }) => gateLetter(gate)));
      return {
        ...enemyProfile(tuning, kind),
        count: groups.reduce((sum, { count }) => sum + count, 0),
        gates: gatesOf(track).length > 1 ? [...letters].sort().join(' ') : '',
      };
    })
    .filter(({ count }) => count > 0)
    .slice(-MOST_KINDS);
}

/** The coming wave, twice over: as small chips that are always there, and as a list with a line on each enemy. */
export class Intel {
  private readonly preview: Button;
  private readonly list: Button;
  private readonly heading: TextBlock;
  private readonly entries: Entry[];
  private readonly listHeading: TextBlock;
  private rects: { preview: Rect; list: Rect; joined: boolean } | undefined;
  private wave: Wave | undefined;
  private kinds: ReturnType<typeof census> = [];

  constructor(overlay: Overlay, toggleList: () => void) {
    const skin = { ...THEME.panel, hoverFill: THEME.panel.fill };
    const preview = (this.preview = new Button(overlay, overlay.root, {
      name: 'preview',
      onPress: toggleList,
    }));
    const list = (this.list = new Button(overlay, overlay.root, {
      name: 'intel',
      skin,
      onPress: toggleList,
    }));
    this.heading = addLabel(preview, 'preview heading', '', THEME, { size: 13, color: INKS.muted });
    this.listHeading = addLabel(list, 'intel heading', '', THEME, {
      size: 14,
      color: INKS.muted,
      align: 'left',
    });
    this.entries = Array.from({ length: MOST_KINDS }, (_, index) => ({
      chipIcon: new Icon(preview, `preview icon ${index + 1}`, {}, 20),
      chipCount: addLabel(preview, `preview count ${index + 1}`, '', THEME, {
        size: 14,
        bold: true,
        align: 'left',
      }),
      icon: new Icon(list, `intel icon ${index + 1}`, {}, 20),
      name: addLabel(list, `intel name ${index + 1}`, '', THEME, { size: 15, bold: true, align: 'left' }),
      line: addLabel(list, `intel line ${index + 1}`, '', THEME, { size: 13, align: 'left', wrap: true }),
    }));
  }

  /** If they are `joined`, the list takes the chips' place too while it is shown. */
  place(preview: Rect, list: Rect, joined: boolean): void {
    this.rects = { preview, list: joined ? union(list, preview) : list, joined };
    this.write();
  }

  update({ data, setup, nextWave }: NeonState, listShown: boolean): void {
    const wave = data.outcome === 'playing' ? nextWave : undefined;
    this.list.isVisible = listShown && wave !== undefined;
    const next = wave ? t('Next: wave {wave}', { wave: data.wavesStarted + 1 }) : '';
    this.preview.isVisible = !(this.rects?.joined && this.list.isVisible);
    this.heading.text = this.list.isVisible ? t('Back to towers') : next;
    this.listHeading.text = this.rects?.joined ? next : '';
    this.preview.setText(wave || data.outcome === 'lost' ? '' : t('No more waves'));
    if (wave === this.wave) return;
    this.wave = wave;
    this.kinds = census(wave, setup);
    this.write();
  }

  private write(): void {
    if (!this.rects) return;
    const { preview, list, joined } = this.rects;
    const top = joined ? 28 : 4;
    const { kinds } = this;
    const sideways = list.width > list.height;
    const rowHeight = Math.min(
      list.width < 200 ? 84 : 68,
      (list.height - 8) / Math.max(kinds.length, sideways ? 3 : 1),
    );
    // Beside the dock, the list is only as tall as it needs to be.
    const heights = this.entries.map(({ line }, index) => {
      const group = kinds[index];
      line.text = group?.line ?? '';
      return joined && lineCount(line, list.width - 20) === 1 ? rowHeight - 16 : rowHeight;
    });
    const above = (rows: number): number => heights.slice(0, rows).reduce((sum, row) => sum + row, top);
    const height = joined ? above(kinds.length) + 4 : list.height;
    place(this.preview, preview);
    place(this.list, { ...list, y: list.y + list.height - height, height });
    place(this.listHeading, { x: 9, y: 6, width: list.width - 16, height: 20 });
    place(this.heading, { x: 0, y: 3, width: preview.width, height: 16 });

    const columns = Math.max(1, Math.min(kinds.length, preview.height > 60 ? 2 : MOST_KINDS));
    const chips = { x: 3, y: 20, width: preview.width - 6, height: preview.height - 23 };
    for (const [index, { chipIcon, chipCount, icon, name, line }] of this.entries.entries()) {
      const group = kinds[index];
      for (const part of [chipIcon, chipCount, icon, name, line]) part.isVisible = group !== undefined;
      if (!group) continue;

      for (const part of [chipIcon, icon]) part.setGlyph(group.glyph);
      chipIcon.color = icon.color = name.color = group.color;
      chipCount.text =
        group.gates && !group.gates.includes(' ')
          ? t('{count}{gate}', { count: group.count, gate: group.gates })
          : String(group.count);
      name.text = `${group.count} × ${group.name}${group.gates && ` · ${group.gates}`}`;
      line.textVerticalAlignment = sideways
        ? Control.VERTICAL_ALIGNMENT_CENTER
        : Control.VERTICAL_ALIGNMENT_TOP;

      const chip = cellOf(chips, columns, Math.ceil(kinds.length / columns), index, 0);
      const textWidth = group.gates ? 26 : 16;
      const size = Math.min(22, chip.width - textWidth);
      const x = chip.x + (chip.width - size - textWidth) / 2;
      place(chipIcon, { x, y: chip.y + (chip.height - size) / 2, width: size, height: size });
      place(chipCount, { ...chip, x: x + size + 2 });

      const y = above(index);
      const head = sideways ? rowHeight : 26;
      place(icon, { x: 8, y: y + head / 2 - 11, width: 22, height: 22 });
      place(name, { x: 36, y, width: sideways ? 112 : list.width - 40, height: head });
      const beside = { x: 150, y, width: list.width - 162, height: rowHeight };
      place(
        line,
        sideways
          ? beside
          : {
              x: 9,
              y: y + 27,
              width: list.width - 16,
              height: Math.min(rowHeight - 26, list.width < 200 ? 50 : 36),
            },
      );
    }
  }
}
