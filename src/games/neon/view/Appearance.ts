import type { Text } from '../../../sim/text';
import type { Glyph } from '../../../ui/widgets/icons';

export interface Appearance {
  readonly name: Text;
  /** What it is for, or how to beat it. */
  readonly line: Text;
  readonly color: string;
  readonly glyph: Glyph;
}

export interface EnemyAppearance extends Appearance {
  /** What the ending advises after it has got through. */
  readonly answer: Text;
}
