import type { Speaker } from '../../../platform/audio/Speaker';
import type { Device } from '../../../platform/input/InputRouter';
import type { Message, Toast } from '../../../ui/widgets/Toast';
import type { PathguardEvent } from '../rules/model';
import type { Controller } from './Controller';
import { Messages } from './messages';
import { SOUNDS } from './sounds';

/** Turns what happens into toasts and sounds. */
export class Announcer {
  private readonly messages: Messages;
  private lastStep: Message | undefined;

  constructor(
    private readonly controller: Controller,
    private readonly toast: Toast,
    private readonly speaker: Speaker,
    input: { readonly device: Device },
  ) {
    const messages = (this.messages = new Messages(input));
    controller.session.onCut.listen(() => toast.dismiss());
    controller.session.onStart.listen(() => this.welcome());
    controller.onAutoStartChanged.listen((on) => toast.show(messages.autoStart(on)));
    controller.session.onRefused.listen(({ command, refusal }) => {
      if (command.type === 'startWave' && refusal === 'waveRunning') {
        toast.show(messages.stillRunning(controller.state.data.wave));
        return;
      }
      toast.show(messages.refused(refusal, controller.state));
      speaker.play(SOUNDS.refused);
    });
  }

  announce(event: PathguardEvent): void {
    const { messages, controller, toast } = this;
    if (event.type !== 'spawned') this.speaker.play(SOUNDS[event.type]);
    switch (event.type) {
      case 'built':
        return toast.show(messages.built(event.cost));
      case 'sold':
        return toast.show(messages.sold(event.refund));
      case 'waveStarted':
        return toast.show(messages.waveStarted(event.wave, controller.state));
      case 'waveCleared':
        return toast.show(
          messages.waveCleared(
            event.wave,
            event.reward,
            controller.autoStart,
            controller.session.setsRecords && event.wave === controller.waveToBeat && event.wave > 2,
          ),
        );
      case 'won':
      case 'lost':
        return toast.dismiss();
      default:
    }
  }

  update(): void {
    const { messages, toast } = this;
    const { session, state } = this.controller;
    const canBuild = state.setup.tuning.buildDuringWaves || !state.data.waveActive;
    const paused = session.paused && !session.run.over && !session.timeline;
    const pause = canBuild ? messages.paused : messages.pausedMidWave;
    const waiting =
      session.awaitsPlayer && !session.run.over && !state.data.waveActive && !this.controller.autoStart;
    toast.standing = paused ? pause : waiting ? this.nextStep : undefined;
  }

  private welcome(): void {
    const { session, state } = this.controller;
    if (session.run.commands.length === 0 && !session.timeline) this.toast.show(this.messages.welcome(state));
  }

  /** The same object for as long as it says the same, or the toast would be spoken anew on every frame. */
  private get nextStep(): Message {
    const step = this.messages.nextStep(this.controller.state);
    if (step.title !== this.lastStep?.title || step.detail !== this.lastStep.detail) this.lastStep = step;
    return this.lastStep;
  }
}
