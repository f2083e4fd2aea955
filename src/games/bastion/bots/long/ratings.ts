import type { CardLook, RelicLook } from '../../rules/long/looks';

export const RATINGS: Partial<Record<CardLook | RelicLook, number>> = { stones: -1, brace: -1.5, doubt: -4 };
