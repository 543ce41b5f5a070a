"""A line of the report."""

from dataclasses import dataclass, field


@dataclass
class Finding:
    what: str
    measured: str
    target: str = ""
    met: bool | None = None
    bars: dict[str, float] = field(default_factory=dict)  # for the chart


def at_least(what, value, against, target, unit="/s"):
    return Finding(
        what,
        f"{value / against:.2f} × ({value:,.0f} and {against:,.0f}{unit})",
        f"≥ {target} ×",
        value >= target * against,
    )


def at_most(what, value, against, target, unit=" ms"):
    return Finding(
        what,
        f"{value / against:.2f} × ({value:,.1f} and {against:,.1f}{unit})",
        f"≤ {target} ×",
        value <= target * against,
    )


def under(what, value, target, unit):
    return Finding(what, f"{value:,.{0 if value >= 10 else 1}f}{unit}", f"< {target:,}{unit}", value < target)


def table(findings):
    verdicts = {True: "met", False: "**missed**", None: ""}
    rows = [f"| {each.what} | {each.measured} | {each.target} | {verdicts[each.met]} |" for each in findings]
    return "\n".join(["| workload | measured | target | |", "| --- | --- | --- | --- |", *rows])


def chart(bars):
    """An SVG of deliveries a second, legible on a light or a dark page."""
    rows, longest = [], max(bars.values())
    for at, (name, rate) in enumerate(sorted(bars.items(), key=lambda bar: -bar[1])):
        y, width, colour = 40 + 30 * at, 400 * rate / longest, "#4f6bed" if "Hookline" in name else "#9aa3af"
        rows.append(
            f'<text x="210" y="{y + 15}" text-anchor="end">{name}</text>'
            f'<rect x="220" y="{y}" width="{width:.0f}" height="20" rx="3" fill="{colour}"/>'
            f'<text x="{228 + width:.0f}" y="{y + 15}">{rate:,.0f}</text>'
        )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="700" height="{50 + 30 * len(bars)}" fill="#768190" '
        'font-family="system-ui, sans-serif" font-size="14">\n'
        '<text x="220" y="22" font-weight="600">Deliveries a second, one worker process</text>\n'
        + "\n".join(rows)
        + "\n</svg>\n"
    )
