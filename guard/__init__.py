"""Checks an LLM's structured output against its source, and nulls what the source does not support."""

from guard.engine.library import Result, acheck, check
from guard.errors import GuardError
from guard.policy import Policy
from guard.report import Report
from guard.sdk_objects import report_of

__all__ = ["GuardError", "Policy", "Report", "Result", "acheck", "check", "report_of"]
