import type { ReactiveController, ReactiveControllerHost } from "lit";

import { type App, href, navigate } from "./app";

/** What one entry of the browser's history showed, beyond what its address says. */
interface Place {
  id: string;
  address: string;
  scroll: number;
  /** The link that led away, and how far down the page it stood. */
  exit?: { address: string; top: number };
  kept: Map<string, unknown>;
}

const MOST_PLACES = 50;
const QUIET_FRAMES = 3;
const OWN_MOVES = ["wheel", "pointerdown", "keydown"];

/** The one that was shown last comes last. */
let places: Place[] = [];

const here = () => location.pathname + location.search;
const topOf = (element: Element) => element.getBoundingClientRect().top + scrollY;

/** Holds on to something, such as the length of a list, for when Back leads here again. */
export function keep(name: string, value: unknown): void {
  places.at(-1)?.kept.set(name, value);
}

export function kept<T>(name: string): T | undefined {
  return places.at(-1)?.kept.get(name) as T | undefined;
}

function lastPlaceIn(view: string): Place | undefined {
  return places.findLast(({ address }) => address.split("?")[0] === href(view));
}

/** Returns the address that a view had last, with its search and filters. */
export const lastAddress = (view: string): string => lastPlaceIn(view)?.address ?? href(view);

/** Goes to a view as it was left. */
export function returnTo(view: string, replace = false): void {
  const place = lastPlaceIn(view);
  const copy = place && { ...place, id: newId(), kept: new Map(place.kept) };
  if (copy) places.splice(-1, 0, copy);
  navigate(lastAddress(view), replace, { evePlace: copy?.id });
}

// Without HTTPS there is no `crypto.randomUUID`.
const newId = () => Math.random().toString(36).slice(2);

function* linksIn(root: ParentNode): Generator<HTMLAnchorElement> {
  for (const element of root.querySelectorAll("*")) {
    if (element instanceof HTMLAnchorElement) yield element;
    if (element.shadowRoot) yield* linksIn(element.shadowRoot);
  }
}

/** Starts a new page at its top, and scrolls to where it was left when Back leads to it. */
export class PlaceKeeper implements ReactiveController {
  private place?: Place;
  private frame?: number;
  private listening?: AbortController;

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly app: () => App | undefined,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.listening = new AbortController();
    const options = { signal: this.listening.signal, passive: true };
    addEventListener("location-changed", (event) => this.moved(event), options);
    addEventListener("popstate", () => this.arrive(), options);
    addEventListener("scroll", () => this.noteScroll(), options);
    for (const type of OWN_MOVES) addEventListener(type, () => this.stopRestoring(), options);
    this.host.addEventListener("click", (event) => this.noteExit(event), {
      ...options,
      capture: true,
    });
    // The browser would try it before the lists are there.
    history.scrollRestoration = "manual";
    this.arrive();
  }

  /** Home Assistant hears of Back first, and may have the view drawn before the event gets here. */
  hostUpdate(): void {
    if (this.place && this.place.address !== here()) this.arrive();
  }

  hostDisconnected(): void {
    this.listening?.abort();
    this.stopRestoring();
    this.place = undefined;
    history.scrollRestoration = "auto";
  }

  private noteScroll(): void {
    if (this.place?.address === here() && !this.frame) this.place.scroll = scrollY;
  }

  private noteExit(event: Event): void {
    const path = event.composedPath();
    const link = path.find((each) => each instanceof HTMLAnchorElement);
    if (!this.place || !link) return;
    this.noteScroll();
    const inView = path.some((each) => each instanceof Element && each.localName === "main");
    this.place.exit = inView ? { address: link.href, top: topOf(link) } : undefined;
  }

  private moved(event: Event): void {
    const { place } = this;
    const replaced = (event as CustomEvent<{ replace?: boolean } | null>).detail?.replace;
    // Another search or filter is the same place.
    if (replaced && place?.address.split("?")[0] === location.pathname) place.address = here();
    this.arrive();
  }

  private arrive(): void {
    this.host.requestUpdate();
    if (!`${location.pathname}/`.startsWith(href(""))) return;
    // A dialog of Home Assistant adds to the history without going anywhere.
    const known = [places.find(({ id }) => id === history.state?.evePlace), this.place];
    const fresh: Place = { id: newId(), address: here(), scroll: 0, kept: new Map() };
    const place = known.find((each) => each?.address === here()) ?? fresh;
    if (history.state?.evePlace !== place.id) {
      history.replaceState({ ...history.state, evePlace: place.id }, "");
    }
    if (place === this.place) return;
    this.place = place;
    places = [...places.filter((each) => each !== place), place].slice(-MOST_PLACES);
    this.stopRestoring();
    if (place === fresh) scrollTo(0, 0);
    else this.restore(place, 0);
  }

  /** The page grows with each answer, so this goes on until none is missing. */
  private restore(place: Place, quietFrames: number): void {
    this.frame = requestAnimationFrame(() => {
      scrollTo(0, place.scroll);
      if (quietFrames < QUIET_FRAMES) {
        this.restore(place, this.app()?.isIdle ? quietFrames + 1 : 0);
      } else {
        this.stopRestoring();
        this.returnToExit(place);
      }
    });
  }

  /** Rows may have come or gone above the link meanwhile. The keyboard goes on from it. */
  private returnToExit({ exit, scroll }: Place): void {
    const main = this.host.shadowRoot?.querySelector("main");
    if (!exit || !main) return;
    const shift = (link: Element) => topOf(link) - exit.top;
    const [nearest] = [...linksIn(main)]
      .filter((link) => link.href === exit.address && link.getClientRects().length)
      .sort((one, other) => Math.abs(shift(one)) - Math.abs(shift(other)));
    if (!nearest) return;
    nearest.focus({ preventScroll: true });
    if (scroll) scrollTo(0, scroll + shift(nearest));
    exit.top = topOf(nearest);
  }

  private stopRestoring(): void {
    if (this.frame) cancelAnimationFrame(this.frame);
    this.frame = undefined;
  }
}
