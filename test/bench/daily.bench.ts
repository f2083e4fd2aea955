import { expect, test } from '@playwright/test';
import { DAILY_PLANS } from '../../src/games/dailies';
import { daysFrom, faultOn } from '../dailies';

for (const plan of DAILY_PLANS)
  test(`every daily level of ${plan.game} for the next 365 days is valid, short and can be won`, () => {
    const days = daysFrom(new Date().toISOString().slice(0, 10), 366);
    expect(days.flatMap((day) => faultOn(plan, day) ?? [])).toEqual([]);
  });
