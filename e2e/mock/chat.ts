// Chat Completions and its dialects.

import { CREATED, REFUSAL, argumentsOf, callId, deltas, fragments } from "./content.ts";
import { type Content, sign, signatureIn, textOf, tokens } from "./content.ts";
import { MESSAGES, openAiFailure } from "./errors.ts";
import { type Schema, checkSchema, demand, isLarge, unsupported } from "./rules.ts";
import type { Call, Flavour, Format, Reply, Turn } from "./types.ts";

type ToolCall = {
  id: string;
  type: string;
  function: { name: string; arguments: string };
  extra_content?: { google?: { thought_signature?: string } };
};
type Message = {
  role: string;
  content?: Content;
  tool_calls?: ToolCall[];
  tool_call_id?: string;
  reasoning_content?: string;
  reasoning_details?: { text?: string; signature?: string; data?: string }[];
};
type Body = {
  messages?: Message[];
  stream_options?: { include_usage?: boolean };
  tools?: { type?: string; function?: { name?: string; parameters?: Schema; strict?: boolean } }[];
  response_format?: { type?: string; json_schema?: { name?: string; schema?: Schema } };
};

function turnOf({ role, content, tool_calls, tool_call_id = "" }: Message): Turn {
  if (role === "assistant") return { role, callIds: (tool_calls ?? []).map(({ id }) => id) };
  if (role === "tool") return { role, text: textOf(content), callId: tool_call_id };
  return { role: role === "user" ? "user" : "system", text: textOf(content) };
}

function checkMessage(message: Message, flavour: Flavour): void {
  const { role, tool_calls, reasoning_content: thought, reasoning_details: details } = message;
  demand(["system", "developer", "user", "assistant", "tool"].includes(role), `Invalid role: '${role}'.`);
  demand(flavour !== "groq" || thought === undefined, "messages: property 'reasoning_content' is unsupported.");
  for (const [at, call] of (tool_calls ?? []).entries()) {
    const isWhole = call.type === "function" && call.function?.name && typeof call.function.arguments === "string";
    demand(isWhole, "tool_calls: each needs a type, and a function with a name and its arguments as a string.");
    const signature = signatureIn(call.id);
    if (flavour === "deepseek") {
      const isBack = typeof thought === "string" && (!signature || sign(thought) === signature);
      demand(isBack, "The reasoning_content of a tool turn must be passed back.");
    }
    if (flavour === "gemini" && at === 0) {
      const isBack = call.extra_content?.google?.thought_signature === sign(call.id);
      demand(isBack, "A function call lacks its thought_signature.");
    }
    if (flavour === "openrouter" && signature) {
      const isSigned = details?.some((detail) => (detail.signature || detail.data) === signature);
      demand(
        isSigned && sign(textOf(details)) === signature,
        "The reasoning_details of a tool turn must be passed back.",
      );
    }
  }
}

function check(call: Call, flavour: Flavour): void {
  const { messages, tools = [], response_format: format }: Body = call.body;
  demand(messages?.length, "Missing required parameter: 'messages'.");
  messages.forEach((message) => checkMessage(message, flavour));
  const useNewer = `${unsupported("max_tokens")} Use 'max_completion_tokens' instead.`;
  demand(!(isLarge(call) && "max_tokens" in call.body), useNewer);
  for (const { type, function: tool } of tools) {
    demand(type === "function" && tool?.name, "tools: each needs a type, and a function with a name.");
    if (tool.strict) checkSchema(tool.parameters, `function '${tool.name}'`, call.wire);
  }
  if (format?.type === "json_schema") {
    demand(flavour !== "deepseek", "This response_format type is unavailable.");
    demand(format.json_schema?.name, "Missing required parameter: 'response_format.json_schema.name'.");
    checkSchema(format.json_schema.schema, "response_format", call.wire);
  }
}

/** The fields that hold reasoning, or a piece of it. Gemini shows none. */
function thoughtFields(flavour: Flavour, text: string, signature?: string): object {
  if (flavour === "gemini") return {};
  if (flavour === "groq") return { reasoning: text };
  if (flavour !== "openrouter") return { reasoning_content: text };
  const isHidden = signature === sign("");
  const detail = isHidden
    ? { type: "reasoning.encrypted", data: signature }
    : { type: "reasoning.text", text, signature };
  return { reasoning: text || null, reasoning_details: [{ ...detail, format: "unknown", index: 0 }] };
}

function toolCallsOf(call: Call, { tools = [], reasoning }: Reply, flavour: Flavour): ToolCall[] {
  return tools.map(({ name, input }, at) => {
    const id = callId(call, at, reasoning === undefined ? undefined : sign(reasoning));
    // Of parallel calls, Gemini signs only the first.
    const extra_content = flavour === "gemini" && at === 0 ? { google: { thought_signature: sign(id) } } : undefined;
    return { id, type: "function", function: { name, arguments: argumentsOf(input) }, extra_content };
  });
}

function finishOf({ stop, tools }: Reply, flavour: Flavour): string {
  if (stop) return { length: "length", filter: "content_filter", refusal: "stop" }[stop];
  return tools?.length && flavour !== "gemini" ? "tool_calls" : "stop";
}

function usageOf(call: Call, reply: Reply): object {
  const { input, output } = tokens(call, reply);
  return { prompt_tokens: input, completion_tokens: output, total_tokens: input + output };
}

const envelope = (call: Call, object: string): object => ({
  id: `chatcmpl-${call.index}`,
  object,
  created: CREATED,
  model: call.model,
});

function whole(call: Call, reply: Reply, flavour: Flavour): object {
  const { text, reasoning, stop, tools } = reply;
  const message = {
    role: "assistant",
    ...(stop === "refusal" ? { content: null, refusal: text || REFUSAL } : { content: text ?? null, refusal: null }),
    ...(reasoning !== undefined && thoughtFields(flavour, reasoning, sign(reasoning))),
    ...(tools?.length && { tool_calls: toolCallsOf(call, reply, flavour) }),
  };
  const choices = [{ index: 0, message, finish_reason: finishOf(reply, flavour) }];
  return { ...envelope(call, "chat.completion"), choices, usage: usageOf(call, reply) };
}

function deltasOf(call: Call, reply: Reply, flavour: Flavour): object[] {
  const { text, reasoning, stop } = reply;
  const calls = toolCallsOf(call, reply, flavour).flatMap(({ extra_content, ...tool }, index): object[] => {
    if (flavour === "gemini") return extra_content ? [tool, { extra_content }] : [tool];
    const pieces = fragments(tool.function.arguments).map((piece) => ({ index, function: { arguments: piece } }));
    return [{ index, ...tool, function: { ...tool.function, arguments: "" } }, ...pieces];
  });
  return [
    { role: "assistant", content: "" },
    ...deltas(reasoning).map((piece) => thoughtFields(flavour, piece)),
    ...(reasoning === undefined ? [] : [thoughtFields(flavour, "", sign(reasoning))]),
    ...(stop === "refusal"
      ? deltas(text || REFUSAL).map((refusal) => ({ refusal }))
      : deltas(text).map((content) => ({ content }))),
    ...calls.map((piece) => ({ tool_calls: [piece] })),
  ];
}

function stream(call: Call, reply: Reply, flavour: Flavour): string {
  const { stream_options }: Body = call.body;
  const data = (fields: object): string => `data: ${JSON.stringify(fields)}\n\n`;
  const chunk = (fields: object): string => data({ ...envelope(call, "chat.completion.chunk"), ...fields });
  const choice = (delta: object, finish_reason: string | null = null): object => ({
    choices: [{ index: 0, delta, finish_reason }],
  });
  const comment = flavour === "openrouter" ? ": OPENROUTER PROCESSING\n\n" : "";
  const start =
    comment +
    deltasOf(call, reply, flavour)
      .map((delta) => chunk(choice(delta)))
      .join(comment);
  if (reply.midStreamError) {
    const [error] = [openAiFailure("overloaded", MESSAGES.overloaded, flavour)[1]].flat();
    if (flavour === "openrouter") return start + chunk({ ...error, ...choice({}, "error") });
    return start + (flavour === "groq" ? "event: error\n" : "") + data(error);
  }
  const [finish, usage] = [choice({}, finishOf(reply, flavour)), usageOf(call, reply)];
  // OpenAI reports usage in a chunk of its own, and only when asked.
  const ending = flavour === "plain" ? [finish] : [{ ...finish, usage }];
  if (flavour === "plain" && stream_options?.include_usage) ending.push({ choices: [], usage });
  return `${start}${ending.map(chunk).join("")}data: [DONE]\n\n`;
}

export const chat = (flavour: Flavour = "plain"): Format => ({
  wire: "chat",
  read: ({ messages = [], response_format }: Body) => ({
    turns: messages.map(turnOf),
    schema: response_format?.json_schema?.schema,
  }),
  check: (call) => check(call, flavour),
  fail: (kind, message) => openAiFailure(kind, message, flavour),
  whole: (call, reply) => whole(call, reply, flavour),
  stream: (call, reply) => stream(call, reply, flavour),
});
