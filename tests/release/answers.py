def differences(then, now, where=""):
    """A line for each part of an earlier release's JSON that is gone or changed. A later release may add keys."""
    if isinstance(then, dict) and isinstance(now, dict):
        parts = [(value, now.get(key, "<absent>"), f"{where} {key}") for key, value in then.items()]
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        parts = [(value, now[index], f"{where} {index}") for index, value in enumerate(then)]
    else:
        return [] if now == then else [f"{where}: was {then!r}, is {now!r}"]
    return [line for part in parts for line in differences(*part)]
