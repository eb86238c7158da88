"""A browser that Playwright cannot drive. Clicks and keys are real input."""

import json
import time

ENTER = "\ue007"
PATIENCE_SECONDS = 60


class DrivenBrowser:
    """One tab, where each step waits its turn. A protocol gives `goto`, `_run` and `_act`."""

    def evaluate(self, expression):
        """The value of an expression, which may use `await`, by way of JSON."""
        return json.loads(self._run(f"(async () => JSON.stringify(({expression}) ?? null))()"))

    def wait_for(self, expression):
        """The value of an expression, once it is true."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (value := self.evaluate(expression)):
            assert time.monotonic() < deadline, self.evaluate("document.body.innerText")
            time.sleep(0.05)
        return value

    def wait_for_text(self, text):
        self.wait_for(f"document.body.innerText.includes({json.dumps(text)})")

    def click(self, selector, text=""):
        """Click the first visible element that matches, and that holds `text`."""
        x, y = self.wait_for(
            f"""[...document.querySelectorAll({json.dumps(selector)})]
            .filter((e) => e.checkVisibility() && e.textContent.includes({json.dumps(text)}))
            .slice(0, 1).map((e) => {{
                e.scrollIntoView({{block: "center", behavior: "instant"}});
                const {{x, y, width, height}} = e.getBoundingClientRect();
                return [x + width / 2, y + height / 2].map(Math.round);
            }})[0]"""
        )
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._perform("pointer", [{"type": "pointerMove", "x": x, "y": y}, *presses])

    def type(self, keys):
        self._perform("key", [{"type": t, "value": k} for k in keys for t in ("keyDown", "keyUp")])

    def _perform(self, kind, actions):
        self._act([{"type": kind, "id": kind, "actions": actions}])
