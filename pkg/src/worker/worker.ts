import { parent } from "#platform";
import { expose } from "comlink";
import { api } from "./api.ts";
import { refusingPlainly } from "./refusal.ts";

expose(refusingPlainly(api), parent());
