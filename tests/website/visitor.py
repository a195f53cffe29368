"""Someone at the website, who works it by the page's own buttons."""

from playwright.sync_api import expect as _expect

from remake import Match
from tools.browsers.website import DROP, PATIENCE, await_application, in_worker

_STORED = """async () => {
    const resultOf = (request) => new Promise((resolve) => request.onsuccess = () => resolve(request.result));
    const database = await resultOf(indexedDB.open("eternity"));
    const files = await resultOf(database.transaction("files").objectStore("files").getAll());
    database.close();
    return Object.fromEntries(files.map(([name, bytes]) => [name, new TextDecoder().decode(bytes)]));
}"""


def see(locator):
    _expect(locator).to_be_visible(timeout=PATIENCE)


class Visitor:
    def __init__(self, page):
        self.page, self.errors = page, []
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("console", lambda line: "Traceback" in line.text and self.errors.append(line.text))
        self.choices = page.get_by_role("group", name="Choices").get_by_role("button")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def push(self, name):
        self.button(name).click()

    def choose(self, menu, item):
        _expect(self.page.get_by_role("dialog")).to_have_count(0, timeout=PATIENCE)
        for name in (menu, item):
            self.page.get_by_role("menuitem", name=name, exact=True).click()

    def reads(self, words):
        see(self.page.get_by_text(words).filter(visible=True).first)

    def reload(self):
        self.page.reload()
        await_application(self.page)

    def drop(self, name, text):
        self.page.evaluate(DROP, [name, text])

    def python(self, code):
        return in_worker(self.page, code)

    def wait_until(self, condition):
        for _ in range(PATIENCE // 50):
            if condition():
                return
            self.page.wait_for_timeout(50)
        raise AssertionError("still waiting")

    def stored(self):
        """The text of each file in the browser's storage, by name."""
        return self.page.evaluate(_STORED)

    def stored_games(self):
        return [Match.from_text(text) for name, text in self.stored().items() if name.endswith(".eternity")]

    def actions_played(self):
        return self.python("app.navigation.session.match.length")

    def act(self):
        """Take the first choice that leads to an action, and wait for the next choice or the end."""
        see(self.choices.first)
        before = self.actions_played()
        self.wait_until(lambda: self.actions_played() > before or self._push_first_choice())
        self.wait_until(lambda: self.python("not app.navigation.table or app.navigation.table.is_waiting"))

    def _push_first_choice(self):
        self.choices.evaluate_all("buttons => buttons[0]?.click()")
