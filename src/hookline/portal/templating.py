"""The Jinja environment. Everything is escaped, and no template marks anything as safe."""

from functools import cache

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from hookline.destinations import kind_of
from hookline.domain.delivery.schedule import schedule
from hookline.domain.text import counted, shortened
from hookline.domain.time import in_words, millis, rfc3339
from hookline.portal import charts, formatting, wording
from hookline.portal.forms import destinations, edits
from hookline.transform.process import engine_folder

TEMPLATES = Environment(
    loader=ChoiceLoader([PackageLoader("hookline", "portal"), PackageLoader("hookline", "destinations")]),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
TEMPLATES.globals |= {
    "wording": wording,
    "charts": charts,
    "edits": edits,
    "destinations": destinations,
    "kind_of": kind_of,
    "runs_scripts": cache(engine_folder),
}
TEMPLATES.filters |= {
    "in_words": in_words,
    "millis": millis,
    "rfc3339": rfc3339,
    "schedule": schedule,
    "counted": counted,
    "field_time": formatting.field_time,
    "figure": "{:,}".format,
    "indented": formatting.indented,
    "name": wording.name,
    "options": formatting.options,
    "relative": formatting.relative,
    "sentence": formatting.sentence,
    "shortened": shortened,
    "size": formatting.size,
}
