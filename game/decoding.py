"""Untrusted JSON into typed values, or into a refusal that names the cause."""

from typing import TypeVar

import msgspec

from game.refusal import Refusal

T = TypeVar("T")

_LONGEST_CAUSE = 200


def decode(decoder: msgspec.json.Decoder[T], data: bytes | str) -> T:
    try:
        return decoder.decode(data)
    except msgspec.ValidationError as error:
        cause = str(error)[:_LONGEST_CAUSE]
        raise Refusal("bad_request", f"The request has a wrong value: {cause}.") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal("bad_json", f"The request is not valid JSON: {error}.") from None
    except RecursionError:
        raise Refusal("bad_json", "The request is nested too deeply.") from None
