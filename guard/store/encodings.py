"""Lets a PostgreSQL database take any text, whatever its encoding."""

import codecs
import json
from typing import Any

import psycopg
from psycopg import sql
from psycopg.abc import Buffer
from psycopg.types.string import StrDumperUnknown

_AS_IN_JSON = "guard-json-escape"


def _escape(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return json.dumps(error.object[error.start : error.end])[1:-1], error.end


codecs.register_error(_AS_IN_JSON, _escape)


class _EscapingDumper(StrDumperUnknown):
    """Writes what the encoding lacks as JSON would. Documents are stored as JSON, so they lose nothing."""

    def dump(self, obj: str) -> "Buffer | None":
        assert self.connection
        encoding = self.connection.info.encoding
        return super().dump(obj.encode(encoding, _AS_IN_JSON).decode(encoding))


def agree_on_encoding(connection: psycopg.Connection[Any], _: object) -> None:
    stored = connection.info.parameter_status("server_encoding")
    spoken = "UTF8" if stored == "SQL_ASCII" else stored  # SQL_ASCII keeps whatever bytes it is given.
    if connection.info.parameter_status("client_encoding") != spoken:
        connection.execute(sql.SQL("SET client_encoding TO {}").format(spoken))
        connection.commit()
    if spoken != "UTF8":
        connection.adapters.register_dumper(str, _EscapingDumper)
