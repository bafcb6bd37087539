// Keeps the latest turn in view, the keyboard on the next thing to do, a half-typed line safe, and a screen reader told.
(() => {
  if (window.yesButDock) return;
  window.yesButDock = true;
  const find = (selector) => document.querySelector(selector);
  const box = () => find('[data-testid="stChatInputTextArea"]');
  const hasKeyboard = matchMedia("(pointer: fine)").matches;
  const voice = Object.assign(document.createElement("div"), { className: "yb-unseen" });
  voice.setAttribute("aria-live", "polite");
  const more = Object.assign(document.createElement("button"), { className: "yb-more", textContent: "Read on ↓", hidden: true });
  const below = Object.assign(document.createElement("button"), { className: "yb-more below", textContent: "More choices ↓", hidden: true });
  document.body.append(voice);
  let spoken = "", focused = "", waiting = false, watched = [], knownBox = null;
  // What the chat scrolls to: the "start" of the latest turn if it is too long to show whole, its "end", or, once the reader scrolls, nothing.
  let following = "start", opened = "", deed = "", scroller = null;

  function settle() {
    waiting = false;
    const latest = find(".yb-log.latest"), next = find('[class*="st-key-next_"]');
    if (!latest || !next) return void (more.hidden = true);
    const watch = find('[class*="st-key-watch-"] button');
    if (watch && !watch.dataset.pressed) {
      watch.dataset.pressed = "yes";
      watch.click();
    }
    if (latest !== watched[0] || next !== watched[1]) {
      sizes.disconnect();
      (watched = [latest, next]).forEach((each) => sizes.observe(each));
    }
    const step = [...next.classList].find((name) => name.startsWith("st-key-next_"));
    keepLine(latest.dataset.campaign);
    follow(latest, step);
    pointBelow();
    if (!latest.querySelector(".yb-telling") && latest.textContent !== spoken) {
      spoken = latest.textContent;
      voice.textContent = latest.innerText;
    }
    if (step !== focused && hasKeyboard && !find('[role="dialog"]')) {
      const typing = /next_(ideas|wait)/.test(step) || next.querySelector(".yb-question.typed");
      const first = next.querySelector('[class*="st-key-roll-"] button:enabled, [class*="st-key-pick"] button');
      const target = typing || box()?.value ? box() : first;
      if (target && !target.closest('[data-stale="true"]')) {
        focused = step;
        target.focus({ preventScroll: true });
      }
    }
  }

  function follow(latest, step) {
    scroller = latest;
    while (scroller && getComputedStyle(scroller).overflowY !== "auto") scroller = scroller.parentElement;
    if (!scroller) return;
    const card = step.includes("next_card") ? step : "";
    const last = [...latest.querySelectorAll(".yb-turn")].at(-1);
    const turn = `${latest.dataset.campaign} ${last.dataset.depth}`;
    if (turn !== opened) following = "start";
    // Whoever has asked for a card has read the turn.
    if (card && card !== deed) following = "end";
    [opened, deed] = [turn, card];
    const end = scroller.scrollHeight - scroller.clientHeight;
    const header = find('[data-testid="stHeader"]')?.offsetHeight ?? 0;
    const start = scroller.scrollTop + last.getBoundingClientRect().top - header;
    if (following) scroller.scrollTop = following === "end" ? end : Math.min(start, end);
    const dock = find('[data-testid="stBottomBlockContainer"]');
    if (dock && more.parentElement !== dock) dock.append(more);
    more.hidden = latest.getBoundingClientRect().bottom - (dock?.getBoundingClientRect().top ?? Infinity) < 24;
  }

  // A phone draws no scroll bar, so fields or options that do not fit get a button.
  const choices = () => find(".st-key-card_fields") ?? find('[class*="st-key-next_question"]');
  function pointBelow() {
    const list = choices(), dock = more.parentElement;
    below.hidden = !list || list.scrollHeight - list.clientHeight - list.scrollTop < 16;
    if (below.hidden || !dock) return;
    if (below.parentElement !== dock) dock.append(below);
    const { bottom, left, width } = list.getBoundingClientRect(), from = dock.getBoundingClientRect();
    Object.assign(below.style, {
      top: `${bottom - from.top - below.offsetHeight - 1}px`, left: `${left - from.left + 1}px`, width: `${width - 2}px`,
    });
  }

  // A link or a reload makes a new box, which gets back what was in the last one.
  function keepLine(campaign) {
    const now = box(), key = `yesbut-line-${campaign}`;
    if (!now) return;
    if (now !== knownBox && !now.value && sessionStorage.getItem(key)) {
      // React listens for the browser's own setter.
      Object.getOwnPropertyDescriptor(HTMLTextAreaElement.prototype, "value").set.call(now, sessionStorage.getItem(key));
      now.dispatchEvent(new Event("input", { bubbles: true }));
    }
    knownBox = now;
    sessionStorage.setItem(key, now.value);
  }

  function soon() {
    if (!waiting) requestAnimationFrame(settle);
    waiting = true;
  }

  // Sizes also change with no new element, as when a font arrives.
  const sizes = new ResizeObserver(soon);
  new MutationObserver(soon).observe(find('[data-testid="stApp"]'), { childList: true, subtree: true, attributeFilter: ["data-stale"] });
  document.addEventListener("input", soon, true);
  document.addEventListener("scroll", soon, true);
  more.addEventListener("click", () => {
    following = "";
    scroller.scrollTop += 0.85 * (find('[data-testid="stBottom"]').getBoundingClientRect().top - 60);
  });
  below.addEventListener("click", () => (choices().scrollTop += 0.8 * choices().clientHeight));
  for (const name of ["wheel", "touchmove", "pointerdown", "focusin"]) {
    document.addEventListener(name, ({ target }) => {
      const scrolls = name === "wheel" || name === "touchmove";
      if (scroller?.contains(target) && (scrolls || !target.closest('[data-testid="stBottom"]'))) following = "";
    }, { capture: true, passive: true });
  }

  document.addEventListener("keydown", (event) => {
    if (/^Page/.test(event.key)) following = "";
    // Typing a letter while a button has the focus starts a new line in the box.
    const letter = /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
    if (letter && event.target.closest?.('[class*="st-key-next_"] button')) box()?.focus();
  }, true);
  settle();
})();
