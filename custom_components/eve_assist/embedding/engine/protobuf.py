"""Just enough of the protobuf wire format to read a sentencepiece file."""

from collections.abc import Iterator

VARINT, SIZED = 0, 2
FIXED_SIZES = {1: 8, 5: 4}
MORE = 0x80


def fields(message: bytes) -> Iterator[tuple[int, bytes]]:
    """Yield each field's number and raw value. Raises `LookupError` on a broken message."""
    at = 0
    while at < len(message):
        key, at = _varint(message, at)
        if (kind := key & 7) == VARINT:
            size = _varint(message, at)[1] - at
        elif kind == SIZED:
            size, at = _varint(message, at)
        else:
            size = FIXED_SIZES[kind]
        if at + size > len(message):
            raise IndexError("The message ends within a field")
        yield key >> 3, message[at : at + size]
        at += size


def _varint(message: bytes, at: int) -> tuple[int, int]:
    value = 0
    for shift in range(0, 70, 7):
        byte = message[at]
        at += 1
        value |= (byte & ~MORE) << shift
        if byte < MORE:
            return value, at
    raise IndexError("A number does not end")
