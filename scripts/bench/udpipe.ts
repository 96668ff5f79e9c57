// The peer, timed in the same run as Treefold.
import path from "node:path";
import { execa } from "execa";
import { root } from "../lib/paths.ts";
import { announce } from "../lib/shell.ts";
import { usePython } from "../lib/test-tools.ts";
import type { Speed } from "./speed.ts";

export type Peer = Omit<Speed, "peakMegabytes">;

/** The seconds that each takes to train. The tagger holds the lemmatizer. */
export interface PeerStages {
  tokenizer: number;
  tagger: number;
}

export const timeParsito = (train: string, test: string) => time<Peer>("parser", train, test);

export const timeUdpipeStages = (train: string) => time<PeerStages>("stages", train);

/** The test file as a whole model of the training file tags and parses it. */
export const parseWithUdpipe = (train: string, test: string) => time<string>("model", train, test);

async function time<Result>(task: string, ...files: string[]): Promise<Result> {
  announce(`UDPipe's ${task}`);
  await usePython("ufal.udpipe==1.4.0.1");
  const script = path.join(root, "scripts/bench/time_udpipe.py");
  return JSON.parse((await execa("python", [script, task, ...files])).stdout) as Result;
}
