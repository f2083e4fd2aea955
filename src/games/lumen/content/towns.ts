type Pair = [x: number, y: number];

/** The road is the one in the town's painting. */
// prettier-ignore
export const GULLHAVEN: { name: 'gullhaven'; road: Pair[]; sockets: Pair[] } = {
  name: 'gullhaven',
  road: [
    [-4.1, 5.6], [-2.3, 6.2], [0, 6.5], [1.8, 7.2], [2.1, 8.5], [0.7, 9.3], [-1.4, 9.6], [-3, 10.3],
    [-3.1, 11.7], [-1.6, 12.4], [0.6, 12.6], [2.2, 13.3], [2.3, 14.6], [0.8, 15.4], [-1, 15.7], [-2.2, 16.3],
  ],
  sockets: [
    [0.1, 7.45], [2.95, 8.05], [0.85, 10.15], [-1.5, 8.7], [-3.9, 11.1],
    [-1.1, 11.6], [-0.9, 13.35], [2.5, 12.4], [1.1, 14.4], [-0.3, 16.5],
  ],
};
