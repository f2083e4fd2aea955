import { msg, t, type Text } from '../../sim/text';
import type { Option } from '../model/fields';

const NAMES = [msg('Gentle'), msg('Easy'), msg('Medium'), msg('Hard'), msg('Brutal')];

export function difficultyName(difficulty: number): string {
  return t(NAMES[difficulty - 1] as Text);
}

export function difficultyOptions(): Option[] {
  return NAMES.map((name, index) => ({ value: index + 1, name: `${index + 1} · ${t(name)}` }));
}
