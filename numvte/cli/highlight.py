"""Shows results in a terminal, with the spans that they rest on highlighted."""

from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from numvte.engine.claims.explain import count_headline, count_reasons, headline, reasons
from numvte.results import LesionCount, Span, Verdict

_LABEL_STYLES = {"entailment": "bold green", "contradiction": "bold red", "neutral": "bold yellow"}
_COUNTED, _SET_ASIDE, _OUT_OF_FIGURE = "bold underline cyan", "underline", "italic magenta"


def show_verdict(verdict: Verdict) -> None:
    console = Console(highlight=False, soft_wrap=True)
    if verdict.premise is not None:
        premise = _marked(verdict.premise, (span for claim in verdict.claims for span in claim.premise_spans), _COUNTED)
        console.print(Text.assemble(("premise:    ", "dim"), premise))
    hypothesis = _marked(verdict.hypothesis, (claim.span for claim in verdict.claims), _COUNTED)
    for span in verdict.out_of_figure:
        hypothesis.stylize(_OUT_OF_FIGURE, span.start, span.end)
    console.print(Text.assemble(("hypothesis: ", "dim"), hypothesis))
    console.print(Text(headline(verdict), _LABEL_STYLES[verdict.loose.value]))
    _show_reasons(console, reasons(verdict), (rule for claim in verdict.claims for rule in claim.rules))


def show_count(result: LesionCount) -> None:
    console = Console(highlight=False, soft_wrap=True)
    text = _marked(result.text, (), _COUNTED)
    for mention in result.mentions:
        text.stylize(_COUNTED if mention.status == "counted" else _SET_ASIDE, mention.phrase.start, mention.phrase.end)
    console.print(text)
    console.print(Text(count_headline(result), "bold"))
    _show_reasons(console, count_reasons(result), (rule for mention in result.mentions for rule in mention.rules))


def _marked(text: str, spans: Iterable[Span], style: str) -> Text:
    # One character for one, so that the offsets hold; a control character could steer the terminal.
    marked = Text("".join(character if character.isprintable() else " " for character in text))
    for span in spans:
        marked.stylize(style, span.start, span.end)
    return marked


def _show_reasons(console: Console, lines: list[str], rules: Iterable[str]) -> None:
    for line in lines:
        console.print(_marked(f"  {line}", (), ""))
    if listed := ", ".join(dict.fromkeys(rules)):
        console.print(Text(f"  rules: {listed}", "dim"))
