// Each provider's statuses and envelopes.

import type { ErrorKind, Failure, Flavour } from "./types.ts";

type Kind = ErrorKind | "invalid";

export const MESSAGES: Record<ErrorKind, string> = {
  overloaded: "The service is overloaded.",
  rate_limit: "Rate limit reached. Try again shortly.",
  no_credit: "Your credit balance is too low.",
  bad_key: "Incorrect API key provided.",
  unknown_model: "The model does not exist.",
};

const ANTHROPIC: Record<Kind, [status: number, type: string]> = {
  invalid: [400, "invalid_request_error"],
  bad_key: [401, "authentication_error"],
  no_credit: [402, "billing_error"],
  unknown_model: [404, "not_found_error"],
  rate_limit: [429, "rate_limit_error"],
  overloaded: [529, "overloaded_error"],
};

const OPENAI: Record<Kind, [status: number, type: string, code: string | null, google: string]> = {
  invalid: [400, "invalid_request_error", null, "INVALID_ARGUMENT"],
  bad_key: [401, "invalid_request_error", "invalid_api_key", "UNAUTHENTICATED"],
  no_credit: [429, "insufficient_quota", "insufficient_quota", "RESOURCE_EXHAUSTED"],
  unknown_model: [404, "invalid_request_error", "model_not_found", "NOT_FOUND"],
  rate_limit: [429, "requests", "rate_limit_exceeded", "RESOURCE_EXHAUSTED"],
  overloaded: [503, "server_error", "server_is_overloaded", "UNAVAILABLE"],
};

export function anthropicFailure(kind: Kind, message: string): Failure {
  const [status, type] = ANTHROPIC[kind];
  return [status, { type: "error", error: { type, message }, request_id: "req_mock" }];
}

export function openAiFailure(kind: Kind, message: string, flavour: Flavour = "plain"): Failure {
  const [usual, type, code, google] = OPENAI[kind];
  // OpenAI hides an empty account under a 429. Dialects that lack its error code say 402.
  const status = kind === "no_credit" && ["openrouter", "deepseek", "gemini"].includes(flavour) ? 402 : usual;
  if (flavour === "gemini") return [status, [{ error: { code: status, message, status: google } }]];
  if (flavour === "openrouter") return [status, { error: { code: status, message } }];
  return [status, { error: { message, type, param: null, code } }];
}
