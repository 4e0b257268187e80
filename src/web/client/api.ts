import type { ApiRequest, ApiResponse, REQUESTS } from "../../server/api.js";

export type Info = ApiResponse<"info">;

/** Throws the server's own message if it refuses. */
async function call(name: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(`api/${name}`, init).catch((error) => {
    throw init?.signal?.aborted ? error : new Error("The server does not answer. Is purport serve still running?");
  });
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
}

export async function getInfo(): Promise<Info> {
  return (await call("info")).json();
}

type Name = keyof typeof REQUESTS;

/** The API's sentences are the library's, though its schemas type them more loosely. */
type Body<Of extends Name> = Omit<ApiRequest<Of>, "sentences"> & { sentences?: readonly object[] };

export function send<Of extends Name>(name: Of, body: Body<Of>, signal?: AbortSignal): Promise<Response> {
  return call(name, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal,
  });
}

export async function ask<Answer, Of extends Name = Name>(name: Of, body: Body<Of>, signal?: AbortSignal) {
  return (await (await send(name, body, signal)).json()) as Answer;
}

/** For work of which only the latest counts: each call aborts the signal that the last one gave. */
export function superseding(): () => AbortSignal {
  let controller = new AbortController();
  return () => {
    controller.abort();
    controller = new AbortController();
    return controller.signal;
  };
}
