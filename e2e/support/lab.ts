import { readFileSync } from "node:fs";
import { type Locator, type Page, expect, test } from "@playwright/test";
import type { Mock } from "../mock/types.ts";
import { PAGE } from "./command.ts";

export interface Connection {
  provider?: string;
  key?: string;
  models?: string[];
  /** Called before the form is saved. */
  adjust?: () => Promise<void>;
}

/** The page, in a user's terms. */
export class Lab {
  constructor(readonly page: Page) {}

  async open(route = "", address = PAGE): Promise<void> {
    await this.page.goto(`${address}#/${route}`);
    await expect(this.page.locator("#main")).toBeVisible();
  }

  button(name: string | RegExp, within: Locator | Page = this.page): Locator {
    return within.getByRole("button", { name, exact: true });
  }

  async press(name: string | RegExp, within?: Locator): Promise<void> {
    await this.button(name, within).first().click();
  }

  async follow(name: string | RegExp): Promise<void> {
    await this.page.getByRole("link", { name, exact: true }).first().click();
  }

  field(name: string): Locator {
    return this.page.getByLabel(name, { exact: true }).and(this.page.locator("input, select, textarea"));
  }

  async sees(text: string | RegExp): Promise<void> {
    await expect(this.page.getByText(text).filter({ visible: true }).first()).toBeVisible();
  }

  /** Presses a button and returns what it saves. */
  async download(button: string | Locator): Promise<{ name: string; path: string; text: string }> {
    // Chromium drops downloads beyond ten a second.
    await this.page.waitForTimeout(110);
    const started = this.page.waitForEvent("download");
    await (typeof button === "string" ? this.press(button) : button.click());
    const download = await started;
    const path = test.info().outputPath(`${Date.now()}-${download.suggestedFilename()}`);
    await download.saveAs(path);
    return { name: download.suggestedFilename(), path, text: readFileSync(path, "utf8") };
  }

  async choose(picker: string, paths: string | string[]): Promise<void> {
    await this.field(picker).first().setInputFiles(paths);
  }

  async describe(
    mock: Mock,
    { provider = "compatible", key = "", models = ["mock-small"] }: Connection,
  ): Promise<void> {
    await this.follow("Settings");
    await this.field("Provider").selectOption(provider);
    await this.field("Base URL").fill(mock.url);
    await this.field("API key").fill(key);
    for (const model of models) {
      await this.field("Model").fill(model);
      await this.press("Add");
    }
  }

  async connect(mock: Mock, connection: Connection = {}): Promise<void> {
    await this.describe(mock, connection);
    await connection.adjust?.();
    await this.press("Save and go live");
    await this.sees("answers from now on");
  }

  /** Confirms the batch that a button proposes. */
  async start(button: string): Promise<void> {
    await this.press(button);
    await this.press("Start");
  }

  async idle(): Promise<void> {
    await expect(this.page.locator(".study-bar")).toBeVisible();
    await expect(this.page.locator(".run")).toHaveCount(0, { timeout: 60_000 });
  }
}
