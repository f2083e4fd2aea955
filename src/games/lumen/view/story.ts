import { msg, type Text } from '../../../sim/text';
import type { TownName } from '../rules/setup';

/** What the janitor writes in the log on coming to a town, and on leaving it. */
export interface Chapter {
  readonly name: Text;
  /** For the map, before the janitor has been there. */
  readonly line: Text;
  readonly opening: Text;
  readonly closing: Text;
}

export const CHAPTERS: Record<TownName, Chapter> = {
  gullhaven: {
    name: msg('Gullhaven'),
    line: msg('One cliff road, and power that you move by hand, a slot at a time.'),
    opening: msg('One road, one substation, and a mop. Nobody mentioned the shadows when I took the job.'),
    closing: msg(
      'Gullhaven is quiet. Now the telephone rings all day, and every call is from further down the coast.',
    ),
  },
  quay: {
    name: msg('Herring Quay'),
    line: msg('A harbour with two roads, and too little power for both.'),
    opening: msg(
      'The harbourmaster gave me a ring of keys and went to bed. Two roads come down to the water here, and the lamps hang in branches off five old breakers. I can light one side or the other. I have told nobody that.',
    ),
    closing: msg(
      'The boats went out on time. Someone left a kipper on the transformer, still warm. The shadows have moved on up the hill, so I shall too.',
    ),
  },
  stairfoot: {
    name: msg('Stairfoot'),
    line: msg('A village on terraces, where every road forks.'),
    opening: msg(
      'Four hundred steps, and a cart road that winds round them. I watched a shadow stop at the fork last night, look at the one lit window, and go the other way. So they can be steered. That is worth the climb.',
    ),
    closing: msg(
      'The children here have a new game, with a torch and a chalk fork. They are better at it than I am. From the top step I could see the marsh, and no lights on it.',
    ),
  },
  saltmere: {
    name: msg('Saltmere'),
    line: msg('A marsh, and a causeway that floods.'),
    opening: msg(
      'The causeway is the quick way in, when it is there. The eel man has lent me his tide table. He says that the sea has never once been late, which is more than he can say for the electric.',
    ),
    closing: msg(
      'I did less here than anywhere, and the sea did the rest. I gave back the tide table. The eel man says that his sister is at St Orla’s, and that the lights there flicker.',
    ),
  },
  orla: {
    name: msg('St Orla’s'),
    line: msg('A hospital in the snow, on the same circuit as the street lamps.'),
    opening: msg(
      'The hospital is on my circuit. Matron showed me the battery, then the ward that it keeps warm, and then she looked at me until I understood. Whatever I leave dark tonight, it will not be that.',
    ),
    closing: msg(
      'Two babies in three nights, and neither was born in the dark. Matron nodded at me. One of the fathers is across the sound, waiting for a ferry that dares not sail.',
    ),
  },
  ferryden: {
    name: msg('Ferryden'),
    line: msg('A slipway, and a ferry that has to be lit home.'),
    opening: msg(
      'The skipper will cross if she can see the markers, one after another, all the way in. They share my cable with the street lamps. Half the town is standing on the slip with its coats on.',
    ),
    closing: msg(
      'Everyone is home. The skipper says that the shadows come from beyond the Cape, and that they began on the night when the great lamp went out. She will take me there for nothing.',
    ),
  },
  cape: {
    name: msg('Cape Farewell'),
    line: msg('Three roads, and a lighthouse that has been dark for years.'),
    opening: msg(
      'The keeper left years ago, and nobody was sent. I have swept the stairs and polished nine hundred prisms. The lamp takes nearly all the power that there is, and an age to warm. Three roads lead here, and they all know it.',
    ),
    closing: msg(
      'The last of them came apart in the beam, like breath on a window. I listened for a long time. It was only the sea.',
    ),
  },
};

export const EPILOGUE = msg(
  'From the gallery I can count all seven towns. They are switching their lamps off, one by one, because it is morning and they can. None of them will remember a night when nothing happened, and that is the job. I have wound the clock, and put the mop where the next janitor will find it.',
);
