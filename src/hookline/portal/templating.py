"""The Jinja environment. Everything is escaped, and no template marks anything as safe."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from hookline.domain.schedule import schedule
from hookline.domain.time import in_words, millis, rfc3339
from hookline.portal import charts, edits, wording

TEMPLATES = Environment(
    loader=PackageLoader("hookline", "portal"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
TEMPLATES.globals |= {"wording": wording, "charts": charts, "edits": edits}
TEMPLATES.filters |= {
    "in_words": in_words,
    "millis": millis,
    "rfc3339": rfc3339,
    "schedule": schedule,
    "counted": wording.counted,
    "field_time": wording.field_time,
    "figure": "{:,}".format,
    "indented": wording.indented,
    "name": wording.name,
    "options": wording.options,
    "relative": wording.relative,
    "sentence": wording.sentence,
    "shortened": wording.shortened,
    "size": wording.size,
}
