import type { Speaker } from '../../../platform/Speaker';
import type { Message, Toast } from '../../../ui/Toast';
import type { PathguardEvent } from '../rules/model';
import { Messages } from './messages';
import type { Play } from './Play';
import { SOUNDS } from './sounds';

/** Turns what happens into toasts and sounds. */
export class Announcer {
  private readonly messages: Messages;
  private lastStep: Message | undefined;
  private shown: Play['session']['run'] | undefined;

  constructor(
    private readonly play: Play,
    private readonly toast: Toast,
    private readonly speaker: Speaker,
    touch: boolean,
  ) {
    const messages = (this.messages = new Messages(touch));
    play.onAutoStartChanged.listen((on) => toast.show(messages.autoStart(on)));
    play.session.onRefused.listen(({ command, refusal }) => {
      if (command.type === 'startWave' && refusal === 'waveRunning') {
        toast.show(messages.stillRunning(play.state.data.wave));
        return;
      }
      toast.show(messages.refused(refusal, play.state));
      speaker.play(SOUNDS.refused);
    });
  }

  welcome(): void {
    const { run } = this.play.session;
    const abandoned = this.shown?.setup === run.setup && !this.shown.over && this.shown.state.data.wave > 2;
    this.shown = run;
    if (run.commands.length > 0) this.toast.dismiss();
    else if (abandoned) this.toast.show(this.messages.restarted());
    else this.toast.show(this.messages.welcome(this.play.state));
  }

  announce(event: PathguardEvent): void {
    const { messages, play, toast } = this;
    if (event.type !== 'spawned') this.speaker.play(SOUNDS[event.type]);
    switch (event.type) {
      case 'built':
        return toast.show(messages.built(event.cost));
      case 'sold':
        return toast.show(messages.sold(event.refund));
      case 'waveStarted':
        return toast.show(messages.waveStarted(event.wave, play.state));
      case 'waveCleared':
        return toast.show(
          messages.waveCleared(
            event.wave,
            event.reward,
            play.autoStart,
            play.session.setsRecords && event.wave === play.waveToBeat && event.wave > 2,
          ),
        );
      case 'lost':
        return toast.dismiss();
      default:
    }
  }

  update(): void {
    const { messages, toast } = this;
    const { session, state } = this.play;
    const canBuild = state.setup.tuning.buildDuringWaves || !state.data.waveActive;
    const paused = session.paused && !session.run.over && !session.timeline;
    const pause = canBuild ? messages.paused : messages.pausedMidWave;
    const waiting =
      session.awaitsPlayer && !session.run.over && !state.data.waveActive && !this.play.autoStart;
    toast.standing = paused ? pause : waiting ? this.nextStep : undefined;
  }

  /** The same object for as long as it says the same, or the toast would be spoken anew on every frame. */
  private get nextStep(): Message {
    const step = this.messages.nextStep(this.play.state);
    if (step.title !== this.lastStep?.title || step.detail !== this.lastStep.detail) this.lastStep = step;
    return this.lastStep;
  }
}
