import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { clamp } from '../../../../../render/motion';
import { sameCell, type Cell } from '../../../../../sim/geometry/board';
import type { Point } from '../../../../../sim/geometry/Route';
import { t } from '../../../../../sim/text';
import { place, type Overlay } from '../../../../../ui/Overlay';
import { addLabel, textWidth } from '../../../../../ui/text/label';
import { Panel } from '../../../../../ui/widgets/Panel';
import { bridgesOpen, machineType } from '../../../rules/maze/setup';
import { INKS, THEME, TOAST } from '../../theme';
import { REFUSALS } from '../Announcer';
import type { Controller } from '../Controller';
import { machineName } from '../looks';

/** What a tower on this cell would do: how much longer the path would be, and which shapes it would finish. */
export function describePreview(
  { state, prospects }: Controller,
  cell: Cell,
): { text: string; refused: boolean } {
  const refusal = state.check({ type: 'build', ...cell });
  if (state.island.groundAt(cell) === 'bridge' && !bridgesOpen(state.setup, state.data.wave))
    return { text: t('Open from wave {wave}', { wave: state.setup.bridgeWave ?? 1 }), refused: false };
  if (refusal && refusal !== 'notEnoughCoins') return { text: t(REFUSALS[refusal]), refused: true };
  const { defences, setup } = state;
  const before = defences.ways.lengths;
  const longer = Math.max(
    ...defences.waysIfToggled(cell).lengths.map((length, spawn) => length - (before[spawn] as number)),
  );
  const kinds = new Set(
    prospects.filter(({ missing }) => missing && sameCell(missing, cell)).map(({ kind }) => kind),
  );
  const names = [...kinds].map((kind) => machineName(machineType(setup.tuning, kind)));
  const last = refusal ? [t(REFUSALS[refusal])] : names.slice(0, 3);
  return {
    text: [
      t('Path +{longer}', { longer }),
      t('{count, plural, one {# coin} other {# coins}}', { count: state.nextTowerCost }),
      ...last,
    ].join(' · '),
    refused: refusal !== undefined,
  };
}

/** The label over the previewed cell. */
export class PreviewTag {
  private readonly panel: Panel;
  private readonly label: TextBlock;
  private shown: unknown[] = [];

  constructor(
    private readonly overlay: Overlay,
    private readonly controller: Controller,
    private readonly screenPoint: (cell: Cell) => Point,
  ) {
    this.panel = new Panel(overlay.root, 'preview', { ...TOAST, radius: 9 }).letPressesThrough();
    this.label = addLabel(this.panel, 'preview text', '', THEME, { size: 14, bold: true });
  }

  update(): void {
    const { controller, overlay, panel, label } = this;
    const { previewed, state } = controller;
    panel.isVisible = previewed !== undefined && overlay.dialogs.length === 0;
    if (!previewed) return;
    const facts = [previewed.x, previewed.y, state.defences];
    if (facts.some((fact, index) => fact !== this.shown[index])) {
      const { text, refused } = describePreview(controller, previewed);
      [label.text, label.color] = [text, refused ? INKS.red : INKS.teal];
      if (overlay.usingKeys) overlay.onSpeak.emit(text);
    }
    this.shown = facts;
    const { x, y } = overlay.toPoints(this.screenPoint(previewed));
    const width = Math.min(textWidth(label) + 20, overlay.size.width - 8);
    place(panel, {
      x: clamp(x - width / 2, 4, overlay.size.width - width - 4),
      y: y - 66,
      width,
      height: 26,
    });
  }
}
