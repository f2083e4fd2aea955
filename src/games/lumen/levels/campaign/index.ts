import type { LumenLevel } from '../format';
import { CAPE } from './cape';
import { FERRYDEN } from './ferryden';
import { ORLA } from './orla';
import { QUAY } from './quay';
import { SALTMERE } from './saltmere';
import { STAIRFOOT } from './stairfoot';

export const CAMPAIGN_LEVELS: readonly LumenLevel[] = [
  QUAY,
  STAIRFOOT,
  SALTMERE,
  ORLA,
  FERRYDEN,
  CAPE,
].flat();
