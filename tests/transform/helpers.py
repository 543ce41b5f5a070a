import json

from hookline.domain.request.transformation import ScriptEvent, Transformation, result_of, script_input

RUNAWAY = "function handler(w) { for (;;) {} }"


def handler(statements):
    return f"function handler(w) {{ {statements}; return w }}"


def run(pool, source, data="{}", *, event_type="invoice.paid", workspace="acme", **fields):
    usual = {
        "url": "https://example.com/in?key=********",
        "method": "POST",
        "is_http": True,
        "reserved_headers": {"auth": ["Authorization"]},
        "header_prefix": "Hookline",
        "most_body_bytes": 1024 * 1024,
        "most_url_length": 4096,
    }
    transformation = Transformation(source=source, **usual | fields)
    text = data if isinstance(data, str) else json.dumps(data)
    event = ScriptEvent("evt_1", event_type, 0, text)
    (answer,) = pool.run(workspace, source, [script_input(transformation, event)])
    return result_of(transformation, event, answer)
