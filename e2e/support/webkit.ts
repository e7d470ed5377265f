// WebKitGTK through its own WebDriver, since Playwright drives only a WebKit of its own build.
import { spawn, spawnSync } from "node:child_process";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";

export const hasWebKit = ["WebKitWebDriver", "xvfb-run"].every((name) => spawnSync("which", [name]).status === 0);

/** What a user does, done in the page. `named` finds a control by its words. */
const HANDS = `
  const named = (name) => [...document.querySelectorAll("a, button, label")].find((it) => it.checkVisibility() && (it.innerText.split("\\n")[0].trim() === name));
  window.saved ??= (() => { const blobs = [], make = URL.createObjectURL; URL.createObjectURL = (blob) => (blobs.push(blob), make(blob)); return blobs; })();`;

export class WebKit {
  private session = "";

  private constructor(
    private readonly address: string,
    readonly close: () => void,
  ) {}

  static async start(home: string): Promise<WebKit> {
    const probe = createServer();
    await new Promise<void>((listening) => probe.listen(0, "127.0.0.1", listening));
    const { port } = probe.address() as AddressInfo;
    await new Promise((closed) => probe.close(closed));
    const env = { PATH: process.env.PATH, HOME: home, LANG: "en_GB.UTF-8" };
    const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
      env,
      detached: true,
      stdio: "ignore",
    });
    return new WebKit(`http://127.0.0.1:${port}/session`, () => process.kill(-Number(driver.pid)));
  }

  private async post<T>(path: string, body: object): Promise<T> {
    const response = await fetch(this.address + this.session + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = (await response.json()) as { value: T };
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  }

  async open(url: string): Promise<void> {
    await expect(async () => {
      this.session ||= `/${(await this.post<{ sessionId: string }>("", { capabilities: {} })).sessionId}`;
    }).toPass();
    await this.post("/url", { url: "about:blank" });
    await this.post("/url", { url });
  }

  evaluate<T>(expression: string, ...args: string[]): Promise<T> {
    return this.post("/execute/sync", { script: `${HANDS} return ${expression}`, args });
  }

  async press(name: string): Promise<void> {
    await expect(() => this.evaluate("named(arguments[0]).click()", name)).toPass({ timeout: 15_000 });
  }

  async fill(label: string, text: string): Promise<void> {
    const typing = `["input", "change"].forEach((kind) => Object.assign(field, { value: arguments[1] }).dispatchEvent(new Event(kind, { bubbles: true })))`;
    await expect(() => this.evaluate(`((field) => ${typing})(named(arguments[0]).control)`, label, text)).toPass({
      timeout: 15_000,
    });
  }

  async sees(text: string): Promise<void> {
    await expect.poll(() => this.evaluate("document.body.innerText"), { timeout: 30_000 }).toContain(text);
  }

  async download(button: string): Promise<string> {
    await this.press(button);
    await expect.poll(() => this.evaluate("saved.length")).toBe(1);
    return this.evaluate("saved.pop().text()");
  }
}
