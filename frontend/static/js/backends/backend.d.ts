import type { ClientMessage, ServerEvent } from "../protocol.js";
import type { Signal } from "../signal.js";

/** A message that gets an answer. */
export type Request = Extract<ClientMessage, { id: string }>;
export type Move = Extract<Request, { cell: number }>;

type OptionalId<T> = T extends unknown ? Omit<T, "id"> & { id?: string } : never;
export type Draft = OptionalId<Request>;

/** Where moves go, and where events come from. The rest of the page cannot tell one from another. */
export interface Backend {
  /** False for a recording, whose clock moves only with its events. */
  readonly live: boolean;
  /** Where the rules run. */
  readonly where: "server" | "device";
  readonly state: "connecting" | "live" | "slow" | "lost";
  /** The requests that wait for an answer, in the order sent. */
  readonly unanswered: Request[];

  /** Each event, a snapshot first, with the request that it answers. Never during `send`. */
  readonly received: Signal<{ event: ServerEvent; answers?: Request }>;
  /** `state` or `unanswered` has changed. */
  readonly changed: Signal;
  /** The first snapshot is about to be received, or the first after a drop. */
  readonly connected: Signal;

  newId(): string;
  /** Gives the answer, however long that takes. A request without an id gets a new one. */
  send(request: Draft): Promise<ServerEvent>;
  /** Send what needs no answer, and may be lost. */
  tell(message: Exclude<ClientMessage, Request>): void;
  /**
   * Only on the device, and while the diff that ends a game is being received. The backend posts
   * the pointer's path once the server has the game.
   */
  keepPath?(path: object): void;
  close(): void;
}
