import { isAt, layCells, SEESAW, squaresOf, stepOf, type Cell, type Port } from './cells';
import { screensOf, type Screen } from './screens';
import { piecesOf, type Piece, type PieceOf, type Place, type PuzzleSetup } from './setup';
import { BALL_RADIUS, CORNER_LENGTH, newSpot, Track, type End, type Link, type Spot } from './Track';

export type Carrier = PieceOf<'turntable' | 'lift' | 'seesaw'>;
export type Machine = Carrier | PieceOf<'gate' | 'belt' | 'magnet'>;

/** How far from its place a machine may be, and still let a ball on or off. */
const SLACK = { gate: 0.5, carrier: 0.05, seesawAtRest: 0.42 };

/** A cell with what stands on it. It is a node of the rail's graph. */
export interface Node extends Cell {
  readonly tracks: Track[];
  readonly piece: Piece | undefined;
  /** Its piece's index among the pads, the gems or the machines, whichever it is one of. */
  readonly pieceIndex: number;
  /** The machine whose belt runs over it, or -1. */
  readonly belt: number;
  readonly underLead: boolean;
}

function isCarrier(piece: Piece | undefined): piece is Carrier {
  return piece?.kind === 'turntable' || piece?.kind === 'lift' || piece?.kind === 'seesaw';
}

/** Belts, fixed magnets and screens leave their cells free for other pieces. */
export function takesCell({ kind }: Piece): boolean {
  return kind !== 'belt' && kind !== 'magnet' && kind !== 'screen';
}

/** The heights that a carrier moves between. */
export function spanOf(carrier: Carrier): [low: number, high: number] {
  const { height } = carrier;
  const other = carrier.kind === 'lift' ? carrier.to : height + (carrier.kind === 'seesaw' ? SEESAW.rise : 0);
  return [Math.min(height, other), Math.max(height, other)];
}

function covers(piece: Piece, cell: Cell): boolean {
  const [low, high] = isCarrier(piece) ? spanOf(piece) : [piece.height, piece.height];
  // A belt or a tunnel follows its rail up or down.
  const reach = isCarrier(piece) ? 0 : 2;
  return squaresOf(piece).some(
    ({ x, y }, index) =>
      x === cell.x &&
      y === cell.y &&
      cell.height >= low - reach * index &&
      cell.height <= high + reach * index,
  );
}

function entering({ x, y }: Place, { side, height }: Port): Spot {
  const out = stepOf(side);
  return { x: x + out.x / 2, y: y + out.y / 2, z: height, headingX: 0 - out.x, headingY: 0 - out.y };
}

/** The rail as a graph, and the level's pieces by kind. Nothing in it changes during a run. */
export class Course {
  readonly nodes: Node[];
  readonly tracks: Track[] = [];
  readonly balls: PieceOf<'ball'>[];
  readonly holes: PieceOf<'hole'>[];
  readonly pads: PieceOf<'pad'>[];
  readonly gems: PieceOf<'gem'>[];
  readonly machines: Machine[];
  readonly screens: Screen[];

  constructor({ rails, pieces }: Pick<PuzzleSetup, 'rails' | 'pieces'>) {
    this.balls = piecesOf(pieces, 'ball');
    this.holes = piecesOf(pieces, 'hole');
    this.pads = piecesOf(pieces, 'pad');
    this.gems = piecesOf(pieces, 'gem');
    this.machines = piecesOf(pieces, 'gate', 'turntable', 'lift', 'seesaw', 'belt', 'magnet');

    // A carrier takes the place of the cells that it moves through.
    const carriers = pieces.filter(isCarrier);
    const cells = [
      ...layCells(rails).filter((cell) => !carriers.some((carrier) => covers(carrier, cell))),
      ...carriers.map(({ x, y, height }): Cell => ({ x, y, height, rise: 0, ports: [] })),
    ];
    const tunnels = piecesOf(pieces, 'screen').filter((screen) => cells.some((cell) => isAt(cell, screen)));
    this.screens = screensOf(piecesOf(pieces, 'screen'), tunnels);
    this.nodes = cells.map((cell) => {
      const piece = pieces.find((candidate) => takesCell(candidate) && isAt(candidate, cell));
      const lists: Piece[][] = [this.pads, this.gems, this.machines];
      return {
        ...cell,
        tracks: [],
        piece,
        pieceIndex: piece ? Math.max(...lists.map((list) => list.indexOf(piece))) : -1,
        belt: this.machines.findIndex((machine) => machine.kind === 'belt' && covers(machine, cell)),
        underLead: tunnels.some((tunnel) => covers(tunnel, cell)),
      };
    });
    for (const node of this.nodes) this.layTracks(node);
    this.linkTracks();
  }

  nodeOf({ cell }: Track): Node {
    return this.nodes[cell] as Node;
  }

  indexAt(place: Place): number {
    return this.nodes.findIndex((node) => isAt(node, place));
  }

  /** The highest cell of a square that is below `z`, if a ball can land on it. Otherwise -1. */
  landingAt(x: number, y: number, z: number): number {
    let found: Node | undefined;
    for (const node of this.nodes)
      if (node.x === x && node.y === y && node.height < z && node.height > (found?.height ?? -1))
        found = node;
    const catches = found && !found.underLead && !isCarrier(found.piece) && found.piece?.kind !== 'gap';
    return catches ? this.nodes.indexOf(found as Node) : -1;
  }

  private addTrack(node: Node, start: Spot, length: number, rise: number, turn = 0): Track {
    const track = new Track(this.tracks.length, this.nodes.indexOf(node), start, length, rise, turn);
    this.tracks.push(track);
    node.tracks.push(track);
    return track;
  }

  private layTracks(node: Node): void {
    const { piece, ports } = node;
    if (isCarrier(piece)) return this.layCarrier(node, piece);
    const middle = node.height + node.rise / 2;
    for (const [index, port] of ports.entries()) {
      const start = entering(node, port);
      // A gate's cell is two halves, so that the gate stands between tracks.
      const length = piece?.kind === 'gate' ? 0.5 : ports.length === 1 ? 0.5 + BALL_RADIUS : 0;
      if (length > 0) this.addTrack(node, start, length, 2 * length * (middle - port.height));
      for (const other of length > 0 ? [] : ports.slice(index + 1)) {
        const turn = [0, 1, 0, -1][(other.side - port.side + 4) % 4] as number;
        this.addTrack(node, start, turn === 0 ? 1 : CORNER_LENGTH, other.height - port.height, turn);
      }
    }
  }

  private layCarrier(node: Node, carrier: Carrier): void {
    const { x, y } = stepOf(carrier.way);
    const start = { x: node.x - x / 2, y: node.y - y / 2, z: node.height, headingX: x, headingY: y };
    const rise = carrier.kind === 'seesaw' ? SEESAW.rise : 0;
    const lift = carrier.kind === 'lift' ? carrier.to - carrier.height : 0;
    const track = this.addTrack(node, start, squaresOf(carrier).length, rise);
    track.carrier = node.pieceIndex;
    track.carried = {
      startRise: lift + rise,
      endRise: lift - rise,
      turns: Number(carrier.kind === 'turntable'),
    };
  }

  /** Ends that meet in space are linked. A carrier's ends are in two places, one for each of its positions. */
  private linkTracks(): void {
    const joints = new Map<string, Link[]>();
    for (const track of this.tracks) {
      const { piece, pieceIndex: machine } = this.nodeOf(track);
      for (const end of [0, 1] as End[])
        for (const position of isCarrier(piece) ? [0, 1] : [0]) {
          const { x, y, z } = track.locate(end * track.length, position, newSpot());
          const atGate = piece?.kind === 'gate' && end === 1;
          const needs = isCarrier(piece)
            ? [
                {
                  machine,
                  position,
                  slack: piece.kind === 'seesaw' && position === 0 ? SLACK.seesawAtRest : SLACK.carrier,
                },
              ]
            : atGate
              ? [{ machine, position: 1, slack: SLACK.gate }]
              : [];
          const key = [x, y, z].map((value) => Math.round(8 * value)).join();
          joints.set(key, [...(joints.get(key) ?? []), { track, end, needs }]);
        }
    }
    for (const ends of joints.values())
      for (const { track, end, needs } of ends) {
        const isJunction = this.nodeOf(track).ports.length > 2;
        const branches = isJunction ? ends.filter((other) => other.track.cell === track.cell) : [];
        const next = ends.find((other) => other.track !== track && !branches.includes(other));
        track.branches[end].push(...branches);
        if (next) track.links[end].push({ ...next, needs: [...needs, ...next.needs] });
      }
  }
}
