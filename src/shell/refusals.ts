import type { Sound } from '../platform/Mixer';
import type { Signal } from '../platform/Signal';
import type { Speaker } from '../platform/Speaker';
import type { Toast } from '../ui/Toast';

export interface Scolding<Refusal extends string> {
  readonly words: Readonly<Record<Refusal, string>>;
  readonly color: string;
  readonly sound: Sound;
}

/** Answers each refused command with its words and a sound. A new run clears whatever the toast was saying. */
export function announceRefusals<Refusal extends string>(
  session: { onStart: Signal; onRefused: Pick<Signal<{ refusal: Refusal }>, 'listen'> },
  toast: Toast,
  speaker: Speaker,
  { words, color, sound }: Scolding<Refusal>,
): void {
  session.onStart.listen(() => toast.dismiss());
  session.onRefused.listen(({ refusal }) => {
    toast.show({ title: words[refusal], color, seconds: 1.4 });
    speaker.play(sound);
  });
}
