# These differ from run to run.
_CHANGING = {"site", "name", "message", "sentence", "starts_in_ms", "ends_in_ms", "present"}


def as_promised(found, promised, also_changing=()):
    """What was found, without the fields that have been added since or that always change.

    It equals `promised` if the promise is kept.
    """
    if isinstance(promised, dict) and isinstance(found, dict):
        changing = {*_CHANGING, *also_changing}
        return {
            key: value
            if key in changing and type(found[key]) is type(value)
            else as_promised(found[key], value, also_changing)
            for key, value in promised.items()
            if key in found
        }
    if isinstance(promised, list) and isinstance(found, list) and len(found) == len(promised):
        return [as_promised(*pair, also_changing) for pair in zip(found, promised, strict=True)]
    return found
