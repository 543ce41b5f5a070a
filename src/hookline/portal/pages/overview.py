"""The operator's first page: the whole installation over time, and the webhooks that need attention."""

from starlette.responses import Response

from hookline.domain.time import HOUR, MINUTE
from hookline.models.reports import Hour, Minute
from hookline.operations.reports import backlog, overview
from hookline.portal import charts
from hookline.portal.context import PageContext

_STEPS = {"1h": (MINUTE, 60), "7d": (3 * HOUR, 56)}  # a column's span, and how many there are
_A_DAY = (30 * MINUTE, 48)


def show(ctx: PageContext) -> Response:
    step, count = _STEPS.get(ctx.query.get("period", ""), _A_DAY)
    report, now = ctx.call(overview, step * count), ctx.core.clock()
    buckets = charts.sum_into_buckets(report.minutes, now, step, count)
    whole = Minute(
        at=buckets[0].at,
        attempts=sum(each.attempts for each in buckets),
        failures=sum(each.failures for each in buckets),
        duration_ms=sum(each.duration_ms for each in buckets),
        oldest_pending_ms=report.oldest_pending_ms,
    )
    results = [Hour(at=each.at, succeeded=each.attempts - each.failures, failed=each.failures) for each in buckets]
    measures = {
        "Failure rate": (_failure_rate, "{:.3g}%".format),
        "Mean latency": (_latency, charts.duration),
        "Oldest pending delivery": (_oldest, charts.duration),
    }
    trends = {
        title: ("–" if (value := measure(whole)) is None else write(value), charts.trend(buckets, measure, write))
        for title, (measure, write) in measures.items()
    }
    return ctx.page(
        "overview",
        report=report,
        backlog=ctx.call(backlog),
        attempts=whole.attempts,
        step=step,
        throughput=charts.results(results),
        trends=trends,
    )


def _failure_rate(span: Minute) -> float | None:
    return 100 * span.failures / span.attempts if span.attempts else None


def _latency(span: Minute) -> float | None:
    return span.duration_ms / span.attempts if span.attempts else None


def _oldest(span: Minute) -> float | None:
    return span.oldest_pending_ms
