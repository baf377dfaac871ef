"""A case's source and schema, each given in place or as a path relative to the cases file."""

import json
import re
from pathlib import Path
from typing import Any

from guard.bench.suite import BenchError
from guard.bench.user_cases.records import Untyped, located, read_text
from guard.bench.user_cases.tree_files import yaml_documents
from guard.bench.user_cases.values import as_json, structure
from guard.conversation.provenance import read_transcript
from guard.conversation.templates import unwrap_schema
from guard.engine.chat_files import chat_in
from guard.engine.inputs import source_in, turns_of
from guard.errors import InputError
from guard.schema import compile_schema
from guard.source.document import Document

Source = str | list[dict[str, Any]]

_TEXT_FILES = "txt|text|md|markdown|rst|html?|xml|json|jsonl|ya?ml|csv|tsv|log|srt|vtt"
_OTHER_FILES = "pdf|docx?|xlsx?|rtf|eml|png|jpe?g|tiff?|webp"
_FILE_NAME = re.compile(rf"(?!.*://)[^\n<>\"|?*]{{1,250}}\.(?:{_TEXT_FILES}|({_OTHER_FILES}))", re.IGNORECASE)


def source_text(source: Source) -> str:
    """The source as a person reads it."""
    if isinstance(source, str):
        return source
    return "\n\n".join(f"[{message['role']}]\n{_message_text(message)}" for message in source)


def _message_text(message: dict[str, Any]) -> str:
    content = message.get("content") or ""
    parts = content if isinstance(content, list) else [content]
    texts = [part.get("text", "") if isinstance(part, dict) else part for part in parts]
    calls = [json.dumps(message["tool_calls"], ensure_ascii=False)] if message.get("tool_calls") else []
    return "\n".join(map(str, [*texts, *calls]))


class Attachments:
    """Resolves the sources and schemas of one cases file. Each file is read once."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._texts: dict[str, str] = {}
        self.paths: list[Path] = []  # Of the files that were read.

    def source(self, given: Any) -> Source:
        if isinstance(given, str):
            given = self._file(given) if _FILE_NAME.fullmatch(given.strip()) else str(given)
            if not given.strip():
                raise InputError("it is empty.")
            return source_in(str(given))
        if not isinstance(given, dict | list) or not given:
            raise InputError("give text, the path of a file, or a list of chat messages.")
        if messages := chat_in(json.loads(json.dumps(given))):  # Whatever a message says is text.
            return messages
        return json.dumps(as_json(given), indent=2, ensure_ascii=False)

    def schema(self, given: Any) -> dict[str, Any]:
        if isinstance(given, str) and given.lstrip().startswith("{"):
            given = structure(given)
        elif isinstance(given, str):
            text = self._file(name := given.strip())
            with located(name):
                is_yaml = name.lower().endswith((".yaml", ".yml"))
                given = (
                    next((value for _, value, _ in yaml_documents(text)), None)
                    if is_yaml
                    else structure(text)
                )
        schema = unwrap_schema(_as_schema(given))
        if not isinstance(schema, dict) or not schema.keys() & {
            "type",
            "properties",
            "$ref",
            "anyOf",
            "oneOf",
            "allOf",
        }:
            raise InputError('give a JSON Schema, such as {"type": "object", "properties": {…}}.')
        compile_schema(schema)
        return schema

    def _file(self, name: str) -> str:
        name = name.strip()
        match = _FILE_NAME.fullmatch(name)
        if name not in self._texts:
            path = self._folder / name.replace("\\", "/")
            try:
                self._texts[name] = _document_text(path) if match and match[1] else read_text(path)
            except (BenchError, ValueError) as error:
                raise InputError(f"{error} Paths are relative to the cases file.") from None
            self.paths.append(path)
        return self._texts[name]


def _document_text(path: Path) -> str:
    """A case is text, which the model under test gets and which twins are cut from."""
    document = Document(read_transcript(turns_of(path)))
    if document.unread:
        raise InputError(f"guard cannot read {document.unread[0]}. Give the text that the model gets.")
    return "\n\n".join(passage.text for passage in document.passages)


def _as_schema(value: Any, key: str = "", is_text: bool = False) -> Any:
    """In YAML, `type: [string, null]` means the name "null", and `enum: [1, 2]` of a string means text."""
    if isinstance(value, dict):
        is_text = value.get("type") in ("string", ["string", None], ["string", "null"])
        return {name: _as_schema(each, name, is_text) for name, each in value.items()}
    if isinstance(value, list):
        return [_as_schema(each, key, is_text) for each in value]
    if value is None and key == "type":
        return "null"
    stays_text = key in ("title", "description", "required") or (is_text and key in ("enum", "const"))
    return str(value) if isinstance(value, Untyped) and stays_text else as_json(value)
