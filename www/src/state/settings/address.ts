// The address is `#view?name=value&…`. Browsers send nothing of what follows the # to a server.
import { signal } from "@preact/signals";

/** Marks the entries of the history that this page wrote, as against a link that was pasted. */
const OWN_ENTRY = "treefold";

function readAddress() {
  const [view = "", ...rest] = location.hash.slice(1).split("?");
  // Links may also have the form `?name=value#view`.
  const parts = [location.search, rest.join("?")];
  return { view, settings: new Map(parts.flatMap((part) => [...new URLSearchParams(part)])) };
}

/** Colons and commas are legal in an address, and easier to read. */
export const asQuery = (settings: Iterable<[string, string]>) =>
  new URLSearchParams([...settings]).toString().replace(/%3A|%2C/g, decodeURIComponent);

/** The whole address of a view with these settings. */
export function addressOf(view: string, query: string): string {
  const fragment = query ? `${view}?${query}` : view;
  return location.origin + location.pathname + (fragment && `#${fragment}`);
}

const onArrival = readAddress();

/** The settings of the link that opened the page. */
export const inLink: ReadonlyMap<string, string> = onArrival.settings;

/** The id of the view that the address names, if any. */
export const view = signal(onArrival.view);

let shownQuery = "";
let retry: ReturnType<typeof setTimeout> | undefined;
let leaving = false;

/** Browsers refuse, loudly or not, to change the address as often as a dragged slider asks. */
export function showInAddress(query: string): void {
  clearTimeout(retry);
  if (leaving) return;
  shownQuery = query;
  const wanted = new URL(addressOf(view.peek(), query)).href;
  try {
    history.replaceState(OWN_ENTRY, "", wanted);
  } catch {
    // Tried again below.
  }
  if (location.href !== wanted) retry = setTimeout(showInAddress, 1000, query);
}

function reload(): void {
  leaving = true;
  location.reload();
}

export function reloadWithoutSettings(): void {
  showInAddress("");
  reload();
}

showInAddress(asQuery(inLink));

// A link to a view, or going back, changes the view and not the settings. A pasted link with
// settings of its own starts the page anew, which a browser does not do for a change after the #.
addEventListener("popstate", () => {
  const now = readAddress();
  const isPasted = history.state !== OWN_ENTRY && now.settings.size > 0;
  if (isPasted && asQuery(now.settings) !== shownQuery) {
    reload();
    return;
  }
  view.value = now.view;
  showInAddress(shownQuery);
});
