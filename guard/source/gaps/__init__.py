"""Signs in the source itself that a part of it never arrived."""

import re

from guard.report import Evidence, Gap
from guard.source.passage import Transcript

_NOTE = re.compile(r"[\[(<][^\[\]()<>\n]{0,40}\btruncated\b[^\[\]()<>\n]{0,60}[\])>]", re.IGNORECASE)


def find_gaps(transcript: Transcript) -> list[Gap]:
    gaps = []
    for passage in transcript.passages:
        if (
            passage.standing == "evidence"
            and passage.role != "system"
            and (note := _NOTE.search(passage.text))
        ):
            start, end = passage.offset + note.start(), passage.offset + note.end()
            evidence = Evidence(
                message=passage.message,
                part=passage.part,
                role=passage.role,
                start=start,
                end=end,
                quote=note[0],
            )
            gaps.append(Gap(kind="truncated", message="A note says that text was cut.", evidence=evidence))
    return gaps
