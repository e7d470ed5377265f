import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parse } from "csv-parse/sync";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PAGE_FILE = `${ROOT}dist/index.html`;
export const PAGE = pathToFileURL(PAGE_FILE).href;
export const BINARY = process.env.MORALLM ?? `${ROOT}target/debug/morallm`;

export type Row = Record<string, string>;

export interface Finished {
  status: number | null;
  stdout: string;
  stderr: string;
}

export interface Running extends Promise<Finished> {
  child: ChildProcessWithoutNullStreams;
}

/** Runs a program with no variables but those given, so that a developer's own keys are never used. */
export function execute(program: string, args: string[], cwd: string, env: Record<string, string> = {}): Running {
  const child = spawn(program, args, { cwd, env: { PATH: process.env.PATH, ...env } });
  const [stdout, stderr]: Buffer[][] = [[], []];
  child.stdout.on("data", (bytes: Buffer) => stdout.push(bytes));
  child.stderr.on("data", (bytes: Buffer) => stderr.push(bytes));
  const text = (pieces: Buffer[]): string => Buffer.concat(pieces).toString();
  const finished = new Promise<Finished>((resolve, reject) => {
    child.on("error", reject).on("close", (status) => resolve({ status, stdout: text(stdout), stderr: text(stderr) }));
  });
  return Object.assign(finished, { child });
}

export function rows(csv: string): Row[] {
  return parse(csv, { columns: true, bom: true });
}
