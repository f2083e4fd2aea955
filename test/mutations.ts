import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { DICTIONARY } from '../src/sim/replay/codes/dictionary2';
import { DICTIONARY as DICTIONARY_3 } from '../src/sim/replay/codes/dictionary3';
import { DICTIONARY as DICTIONARY_4 } from '../src/sim/replay/codes/dictionary4';
import { DICTIONARY as DICTIONARY_5 } from '../src/sim/replay/codes/dictionary5';
import { hashData } from '../src/sim/state/hash';

/** The engine's own complaints, and a state gone to NaN, mean that a check is missing. */
export const UNCLEAN =
  /Cannot (read|set|destructure)|is not (iterable|a function)|Invalid (typed )?array|call stack|^data\b/;

export const MUTATIONS = Number(process.env.MUTATIONS ?? 200);
const ODD_VALUES = [null, -1, 0, 0.5, 3, 1e9, 1e308, '', '__proto__', 'x'.repeat(300), true, [], {}, [[]]];

export function mutateText(random, text) {
  const at = random.integer(0, text.length - 1);
  return (
    text.slice(0, at) +
    random.pick(['', 'A', '9', '"', '}', '-', '\0']) +
    text.slice(at + random.pick([0, 1, 1, 7, text.length]))
  );
}

export function mutateValue(random, value) {
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  if (typeof value === 'number' && random.chance(0.6)) return value + random.pick([-1, 1, value]);
  if (keys.length === 0 || random.chance(0.08)) return random.pick(ODD_VALUES);
  const key = random.pick(keys);
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
    [key]: random.chance(0.04) ? undefined : mutateValue(random, value[key]),
  });
}

/** Changes what is inside a link, and gives it a checksum that fits, so that the change gets as far as the columns. */
export function mutatePayload(random, code) {
  const [version] = code;
  const dictionary = Buffer.from(
    { 2: DICTIONARY, 3: DICTIONARY_3, 4: DICTIONARY_4, 5: DICTIONARY_5 }[version],
  );
  const payload = inflateRawSync(Buffer.from(code.split('.')[2], 'base64url').subarray(3), { dictionary });
  const headEnd = payload.indexOf('\n');
  const head = JSON.stringify(mutateValue(random, JSON.parse(String(payload.subarray(0, headEnd)))));
  const changed = random.chance(0.5)
    ? Buffer.concat([Buffer.from(head), payload.subarray(headEnd)])
    : payload.fill(random.integer(0, 255), random.integer(headEnd, payload.length));
  const deflated = deflateRawSync(changed, { dictionary });
  const data = Buffer.concat([
    Buffer.from(hashData([...deflated].join()).slice(0, 6), 'hex'),
    deflated,
  ]).toString('base64url');
  return `${version}.${data.length}.${data}`;
}
