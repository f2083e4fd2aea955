import type { Sound } from '../../platform/audio/Mixer';
import type { Speaker } from '../../platform/audio/Speaker';
import type { Signal } from '../../platform/Signal';
import type { Text } from '../../sim/text';
import type { Toast } from '../../ui/widgets/Toast';

export interface RefusalFeedback<Refusal extends string> {
  readonly words: Readonly<Record<Refusal, Text>>;
  readonly color: string;
  readonly sound: Sound;
}

/** Answers each refused command with its words and a sound. A new run or a seek clears whatever the toast was saying. */
export function announceRefusals<Refusal extends string>(
  session: { onCut: Signal; onRefused: Pick<Signal<{ refusal: Refusal }>, 'listen'> },
  toast: Toast,
  speaker: Speaker,
  { words, color, sound }: RefusalFeedback<Refusal>,
): void {
  session.onCut.listen(() => toast.dismiss());
  session.onRefused.listen(({ refusal }) => {
    toast.show({ title: words[refusal], color, seconds: 1.4 });
    speaker.play(sound);
  });
}
