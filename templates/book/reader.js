// The web edition's search, contents and dark mode. The page is whole without it.
(() => {
  const root = document.documentElement;
  const [toolbar, contents, found] = [".toolbar", ".contents", ".found"].map((s) => document.querySelector(s));
  const [menu, box, lamp] = toolbar.children;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const MOST_RESULTS = 40;
  root.classList.add("scripted");
  toolbar.hidden = false;

  // Storage may be forbidden, and then the choice lasts only as long as the page.
  const stored = (value) => {
    try {
      return value ? localStorage.setItem("sisugen-light", value) : localStorage.getItem("sisugen-light");
    } catch {
      return null;
    }
  };
  const night = matchMedia("(prefers-color-scheme: dark)");
  const light = (dark) => lamp.setAttribute("aria-pressed", root.classList.toggle("dark", dark));
  const follow = () => light(stored() ? stored() === "dark" : night.matches);
  follow();
  night.addEventListener("change", follow);
  lamp.addEventListener("click", () => {
    const dark = !root.classList.contains("dark");
    light(dark);
    stored(dark ? "dark" : "light");
  });

  for (const heading of all(".chapter :is(h1, h2, h3)[id]")) {
    const title = `Link to ${heading.textContent}`;
    heading.append(make("a", { className: "anchor", href: `#${heading.id}`, title }));
  }

  const unfold = (open) => menu.setAttribute("aria-expanded", contents.classList.toggle("open", open));
  menu.addEventListener("click", () => {
    found.hidden = true;
    unfold(!contents.classList.contains("open"));
  });
  contents.addEventListener("click", (event) => event.target.closest("a") && unfold(false));
  const links = all(".contents a").map((link) => [link, document.getElementById(link.getAttribute("href").slice(1))]);
  addEventListener("scroll", () => {
    const [here] = links.findLast(([, heading]) => heading.getBoundingClientRect().top < 140) ?? [];
    for (const [link] of links) link.ariaCurrent = link === here ? "location" : null;
  }, { passive: true });

  // One character for one, so that a match has the same position in the text as typed.
  const fold = (text) => text.replace(/[^]/g, (c) => (c === "’" ? "'" : c.normalize("NFD").toLowerCase()[0]));
  const PASSAGES = "h1, h2, h3, p, li, tbody tr, dd, .stat-block";
  let passages;
  const gather = () => {
    let heading;
    return all(`.chapter :is(${PASSAGES})`).flatMap((element) => {
      if (element.closest(".leaf, .index, .kicker, .own, .working, .box-label")) return [];
      if (element.parentElement.closest(PASSAGES)) return [];
      if (element.matches("h1, h2, h3")) heading = element;
      const parts = element.matches("dd") ? [element.previousElementSibling, element]
        : element.matches("tr, .stat-block") ? [...element.children] : [element];
      const text = parts.map((part) => part.textContent).join(" · ").replace(/\s+/g, " ").trim();
      const keys = element === heading ? [element] : element.matches("dd") ? [parts[0]]
        : [...element.querySelectorAll('.key, .who b, [id^="term."]')];
      return [{ element, heading, text, folded: fold(text), keys: keys.map((key) => fold(key.textContent)) }];
    });
  };

  const snippet = ({ text, folded }, word) => {
    const at = folded.indexOf(word);
    const start = at > 45 ? text.lastIndexOf(" ", at - 30) + 1 : 0;
    const end = at + word.length;
    const after = text.length > end + 90 ? `${text.slice(end, end + 90)}…` : text.slice(end);
    return [(start ? "…" : "") + text.slice(start, at), make("mark", { textContent: text.slice(at, end) }), after];
  };

  const result = (passage, word) => {
    const { element, heading } = passage;
    const link = make("a", { href: `#${heading.id}` });
    const title = element === heading ? element.closest(".chapter").querySelector("h1") : heading;
    link.append(make("b", { textContent: title.textContent }), ...snippet(passage, word));
    link.addEventListener("click", (event) => {
      event.preventDefault();
      location.hash = heading.id;
      found.hidden = menu.offsetParent !== null; // on a phone, the results cover the page
      box.blur();
      for (const old of all(".sought")) old.classList.remove("sought");
      if (element === heading) return;
      element.classList.add("sought");
      element.scrollIntoView({ block: "center" });
    });
    return link;
  };

  const search = () => {
    const query = fold(box.value.trim().replace(/\s+/g, " "));
    const words = query.split(" ");
    found.hidden = !query;
    if (!query) return;
    unfold(false);
    passages ??= gather();
    const rank = ({ keys, folded }) =>
      4 * keys.includes(query) + 2 * keys.some((key) => key.includes(query)) + folded.includes(query);
    const matches = passages.filter(({ folded }) => words.every((word) => folded.includes(word)));
    matches.sort((one, other) => rank(other) - rank(one));
    const tally = matches.length > MOST_RESULTS ? `The best ${MOST_RESULTS} of ${matches.length}`
      : matches.length ? `${matches.length} found` : "Nothing found";
    const shown = matches.slice(0, MOST_RESULTS).map((m) => result(m, m.folded.includes(query) ? query : words[0]));
    found.replaceChildren(make("p", { textContent: tally }), ...shown);
    found.scrollTop = 0;
  };
  box.addEventListener("input", search);
  box.addEventListener("focus", search);
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") {
      box.value = "";
      found.hidden = true;
      unfold(false);
    } else if (event.target === box) {
      if (event.key === "Enter" && !found.hidden) found.querySelector("a")?.click();
    } else if (event.key === "/" && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      box.focus();
    }
  });
})();
