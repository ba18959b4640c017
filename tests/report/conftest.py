import os
import shutil

import pytest

from numvte.engine.graph.scope import Place, Scope
from numvte.engine.logic import Interval, Label, Policy, combine, compare, label_for
from numvte.results import Claim, LesionCount, Mention, OutOfFigure, Span, Verdict

FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --disable-dev-shm-usage --window-size=1360,1000"
)


class Results:
    """Builds results without the engine, so that these tests do not move with the grammars."""

    @staticmethod
    def span(text, words):
        return Span(text.index(words), text.index(words) + len(words), words)

    def verdict(self, shown, claimed, *, before="CT shows", outside="", rule="type.cysts", doubts=()):
        premise = f"{before} {shown} cysts in the liver."
        hypothesis = f"There are {claimed} hepatic cysts {outside}".strip() + "."
        relation = compare(Interval.exactly(shown), Interval.exactly(claimed))
        claim = Claim(
            span=self.span(hypothesis, f"{claimed} hepatic cysts"),
            count=Interval.exactly(claimed),
            scope=Scope(("cyst",), (Place(("liver",)),)),
            premise_count=Interval.exactly(shown),
            premise_spans=(self.span(premise, f"{shown} cysts"),),
            relation=relation,
            label=label_for(relation, Policy.MEDVTE),
            out_of_figure=False,
            reason=f"The premise has {shown}, and the claim says {claimed}.",
            rules=(rule, "site.liver"),
        )
        spans = ()
        if outside:
            span = self.span(hypothesis, outside)
            spans = (OutOfFigure(span.start, span.end, span.text, "the patient's age", "cue.age", False),)
        loose = combine([claim.label])
        strict = Label.NEUTRAL if outside and loose == Label.ENTAILMENT else loose
        return Verdict(premise, hypothesis, Policy.MEDVTE, loose, strict, (claim,), spans, doubts=doubts)

    def count(self, total):
        text = "Some cysts are seen. The cysts are round, unlike two blebs."
        mentions = tuple(
            Mention("cysts", total, phrase.end - 5, phrase.end, phrase, Scope(("cyst",)), status, ("type.cysts",))
            for phrase, status in (
                (self.span(text, "Some cysts"), "counted"),
                (self.span(text, "The cysts"), "repeated"),
            )
        )
        return LesionCount(text, total, mentions, unknown_nouns=(self.span(text, "blebs"),))


@pytest.fixture(scope="session")
def make():
    return Results()


@pytest.fixture(scope="session")
def browser(tmp_path_factory):
    missing = pytest.fail if os.environ.get("NUMVTE_REQUIRE_BROWSER") == "1" else pytest.skip
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    driver = shutil.which("chromedriver")
    if not program or not driver:
        missing("these tests need chromium and chromedriver on the PATH")
    try:
        from selenium import webdriver
    except ImportError:
        missing("these tests need selenium")
    options = webdriver.ChromeOptions()
    options.binary_location = program
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in [*FLAGS.split(), f"--user-data-dir={tmp_path_factory.mktemp('profile')}", *["--no-sandbox"] * is_root]:
        options.add_argument(flag)
    with webdriver.Chrome(options=options, service=webdriver.ChromeService(driver)) as chrome:
        yield chrome
