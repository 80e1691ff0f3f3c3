from html.parser import HTMLParser

from tests.cli.harness import KEY, READY, write

MARKUP = "<img src=x onerror=alert(1)>\"'&amp;"
CLOSERS = "</pre></script><script>alert(2)</script>"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


def test_project_text_stays_text_and_the_page_loads_nothing(regraft, tmp_path):
    files = {
        f"{MARKUP}.py": f"import acme_old\nacme_old.telnet()  # {CLOSERS}\n",
        "b.py": f"import acme_old\nacme_old.fetch('{KEY}')  # {CLOSERS}\n",
    }
    write(tmp_path / MARKUP, files)
    write(tmp_path / "ready", READY)
    write(tmp_path, {"list": f"{MARKUP}\nready\n<b>gone</b>\n"})
    regraft("fleet", tmp_path / "list", "--out", tmp_path / "out")

    page = Page(tmp_path / "out" / "index.html")
    assert page.text.count(MARKUP) >= 2 and "<b>gone</b>" in page.text
    assert f"acme_old.telnet()  # {CLOSERS}" in page.text
    assert f"***')  # {CLOSERS}" in page.text and KEY not in page.text
    names = [name for name, _ in page.tags]
    assert names.count("script") == 1 and not {"img", "link"} & set(names)
    for _, attributes in page.tags:
        assert not any(name == "src" or name.startswith("on") for name in attributes)
        assert (tmp_path / "out" / attributes.get("href", "")).exists()

    [chart] = [attributes for _, attributes in page.tags if attributes.get("role") == "img"]
    assert chart["aria-label"] == "1 complete, 1 partial"
    assert "telnet_removed" in page.text.partition("Why places are held")[2]
