"""Real reports on the lamp's page, as the store takes them."""

import time

import guard
from guard.exchange.result import with_json
from guard.jsontext import dump_json
from guard.report import OutputReport
from guard.store import AnswerTexts, Record, owner_of
from guard.store.rows import rows_of
from guard.store.writes import write
from tests.support.lamp import INVENTED, PAGE

OWNER = owner_of(["client-key"])


def record(data=INVENTED, *, route=None, policy="default", age=0, reply_id=None, source=None):
    result = guard.check(PAGE, data, policy=policy)
    report = result.report.model_copy(update={"route": route})
    answers = [AnswerTexts(OutputReport(), dump_json(data), dump_json(result.data))]
    report_json = with_json(report, {}).report_json
    return Record(report, report_json, OWNER, reply_id, answers, lambda: source, 0, time.time() - age)


def stored(database, *records):
    """Writes the records, and gives their ids."""
    rows = [rows_of(r.report_json, r.answers, r.created, r.owner, r.reply_id, r.source()) for r in records]
    write(database, rows)
    return [each.report.id for each in records]
