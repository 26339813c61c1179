"""Keeps compiled templates for the life of the process, and so for the workers that it forks."""

from types import CodeType

from jinja2.bccache import Bucket, BytecodeCache


class _InMemory(BytecodeCache):
    def __init__(self) -> None:
        self._by_file: dict[str, tuple[str, CodeType | None]] = {}  # with the checksum of its source

    def load_bytecode(self, bucket: Bucket) -> None:
        checksum, code = self._by_file.get(bucket.key, ("", None))
        if checksum == bucket.checksum:
            bucket.code = code

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._by_file[bucket.key] = bucket.checksum, bucket.code


COMPILED = _InMemory()
