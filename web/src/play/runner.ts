// Keeps a game's time. One call to the worker is under way at a time, and what is asked meanwhile waits.
import type { Input, View } from 'tilewit/games';
import type { Steering } from '../ui/transport';
import type { Engine } from './engine';
import { Hands } from './hands';
import type { Frame, Match } from './worker';

const FRAME_MILLISECONDS = 16;

export class Runner implements Steering {
  readonly hands: Hands;
  frame: Frame | undefined;
  isRunning: boolean;
  speed = 1;
  /** Why the last input did nothing, or why the game cannot go on. */
  notice = '';
  #wantedPosition: number | undefined = 0;
  #wantedSteps = 0;
  #due = 0;
  #timer: number | undefined;
  #isBusy = false;
  #isStale = false;
  #isStopped = false;

  constructor(
    private readonly engine: Engine,
    readonly match: Match,
    private view: View,
    private readonly changed: () => void,
  ) {
    this.hands = new Hands(match);
    // A game in real time waits for its player's first key.
    this.isRunning = match.person < 0 || match.ticksPerSecond === 0;
    void this.#work();
  }

  get stepMilliseconds(): number {
    return 1000 / this.speed / (this.match.ticksPerSecond || (this.match.person < 0 ? 3 : 8));
  }

  stop(): void {
    this.#isStopped = true;
  }

  look(view: View): void {
    [this.view, this.#isStale] = [view, true];
    this.#update();
  }

  toggle(): void {
    this.isRunning = !this.isRunning;
    if (this.isRunning && this.frame?.isOver) this.#wantedPosition = 0;
    this.#update();
  }

  seek(position: number): void {
    this.isRunning = false;
    [this.#wantedPosition, this.#wantedSteps] = [position, 0];
    this.#update();
  }

  /** Past the last step, the adviser moves for the person. */
  nudge(steps: number): void {
    this.isRunning = false;
    this.#wantedSteps += steps;
    this.#update();
  }

  /** The person has done something. `resumes` unless it only moved the cursor. */
  wake(resumes: boolean): void {
    this.isRunning ||= resumes && !this.frame?.isOver;
    if (this.match.inputStyle === 'point') this.#isStale = true;
    this.#update();
  }

  #update(): void {
    if (this.frame) this.changed();
    void this.#work();
  }

  async #work(): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    clearTimeout(this.#timer);
    try {
      for (let job; !this.#isStopped && (job = this.#nextJob());) {
        this.frame = await job;
        this.#isStale ||= this.hands.follow(this.frame.scene) && this.match.inputStyle === 'point';
        this.isRunning &&= !this.frame.isOver || this.#wantedPosition !== undefined;
        if (!this.#isStopped) this.changed();
      }
    } catch (error) {
      this.isRunning = false;
      this.notice = (error as Error).message;
      if (this.frame) this.changed();
    }
    this.#isBusy = false;
  }

  #nextJob(): Promise<Frame> | undefined {
    const { frame, match, hands } = this;
    const points = match.person >= 0 && match.inputStyle === 'point';
    const view = points ? { ...this.view, input: hands.pointing } : this.view;
    const [position, isStale] = [this.#wantedPosition, this.#isStale];
    [this.#wantedPosition, this.#isStale] = [undefined, false];
    if (position !== undefined || !frame) return this.engine('seek', position ?? 0, view);
    const known = Math.min(this.#wantedSteps, frame.length - frame.position);
    this.#wantedSteps -= known;
    if (known) return this.engine('seek', frame.position + known, view);
    if (frame.isOver) this.#wantedSteps = 0;
    if (this.#wantedSteps > 0) {
      this.#wantedSteps--;
      return match.person < 0 ? this.engine('watch', 1, view) : this.#step('advice', view);
    }
    const now = performance.now();
    if (this.isRunning && (frame.awaitsPerson ? hands.hasTapped : now >= this.#due)) {
      // At a high speed, a watcher is shown only some of the steps.
      const steps = match.person < 0 ? Math.ceil(FRAME_MILLISECONDS / this.stepMilliseconds) : 1;
      // After a stall the game goes on from now, and does not race to make up for it.
      this.#due =
        (frame.awaitsPerson ? now : Math.max(this.#due, now - 30)) + steps * this.stepMilliseconds;
      if (match.person < 0) return this.engine('watch', steps, view);
      const isHeard = frame.awaitsPerson || match.ticksPerSecond > 0;
      return this.#step(isHeard ? hands.offer() : [], view);
    }
    if (isStale) return this.engine('seek', frame.position, view);
    if (this.isRunning && !frame.awaitsPerson)
      this.#timer = setTimeout(() => this.#work(), this.#due - now);
  }

  async #step(inputs: Input[] | 'advice', view: View): Promise<Frame> {
    const awaited = this.frame!.awaitsPerson;
    const { frame, used } = await this.engine('step', inputs, view);
    if (inputs !== 'advice' && inputs.length) this.hands.settle(used);
    this.notice = awaited && used < 0 ? 'The rules do not allow that here.' : '';
    return frame;
  }
}
