"""Has a request's images and scanned pages read while the upstream is answering."""

import asyncio
from dataclasses import replace

from guard import telemetry
from guard.engine.workers import OCR_POOL, run_in_worker
from guard.errors import GuardError, LimitError
from guard.exchange.measures import run_sized
from guard.exchange.plan import Plan
from guard.source import ocr
from guard.source.passage import Picture
from guard.source.scans import Scans, pictures_in, refused


def begin_scans(plan: Plan) -> Plan:
    """Starts OCR on the request's pictures, and returns at once.

    An agent's screenshots are left alone, as each step would wait seconds for them.
    """
    is_checked = (
        plan.output_shapes
        or plan.checks_prose
        or any(each.action_tools == "enforce" for each in plan.policies)
    )
    is_known_to_have_none = plan.request_source and not plan.request_source.transcript.pictures
    if plan.scanning or plan.given or plan.task == "other" or not is_checked or is_known_to_have_none:
        return plan
    return replace(plan, scanning=asyncio.create_task(_scans(plan)))


async def with_scans_read(plan: Plan) -> Plan:
    scanning = begin_scans(plan).scanning
    if scanning is None:
        return plan
    scans = await scanning
    return replace(plan, scanning=None, scans=scans, request_source=None if scans else plan.request_source)


async def _scans(plan: Plan) -> Scans:
    try:
        pictures = await _pictures(plan)
    except GuardError:  # The check reads the same source, and reports what is wrong with it.
        return {}
    if not ocr.is_installed():
        return dict.fromkeys(pictures, ocr.NOT_INSTALLED)
    # One after another, so that a long document takes turns with other requests.
    return refused(pictures, plan.limits) or {each: await _scan(plan, each) for each in pictures}


async def _pictures(plan: Plan) -> tuple[Picture, ...]:
    if plan.request_source:
        return plan.request_source.transcript.pictures
    turns = await run_sized(len(plan.request.text), plan.conversation)
    if not any(turn.kind == "file" or pictures_in(turn) for turn in turns):
        return ()
    return await run_in_worker(plan.limits.check_seconds, _pictures_in_worker, plan)


def _pictures_in_worker(plan: Plan) -> tuple[Picture, ...]:
    return plan.source().transcript.pictures


async def _scan(plan: Plan, picture: Picture) -> ocr.Scan:
    limits = plan.limits
    try:
        return await run_in_worker(
            limits.check_seconds, ocr.read_picture, *picture, limits.scan_pixels, pool=OCR_POOL
        )
    except LimitError:
        telemetry.log_failure("scan_timeout", plan.route)
        return ocr.Scan(cause="OCR took longer than limits.check_seconds")
    except Exception as error:  # The rest of the source can still be checked.
        telemetry.log_failure("scan_failed", plan.route)
        return ocr.Scan(cause=f"OCR failed with {type(error).__name__}")
