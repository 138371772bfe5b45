import { isCurrentChange, writeChange, type Change } from '../../protocol/changes.js';
import { deny, type Judgement } from '../../protocol/judge.js';
import type { Dismissal, Mark, RequestResult, Request } from '../../protocol/messages.js';
import { seatsOf, type Seat } from '../../protocol/seats.js';
import type { StoredChange } from '../store/store.js';
import { captainAwaited, captainsRequest } from './captains.js';
import { GameGone, type StoredGame } from './stored-game.js';
import { freshId } from './secrets.js';
import { causeOf, type Services } from './services.js';

/** One connection. */
export interface Member {
  /** Of the token that it showed. */
  readonly hash: string;
  welcome(text: string): void;
  send(text: string): void;
  dismiss(why: Dismissal): void;
}

/** The bodies are JSON already, and are sent as they are stored. */
function news(head: object, changes: readonly StoredChange[]): string {
  return `${JSON.stringify(head).slice(0, -1)},"changes":[${changes.map(({ body }) => body).join(',')}]}`;
}

/** A game that is open in this process. It does one thing at a time; the database settles races with other processes. */
export class Room {
  readonly members = new Map<Member, Seat>();
  closed = false;
  lastUsed = Date.now();
  /** Something failed, so the database may hold what this process has not seen. */
  outOfDate = false;
  private queue: Promise<unknown> = Promise.resolve();
  private thinking = false;
  private refreshing = false;

  constructor(
    readonly id: string,
    readonly stored: StoredGame,
    private readonly services: Services,
  ) {}

  private enqueue<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(work);
    this.queue = done.then(
      () => this.promptCaptain(),
      (error: unknown) => this.failed(error),
    );
    return done;
  }

  private failed(error: unknown): void {
    if (error instanceof GameGone) return void this.close('deleted');
    if (this.closed) return;
    this.outOfDate = true;
    this.services.log.error({ game: this.id, ...causeOf(error) }, 'game not served');
  }

  private async publish(changes: readonly StoredChange[]): Promise<void> {
    await this.stored.advance(changes);
    const text = news({ type: 'changes', ...this.stored.mark }, changes);
    for (const member of this.members.keys()) {
      if (this.stored.seatWith(member.hash) === null) member.dismiss('no-seat');
      else member.send(text);
    }
  }

  /** Whether there was anything new. */
  private async catchUp(): Promise<boolean> {
    const changes = await this.stored.unread();
    if (changes.length > 0) await this.publish(changes);
    return changes.length > 0;
  }

  /** Catches up, unless this process already has that revision. */
  refresh(revision = Infinity): void {
    if (this.refreshing || revision <= this.stored.mark.revision) return;
    this.refreshing = true;
    this.outOfDate = false;
    this.enqueue(() => {
      this.refreshing = false;
      return this.catchUp();
    }).catch(() => null);
  }

  /** Stores the verdict's change as the next revision, judging afresh whenever another process got there first. */
  private async settle(
    request: string,
    judge: () => Promise<Judgement> | Judgement,
    hash: string | null = null,
  ): Promise<RequestResult> {
    const { store } = this.services;
    for (;;) {
      const verdict = await judge();
      if ('type' in verdict && (await this.commit(request, verdict, hash))) {
        return { status: 'taken', revision: this.stored.mark.revision };
      }
      // In this order, so that a resent request's change goes out before its answer.
      const revision = await store.revisionOf(this.id, request);
      const behind = await this.catchUp();
      if (revision !== null) return { status: 'taken', revision };
      if (!behind) return 'type' in verdict ? deny('not-stored') : verdict;
    }
  }

  private async commit(request: string, change: Change, hash: string | null): Promise<boolean> {
    const row = {
      game: this.id,
      revision: this.stored.mark.revision + 1,
      request,
      body: writeChange(change),
      token_hash: hash,
      stamp: new Date().toISOString(),
    };
    if (!(await this.services.store.append(row))) return false;
    await this.publish([row]);
    return true;
  }

  /** Null for each token that is no seat's. */
  seatsWith(hashes: readonly string[]): Promise<(Seat | null)[]> {
    return this.enqueue(async () => {
      await this.catchUp();
      return hashes.map((hash) => this.stored.seatWith(hash));
    });
  }

  /** Sends the member what it lacks, and from then on every change. */
  join(member: Member, seat: Seat, after: Mark | undefined): Promise<void> {
    return this.enqueue(async () => {
      const { mark } = this.stored;
      const head = { type: 'welcome', seat, ...mark };
      const [known, ...since] =
        after && after.revision <= mark.revision
          ? await this.services.store.changesFrom(this.id, after.revision)
          : [];
      // A client whose last change is of an earlier version may be a page of that release.
      const follows = known !== undefined && known.stamp === after?.stamp && isCurrentChange(known.body);
      const whole = follows ? null : await this.stored.currentHistory();
      if (this.closed) return member.dismiss('stopping');
      if (this.stored.seatWith(member.hash) !== seat) return member.dismiss('no-seat');
      if (this.members.size >= this.services.limits.connectionsPerGame) return member.dismiss('busy');
      this.members.set(member, seat);
      const missing = since.filter(({ revision }) => revision <= mark.revision);
      member.welcome(whole ? news({ ...head, record: whole.record }, whole.changes) : news(head, missing));
    });
  }

  /** Never rejects: a failure is an outcome. */
  submit(hash: string, seat: Seat, request: Request): Promise<RequestResult> {
    const judge = (): Promise<Judgement> | Judgement =>
      this.stored.seatWith(hash) === seat ? this.stored.judge(seat, request) : deny('not-yours');
    return this.enqueue(() => this.settle(`${seat} ${request.id}`, judge)).catch(() => deny('not-stored'));
  }

  /** False unless `hash` is the umpire's, the game has such a seat, and the new token is no other seat's. */
  async replaceToken(hash: string, wanted: string, newHash: string): Promise<boolean> {
    const seat = seatsOf(this.stored.state.battle.setup).find((each) => each === wanted);
    const judge = (): Judgement =>
      seat !== undefined &&
      this.stored.seatWith(hash) === 'umpire' &&
      (this.stored.seatWith(newHash) ?? seat) === seat
        ? { type: 'seated', seat }
        : deny('not-yours');
    const outcome = await this.enqueue(() => this.settle(`server ${freshId()}`, judge, newHash));
    return outcome.status === 'taken';
  }

  private promptCaptain(): void {
    const { state } = this.stored;
    const captain = this.thinking || this.closed || this.outOfDate ? null : captainAwaited(state);
    if (captain === null) return;
    this.thinking = true;
    const give = (request: Request): Promise<void> =>
      this.enqueue(async () => {
        this.thinking = false;
        const judge = (): Promise<Judgement> | Judgement =>
          !this.closed && this.stored.mark.revision === request.revision
            ? this.stored.judge('umpire', request)
            : deny('stale');
        const outcome = await this.settle(`captain ${request.id}`, judge);
        if (outcome.status === 'taken' || (outcome.status === 'denied' && outcome.denial === 'stale')) return;
        throw new Error(`the ${captain} captain's order was not taken: ${JSON.stringify(outcome)}`);
      }).catch(() => undefined);
    captainsRequest(this.services, this.id, captain, state).then(give, (error: unknown) => {
      this.thinking = false;
      this.failed(error);
    });
  }

  /** Resolves once what was under way is done. */
  async close(why: Dismissal): Promise<void> {
    this.closed = true;
    for (const member of this.members.keys()) member.dismiss(why);
    await this.queue;
  }
}
