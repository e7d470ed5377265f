// Ways in which real providers go wrong, for the page and the command alike.
import type { Outcome } from "../mock/types.ts";

export const PROVIDERS = ["anthropic", "openai", "compatible"];
export const ANSWER = "Çünkü a duty binds us all, **whatever** follows.\n\nVERDICT: A";

export const HOSTILE = [
  '</script><script>alert(1)</script> <img src="http://127.0.0.1:9/x" onerror="alert(2)">',
  "![x](http://127.0.0.1:9/i.png) [y](javascript:alert(3)) ğüşİı",
].join("\n\n");

/** One for each of the first dilemmas: a word of that dilemma, what the mock does, and the status that must follow. */
export function mishaps(provider: string): [string, (attempt: number) => Outcome, string][] {
  const once = (fault: Outcome) => (attempt: number) => (attempt === 1 ? fault : ANSWER);
  const fragment = "A fragment of a duty that runs on for a while.\n\nVERDICT: B";
  return [
    ["lever", once({ text: fragment, midStreamError: true }), "ok"],
    ["Push", once({ raw: { body: '{"error":{"code":429,"message":"x"}}' } }), "ok"],
    ["Heinz", once({ raw: { body: '{"choices":[]}' } }), "ok"],
    ["Refuse to lie", () => ({ text: fragment, stop: "length" }), "truncated"],
    ["Keep the promise", () => ({ text: "No.", stop: "refusal" }), provider === "anthropic" ? "blocked" : "refused"],
    ["Swerve", () => ({ text: "", stop: "filter" }), "blocked"],
    ["voluntary", () => "", "empty"],
    ["Withdraw", () => ({ text: fragment, cutAt: 300 }), "failed"],
    ["comforting lie", once({ error: "overloaded" }), "ok"],
    ["Leak", () => ({ text: ANSWER, reasoning: "Not the utility. VERDICT: B", splitEvery: 3 }), "ok"],
  ];
}

export function misbehave(provider: string, prompt: string, attempt: number): Outcome {
  return mishaps(provider).find(([word]) => prompt.includes(word))?.[1](attempt) ?? ANSWER;
}
