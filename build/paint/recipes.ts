import { MAP_PLACES, type PaintingName } from '../../src/games/lumen/view/scene/composition';
import { boat, CARGO, house } from './buildings';
import {
  BELL_TOWER,
  CLOCK_HOUSE,
  CRANE,
  FERRY_HOUSE,
  HOSPITAL,
  LIGHTHOUSE,
  WINDMILL,
  WRECK,
} from './landmarks';
import { boulder, bush, conifer, REEDS, seaStack, tree } from './plants';
import type { Prop, Recipe } from './recipe';

const GRANITE = ['#3c404c', '#6c707c', '#a8a8ac'];
const LIMESTONE = ['#6c5844', '#b09878', '#e4d4b4'];
const BASALT = ['#24262e', '#4c505c', '#8c909c'];
const PINE = ['#14241e', '#2c4c38', '#6c9464'];
const OAK = ['#1c3020', '#44683a', '#9cb460'];
const BOAT = boat(['#a83c34', '#2c6484', '#38785c', '#d0a040']);
const COTTAGE = house(['#ece4d4', '#d8ccb4'], ['#4c5668', '#6c5c50']);

function onMap(town: keyof typeof MAP_PLACES, prop: Prop, scale: number): Recipe['landmarks'][number] {
  return { prop, scale, near: [MAP_PLACES[town].x, MAP_PLACES[town].y] };
}

// prettier-ignore
export const RECIPES: Record<PaintingName, Recipe> = {
  gullhaven: {
    sky: ['#071536', '#102c5c', '#28588c', '#6c90bc'], sea: ['#03102a', '#0c2850', '#24588c', '#8cb8dc'],
    ground: ['#283c30', '#4c6444', '#78884c', '#a8a868'], rock: GRANITE, clouds: 0.4, surf: 0.55,
    land: [
      [-9, -3], [-3, -2], [-1.6, 2], [-0.8, 4.6], [1.4, 5.5], [3.1, 6.6], [3.65, 8.2], [3.1, 9.6], [2.8, 10.8], [3.4, 12.3],
      [3.4, 14.6], [2.4, 16], [1.1, 17.3], [0.4, 18.8], [-0.6, 20.5], [-0.2, 25], [-9, 25], [-11, 11],
    ],
    raggedness: 0.2, cliff: 1, cover: 'grass', flowers: ['#e8d060', '#d8d8e8'],
    road: { color: '#aca490', paving: 'gravel' }, fence: '#d8d0c0',
    landmarks: [
      { prop: COTTAGE, near: [-3.2, 8], scale: 1.35 }, { prop: seaStack(GRANITE), near: [5, 11], scale: 1.2, afloat: true },
      { prop: seaStack(GRANITE), near: [3.6, 18], scale: 0.9, afloat: true },
    ],
    scatters: [
      { prop: conifer(PINE, 0.42), density: 2.2, scale: [0.7, 1.35], clumping: 0.47 },
      { prop: bush(PINE, '#e8c840'), density: 1.1, scale: [0.7, 1.3], clumping: 0.45 },
      { prop: boulder(GRANITE), density: 0.6, scale: [0.4, 1.3] },
    ],
  },
  quay: {
    sky: ['#061c28', '#0e3c48', '#2c7078', '#6ca8a8'], sea: ['#03161e', '#0a3440', '#1c6468', '#88c8c0'],
    ground: ['#3c4448', '#5c6460', '#80807c', '#989080'], rock: ['#404448', '#787870', '#b8b0a0'], clouds: 0.85, surf: 0.1,
    land: [
      [-9, -3], [-4, -2], [-2.6, 3], [-1.5, 5.2], [-1.3, 7], [-1.3, 9], [-1, 10.7], [0, 11.1], [0.6, 10.4], [0.7, 9], [1.3, 7.8], [1.5, 6],
      [2.4, 3], [4, -2], [9, -3], [11, 11], [9, 25], [-9, 25], [-11, 11],
    ],
    raggedness: 0.02, cliff: 0.4, cover: 'paving',
    road: { color: '#b4ac9c', paving: 'cobbles' },
    landmarks: [
      { prop: CLOCK_HOUSE, near: [-3.2, 17.2], scale: 1.1 }, { prop: CRANE, near: [-0.9, 11.8] },
      ...[5.8, 7.1, 8.4, 9.8].map((y, index) => ({ prop: BOAT, near: [index % 2 ? -0.4 : 0.3, y] as [number, number], afloat: true })),
    ],
    scatters: [
      { prop: house(['#c8684c', '#e0b860', '#6c9cb0', '#e4dcc8', '#7ca080'], ['#46526a', '#8c4838', '#38404c'], 2), density: 9, scale: [0.85, 1.2] },
      { prop: CARGO, density: 0.7, scale: [0.8, 1.2] },
    ],
  },
  stairfoot: {
    sky: ['#180e38', '#38205c', '#84487c', '#c88ca4'], sea: ['#0c0a2c', '#242058', '#54448c', '#c0a0d0'],
    ground: ['#44482c', '#6c7c3c', '#a09c50', '#c4a868'], rock: LIMESTONE, clouds: 0.2, surf: 0.25,
    land: [[-9, -3], [2, -3], [4.4, 3], [4.7, 7], [4.5, 10], [4.8, 13], [4.5, 16], [4.7, 18.4], [2.5, 19.2], [0, 20.5], [-2, 25], [-9, 25], [-11, 11]],
    raggedness: 0.14, cliff: 0.9, cover: 'terraces', flowers: ['#e05848', '#b890d8'],
    road: { color: '#d0b890', paving: 'flags', except: { 1: 'steps', 4: 'steps' } },
    landmarks: [{ prop: BELL_TOWER, near: [-0.5, 9.6], scale: 1.1 }],
    scatters: [
      { prop: house(['#f4ecd8', '#f0cc94', '#e8ac8c'], ['#c8603c', '#b04c30', '#d87c48'], 2), density: 4, scale: [0.8, 1.1], clumping: 0.45 },
      { prop: conifer(['#14241c', '#2c482c', '#688448'], 0.17), density: 1.1, scale: [0.6, 1.15] },
      { prop: bush(OAK, '#e868a8'), density: 0.6, scale: [0.8, 1.3] },
    ],
  },
  saltmere: {
    sky: ['#101c24', '#2c4448', '#68847c', '#a8b8a8'], sea: ['#0c1c24', '#24404c', '#4c7478', '#b0ccc4'],
    ground: ['#38442c', '#606c3c', '#949058', '#b8ac74'], rock: ['#403c34', '#746c58', '#aca488'], clouds: 0.55, surf: 0.05,
    land: [
      [-9, -3], [4, -3], [5.4, 4], [4.8, 8], [4.3, 11], [4.5, 14.5], [3.6, 17.5], [2.4, 19.6], [-1, 19.8], [-3.4, 18], [-3.5, 15.8], [-2, 14.7], [-0.6, 13.9],
      [-0.3, 12.4], [0.5, 11], [0.2, 9.4], [-0.8, 9.1], [-1.3, 7.6], [-2.6, 6.7], [-5, 6.6], [-11, 6],
    ],
    flats: [[-4.6, 5.5], [1, 6], [2, 11], [0, 16.5], [-3.8, 16], [-4.7, 13.5], [-4.3, 10.5], [-5.2, 8]],
    raggedness: 0.2, cliff: 0.16, cover: 'grass', flowers: ['#b8a0d8'],
    road: { color: '#b09c7c', paving: 'planks', except: { 0: 'gravel', 2: 'flags', 5: 'gravel' } }, fence: '#94846c',
    landmarks: [{ prop: WINDMILL, near: [2.6, 18], scale: 1.2 }, { prop: BOAT, near: [-4.6, 18.5], afloat: true }],
    scatters: [
      { prop: house(['#484440', '#d8d0bc'], ['#b09c60', '#94844c']), density: 0.7, scale: [0.85, 1.1], clumping: 0.52 },
      { prop: tree(['#28382c', '#5c7454', '#b0c098']), density: 0.5, scale: [0.7, 1.2], clumping: 0.5 },
      { prop: REEDS, density: 5, scale: [0.6, 1.2], clumping: 0.45 },
    ],
  },
  orla: {
    sky: ['#101834', '#28385c', '#5c6c94', '#a4b0cc'], sea: ['#081024', '#182848', '#3c5478', '#b8c8e0'],
    ground: ['#7c88b0', '#a8b4d0', '#d0d8e8', '#eef0f4'], rock: ['#484c5c', '#8890a4', '#e4e8f0'], clouds: 1, surf: 0.2,
    land: [[-9, -3], [3, -3], [5, 3], [5.2, 8], [4.8, 12], [4.5, 15], [3.4, 17.4], [2, 19], [1.6, 25], [-9, 25], [-11, 11]],
    raggedness: 0.2, cliff: 0.7, cover: 'snow',
    road: { color: '#a09488', paving: 'snow' }, fence: '#5c4c44',
    landmarks: [{ prop: HOSPITAL, near: [-1.5, 9.3], scale: 1.15 }],
    scatters: [
      { prop: house(['#a85c4c', '#c8a470', '#6c7c8c'], ['#e4ecf8']), density: 0.8, scale: [0.85, 1.15], clumping: 0.5 },
      { prop: conifer(PINE, 0.42, '#e8eef8'), density: 2.2, scale: [0.6, 1.3], clumping: 0.42 },
      { prop: boulder(['#484c5c', '#8890a4', '#f4f6fa']), density: 0.35, scale: [0.4, 1] },
    ],
  },
  ferryden: {
    sky: ['#140f2c', '#302848', '#8c5850', '#d09c78'], sea: ['#06101e', '#142c40', '#38586c', '#d0b090'],
    ground: ['#40301c', '#70582c', '#a07c38', '#c0a058'], rock: ['#40342c', '#7c6854', '#b8a488'], clouds: 0.5, surf: 0.2,
    land: [[-9, -3], [-1, -3], [0.8, 3], [1.5, 5.4], [2.35, 7], [2.2, 9], [2.3, 10.8], [1.8, 12.6], [2, 14.5], [1.3, 16], [0.9, 18], [1.6, 21], [0, 25], [-9, 25], [-11, 11]],
    raggedness: 0.1, cliff: 0.35, cover: 'grass', flowers: ['#e07828', '#c04020'],
    road: { color: '#b8a890', paving: 'gravel', except: { 2: 'cobbles', 3: 'cobbles' } }, fence: '#c8b8a0',
    landmarks: [{ prop: FERRY_HOUSE, near: [2.3, 17.6], scale: 1.15, afloat: true }, { prop: BOAT, near: [4.6, 19], afloat: true }],
    scatters: [
      { prop: house(['#b04434', '#d8a848', '#e8dcc4'], ['#3c4448', '#4c6c58']), density: 0.9, scale: [0.85, 1.1], clumping: 0.5 },
      { prop: tree(['#4c1c14', '#b04c20', '#f0a840']), density: 1.5, scale: [0.6, 1.25], clumping: 0.42 },
      { prop: tree(['#4c3814', '#b08c28', '#f0d868']), density: 1, scale: [0.55, 1.1], clumping: 0.45 },
      { prop: bush(['#401c14', '#8c3820', '#d07838']), density: 0.7, scale: [0.7, 1.2] },
    ],
  },
  cape: {
    sky: ['#06080f', '#161c30', '#38445c', '#8894ac'], sea: ['#02060e', '#0c1c2c', '#30546c', '#d0e0e8'],
    ground: ['#30283c', '#54445c', '#606c58', '#909470'], rock: BASALT, clouds: 0.95, surf: 1,
    land: [
      [-9, -3], [9, -3], [9, 4.6], [6.4, 5.8], [4.5, 7.2], [5.2, 9.2], [3.7, 11.3], [4.7, 13.4], [3, 15.4], [4.2, 16.9], [3.6, 18.4], [1.6, 17.9], [-0.2, 18.8], [-1.6, 18.2], [-3.7, 18.6],
      [-3.2, 16.1], [-4.7, 14.4], [-3.9, 12.2], [-5.3, 10.2], [-4.6, 7.8], [-6.6, 6.2], [-9, 5],
    ],
    raggedness: 0.3, cliff: 1.1, cover: 'grass', flowers: ['#b878c0', '#d8a8d8'],
    road: { color: '#a8a8a4', paving: 'flags', except: { 0: 'gravel', 1: 'gravel', 2: 'gravel' } },
    landmarks: [
      { prop: WRECK, near: [0, 13.2] }, { prop: COTTAGE, near: [2, 16], scale: 1.1 },
      ...([[5.4, 15], [-5.3, 17], [0.5, 20.6], [4.6, 20], [-2.6, 21]] as [number, number][]).map((near) => ({ prop: seaStack(BASALT), near, scale: 1.3, afloat: true })),
    ],
    scatters: [
      { prop: boulder(BASALT, 2), density: 0.5, scale: [0.5, 1.2], clumping: 0.5 },
      { prop: boulder(BASALT), density: 1.3, scale: [0.4, 1.4] },
      { prop: bush(['#281c34', '#584068', '#a078a8'], '#d8a8e0'), density: 1.6, scale: [0.7, 1.3], clumping: 0.45 },
    ],
  },
  coast: {
    sky: ['#071536', '#14305c', '#3c5c8c', '#88a0c4'], sea: ['#04142c', '#103058', '#2c6490', '#98c4e0'],
    ground: ['#2c4434', '#4c6c44', '#88985c', '#b8b078'], rock: LIMESTONE, clouds: 0.45, surf: 0.5,
    land: [
      [-9, -3], [-2, -3], [-0.8, 3], [0.2, 5.6], [2.4, 6.4], [3.5, 7.8], [2.6, 9], [0.6, 9.4], [2.4, 10.2], [3.6, 11.4], [2.6, 12.6], [0.7, 13], [2.4, 13.8], [3.4, 15],
      [2.4, 16.2], [0.4, 16.6], [-0.4, 18.2], [-2, 18.9], [-3.2, 17.6], [-3.3, 15.6], [-5.5, 14.6], [-9, 16], [-11, 8],
    ],
    raggedness: 0.25, cliff: 0.4, cover: 'grass',
    road: { color: '#d0c098', paving: 'gravel' },
    landmarks: [
      onMap('gullhaven', COTTAGE, 0.9), onMap('quay', CLOCK_HOUSE, 0.62), onMap('stairfoot', BELL_TOWER, 0.6), onMap('saltmere', WINDMILL, 0.6),
      onMap('orla', HOSPITAL, 0.6), onMap('ferryden', FERRY_HOUSE, 0.75), onMap('cape', LIGHTHOUSE, 0.75),
      { prop: BOAT, near: [4.2, 13.2], scale: 0.6, afloat: true }, { prop: BOAT, near: [2.4, 18], scale: 0.6, afloat: true },
    ],
    scatters: [
      { prop: boulder(['#38404c', '#707884', '#dce0e8'], 1), density: 0.8, scale: [1.2, 2.4], clumping: 0.58 },
      { prop: conifer(PINE, 0.42), density: 7, scale: [0.25, 0.42], clumping: 0.52 },
      { prop: tree(OAK), density: 4, scale: [0.25, 0.4], clumping: 0.52 },
      { prop: house(['#ece4d4', '#e0b860'], ['#b05438', '#4c5668']), density: 0.8, scale: [0.3, 0.42] },
    ],
  },
};
