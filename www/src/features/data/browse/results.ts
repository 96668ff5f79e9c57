import { batch, signal } from "@preact/signals";
import type { Match, Matches, Query, TreebankView } from "treefold";
import { messageOf } from "../../../lib/format.ts";

const PAGE_SIZE = 50;
const PAGES_KEPT = 12;

const pageOf = (row: number) => Math.floor(row / PAGE_SIZE);

/** What one query finds. The page holds only the rows lately looked at. */
export class Results {
  readonly totals = signal<Omit<Matches, "page">>();
  readonly problem = signal<string>();
  /** The row whose tree is drawn. */
  readonly selected = signal(0);
  readonly #pages = signal<ReadonlyMap<number, Match[]>>(new Map());
  #wanted: number[] = [];
  #fetching = false;

  constructor(
    readonly view: TreebankView,
    readonly query: Query,
  ) {}

  /** Missing until its page has come. */
  row(index: number): Match | undefined {
    return this.#pages.value.get(pageOf(index))?.[index % PAGE_SIZE];
  }

  /** Asks for the pages of these rows, in place of any that were scrolled past meanwhile. */
  want(rows: number[]): void {
    this.#wanted = [...new Set(rows.map(pageOf))];
    if (!this.#fetching) void this.#fetchWanted();
  }

  async #fetchWanted(): Promise<void> {
    const missing = () => this.#wanted.find((page) => !this.#pages.peek().has(page));
    this.#fetching = true;
    try {
      for (let page = missing(); page !== undefined; page = missing()) {
        const range = { offset: page * PAGE_SIZE, limit: PAGE_SIZE };
        this.#add(page, await this.view.search({ ...this.query, ...range }));
      }
    } catch (error) {
      this.problem.value = messageOf(error);
    }
    this.#fetching = false;
  }

  #add(added: number, { page, ...totals }: Matches): void {
    const kept = [...this.#pages.peek()].filter(
      ([number], age, all) => age >= all.length - PAGES_KEPT || this.#wanted.includes(number),
    );
    batch(() => {
      this.#pages.value = new Map([...kept, [added, page]]);
      this.totals.value ??= totals;
      this.problem.value = undefined;
    });
  }
}
