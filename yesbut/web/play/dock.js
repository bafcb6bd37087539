// Keeps the end of the chat in view, the keyboard on the next thing to do, and a screen reader told.
(() => {
  if (window.yesButDock) return;
  window.yesButDock = true;
  const find = (selector) => document.querySelector(selector);
  const box = () => find('[data-testid="stChatInputTextArea"]');
  const hasKeyboard = matchMedia("(pointer: fine)").matches;
  const voice = Object.assign(document.createElement("div"), { className: "yb-unseen" });
  voice.setAttribute("aria-live", "polite");
  document.body.append(voice);
  let shown = "", spoken = "", focused = "", waiting = false, watched = [];

  function settle() {
    waiting = false;
    const latest = find(".yb-log.latest"), next = find('[class*="st-key-next_"]');
    if (!latest || !next) return;
    const watch = find('[class*="st-key-watch-"] button');
    if (watch && !watch.dataset.pressed) {
      watch.dataset.pressed = "yes";
      watch.click();
    }
    const step = [...next.classList].find((name) => name.startsWith("st-key-next_"));
    if (latest !== watched[0] || next !== watched[1]) {
      sizes.disconnect();
      (watched = [latest, next]).forEach((each) => sizes.observe(each));
    }
    const now = [step, latest.offsetHeight, next.offsetHeight, latest.textContent.length].join();
    if (now !== shown) {
      shown = now;
      for (let around = latest; around; around = around.parentElement) {
        if (getComputedStyle(around).overflowY === "auto") around.scrollTop = around.scrollHeight;
      }
    }
    if (!latest.querySelector(".yb-telling") && latest.textContent !== spoken) {
      spoken = latest.textContent;
      voice.textContent = latest.innerText;
    }
    if (step !== focused && hasKeyboard && !find('[role="dialog"]')) {
      const typing = step.includes("ideas") || next.querySelector(".yb-question.typed");
      const first = next.querySelector('[class*="st-key-roll-"] button:enabled, [class*="st-key-pick"] button');
      const target = typing || box()?.value ? box() : first;
      if (target && !target.closest('[data-stale="true"]')) {
        focused = step;
        target.focus({ preventScroll: true });
      }
    }
  }

  function soon() {
    if (!waiting) requestAnimationFrame(settle);
    waiting = true;
  }

  // Sizes also change with no new element, as when a font arrives.
  const sizes = new ResizeObserver(soon);
  new MutationObserver(soon).observe(find('[data-testid="stApp"]'), { childList: true, subtree: true, attributeFilter: ["data-stale"] });

  // Typing a letter while a button has the focus starts a new line in the box.
  document.addEventListener("keydown", (event) => {
    const letter = /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
    if (letter && event.target.closest?.('[class*="st-key-next_"] button')) box()?.focus();
  }, true);
  settle();
})();
