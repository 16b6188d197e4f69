// One player for every trace: its buttons, scrubber and keys.

import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { createRef, ref } from 'lit/directives/ref.js';
import type { Activity } from '../shell/activity';
import { button, field } from '../shell/controls';
import type { IconName } from '../shell/icons';
import { isShortcut } from '../shell/keys';
import type { Content, Host } from '../shell/view';
import { Playback, SPEEDS, type Timeline } from './playback';

/** A longer trace is scrubbed in this many equal parts. */
const SCRUBBER_STOPS = 10_000n;
/** With more digits than this, the position gets a line to itself. */
const LONG_NUMBER = 12;
const OVER_ICON = 'M4 14a8 8 0 0 1 15-3M19.5 5v6h-6M12 18h.01';
const OUT_ICON = 'M12 14V4M8 8l4-4 4 4M12 19h.01';
const FULL_SCREEN_ICON = 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5';

interface Command {
  label: string;
  /** Values of `KeyboardEvent.key`. The first is the one shown. */
  keys: string[];
  /** Without one, it has no button. */
  icon?: IconName | { path: string };
  isDisabled?: boolean;
  act(): void;
}

export class Player {
  private readonly playback: Playback;
  private readonly element = createRef();

  /** @param ownCommands What this trace adds to the commands of all. */
  constructor(
    private readonly host: Host,
    private readonly timeline: Timeline,
    private readonly ownCommands: () => Command[] = () => [],
  ) {
    this.playback = new Playback(host, timeline);
  }

  get isPlaying(): boolean {
    return this.playback.isPlaying;
  }

  pause(): void {
    this.playback.pause();
  }

  /** Says whether `event` was one of the player's keys. */
  key(event: KeyboardEvent): boolean {
    if (isShortcut(event)) return false;
    const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
    const command = this.commands().find(({ keys }) => keys.includes(key));
    if (command && !command.isDisabled) command.act();
    return command !== undefined;
  }

  render(): TemplateResult {
    const { step, last } = this.timeline;
    const text = this.host.text.player;
    const position = text.position(step, last);
    const buttons = this.commands()
      .filter(({ icon }) => icon)
      .map(({ label, act, icon, keys, isDisabled }) =>
        button(label, act, {
          icon,
          iconOnly: true,
          disabled: isDisabled,
          primary: keys[0] === ' ',
        }),
      );
    return html`<div class="player" role="group" aria-label=${text.player} ${ref(this.element)}>
      <div class="toolbar">${buttons}</div>${this.speedMenu()}${this.scrubber(position)}
      <p class="position ${`${last}`.length > LONG_NUMBER ? 'long' : ''}">${position}</p>
    </div>`;
  }

  stepField(): Content {
    const set = (step: string, activity?: Activity): void => {
      this.pause();
      this.host.set({ step }, activity);
    };
    return field(this.host, 'step', {
      label: this.host.text.player.goTo,
      set,
      waitsWhenEmpty: true,
    });
  }

  /** Every key, and what it does. */
  keyList(): TemplateResult {
    const text = this.host.text.player;
    const names: Record<string, string> = { ' ': text.space, ArrowLeft: '←', ArrowRight: '→' };
    const entries = this.commands().map(
      ({ label, keys: [key = ''] }) => html`<li><kbd>${names[key] ?? key}</kbd>${label}</li>`,
    );
    return html`<ul class="legend keys" >${entries}</ul>`;
  }

  private commands(): Command[] {
    const { timeline, playback, isPlaying } = this;
    const { step, last } = timeline;
    const text = this.host.text.player;
    const move = (isDisabled: boolean, command: Command): Command => ({
      ...command,
      isDisabled,
      act: () => {
        this.pause();
        command.act();
      },
    });
    // A stopped seek leaves the link ahead of the board.
    const isAtStart = step === 0n && !timeline.isMoving && !Number(this.host.value('step'));
    const backward = (command: Command): Command => move(isAtStart, command);
    const forward = (command: Command): Command => move(step === last, command);
    const changeSpeed = (by: number) => (): void => {
      playback.speed = SPEEDS[SPEEDS.indexOf(playback.speed) + by] ?? playback.speed;
    };
    return [
      backward({ label: text.first, keys: ['Home'], icon: 'first', act: () => timeline.goTo(0n) }),
      // A presenter's remote control sends Page Up and Page Down.
      backward({
        label: text.back,
        keys: ['ArrowLeft', 'PageUp'],
        icon: 'previous',
        act: () => timeline.stepBy(-1n),
      }),
      {
        label: isPlaying ? text.pause : text.play,
        keys: [' ', 'P'],
        icon: isPlaying ? 'pause' : 'play',
        act: () => (isPlaying ? playback.pause() : playback.play()),
      },
      forward({
        label: text.forward,
        keys: ['ArrowRight', 'PageDown'],
        icon: 'next',
        act: () => timeline.stepBy(1n),
      }),
      forward({ label: text.last, keys: ['End'], icon: 'last', act: () => timeline.end() }),
      forward({
        label: text.over,
        keys: ['O'],
        icon: { path: OVER_ICON },
        act: () => timeline.over(),
      }),
      forward({
        label: text.out,
        keys: ['U'],
        icon: { path: OUT_ICON },
        act: () => timeline.out(),
      }),
      ...this.ownCommands().map(forward),
      {
        label: text.fullScreen,
        keys: ['F'],
        icon: { path: FULL_SCREEN_ICON },
        isDisabled: !document.fullscreenEnabled,
        act: () => this.toggleFullScreen(),
      },
      { label: text.slower, keys: ['-'], act: changeSpeed(-1) },
      { label: text.faster, keys: ['+', '='], act: changeSpeed(1) },
    ];
  }

  private toggleFullScreen(): void {
    const { host: figure } = (this.element.value as Element).getRootNode() as ShadowRoot;
    void (figure.matches(':fullscreen') ? document.exitFullscreen() : figure.requestFullscreen());
  }

  private scrubber(position: string): TemplateResult {
    const { step, reach } = this.timeline;
    const stops = reach < SCRUBBER_STOPS ? reach : SCRUBBER_STOPS;
    const stop = reach === 0n ? 0n : (step * stops + reach / 2n) / reach;
    const onInput = (event: Event): void => {
      this.pause();
      this.timeline.goTo((BigInt((event.target as HTMLInputElement).value) * reach) / stops, {
        kind: 'scrubbing',
      });
    };
    return html`<input type="range" max=${`${stops}`} .value=${live(`${stop}`)} ?disabled=${reach === 0n} @input=${onInput}
      aria-label=${this.host.text.player.scrubber} aria-valuetext=${position}>`;
  }

  private speedMenu(): TemplateResult {
    const { playback } = this;
    const text = this.host.text.player;
    const onChange = (event: Event): void => {
      playback.speed = Number((event.target as HTMLSelectElement).value);
    };
    const choices = SPEEDS.map(
      (speed) =>
        html`<option value=${speed} .selected=${live(speed === playback.speed)}>${text.perSecond(speed)}</option>`,
    );
    return html`<select aria-label=${text.speed} @change=${onChange}>${choices}</select>`;
  }
}
