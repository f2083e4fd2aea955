import { MAX_SIDE } from '../../sim/geometry/board';
import { t } from '../../sim/text';
import type { Field, Refusal } from './fields';

interface Grid {
  readonly columns: number;
  readonly rows: number;
}

export function sizeFields<Level>(
  { columns, rows }: Grid,
  resize: (level: Level, size: Grid) => Refusal,
): Field<Level>[] {
  const side = (label: string, name: keyof Grid): Field<Level> => ({
    type: 'number',
    label,
    min: 2,
    max: MAX_SIDE,
    value: { columns, rows }[name],
    set: (level, value) => resize(level, { columns, rows, [name]: value }),
  });
  return [side(t('Columns'), 'columns'), side(t('Rows'), 'rows')];
}
