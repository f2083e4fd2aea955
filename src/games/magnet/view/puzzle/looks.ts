import { msg, type Text } from '../../../../sim/text';
import type { WorldId } from '../../rules/puzzle/setup';
import { COLORS } from '../theme';

export interface WorldLook {
  readonly name: Text;
  readonly line: Text;
  /** The ground under the course, and the haze beyond it. */
  readonly ground: string;
  readonly haze: string;
  readonly shadow: string;
  /** Level rail, from the lowest to the highest. */
  readonly rail: readonly [low: string, high: string];
  readonly support: string;
}

export const WORLD_LOOKS: Record<WorldId, WorldLook> = {
  garden: {
    name: msg('Garden'),
    line: msg('Junctions and jumps'),
    ground: '#9ed45f',
    haze: '#e6f3c0',
    shadow: '#1f5a2c',
    rail: ['#2f62d0', '#6fb6ff'],
    support: '#e9bd84',
  },
  bath: {
    name: msg('Bathtub'),
    line: msg('Two balls, one magnet'),
    ground: '#8fdcf0',
    haze: '#ffe9e2',
    shadow: '#135b93',
    rail: ['#6b4fd0', '#b896ff'],
    support: '#fff6e4',
  },
  works: {
    name: msg('Workbench'),
    line: msg('Machines'),
    ground: '#e0a568',
    haze: '#ffdcb0',
    shadow: '#4e2410',
    rail: ['#128a8c', '#54d6c4'],
    support: '#e2473f',
  },
};

/** By wire, from 1. */
export const WIRE_COLORS = ['', COLORS.yellow, '#ff7ac2', '#ffffff', '#a9f03c'];
/** By ball. Its cap and its hole have this colour, whatever its pole. */
export const BALL_COLORS = [COLORS.yellow, '#ff8fd0'];
export const CARRIER_COLORS = { turntable: '#ffc93a', lift: '#4f9bff', seesaw: '#b98cff' };
export const GEM_COLOR = '#9df6ff';
export const LEAD_COLOR = '#6b7488';
export const COPPER_COLOR = '#e07a36';
export const SLOPE_COLOR = '#f97f2c';
