"""Sentences that say that something is not in the source, and answers that admit to a partial read."""

import re

from guard.text import Text

_SOURCE = (
    r"(?:documents?|text|sources?|files?|pdf|reports?|contract|agreement|lease|deed|invoice|receipt|statement"
    r"|minutes|records?|response|tender|letter|e-?mail|article|page|policy|transcript|results?|logs?"
    r"|context|materials?|manual|listing|notes?|data|information|paper|filing|form)"
)
_NOT = r"(?: not|n't| never) (?:\w{1,12}ly |appear to |seem to )?"
_SAY = r"(?:mention|state|specify|say|indicate|disclose|identify|refer|discuss)"
_HOLD = r"(?:contain|include|list|provide|show|give|name|have|address|define|record|set|note)"
_SAID = (
    r"(?:mentioned|stated|specified|listed|given|indicated|disclosed|identified|named|recorded|shown"
    r"|addressed|discussed|defined)"
)
_IN_THE_SOURCE = (
    rf"(?:anywhere )?(?:in|from|within|on) (?:the|this|these|that|your) (?:[\w'-]{{1,20}} ){{0,2}}{_SOURCE}\b"
)
_DENIAL = re.compile(
    rf"\b(?:does|do|did){_NOT}{_SAY}\b|\bnever (?:mentions|states|specifies|says)\b"
    rf"|\b{_SOURCE}\b(?: [\w'-]{{1,20}}){{0,3}}? (?:(?:does|do|did){_NOT}{_HOLD}\b"
    r"|(?:contains?|includes?|lists?|provides?|shows?|gives?|names?|has|have|states?|specifies"
    r"|mentions?) no\b|says? nothing|(?:is|are) silent|lacks?\b|omits?\b)"
    rf"|(?:\bnot|n't|\bnever) (?:\w{{1,12}}ly )?{_SAID}\b"
    r"|\bno (?:mention|reference|indication|record|information|details?) (?:of|to|about|on|regarding|is)\b"
    rf"|\bno\b[^.;,]{{1,60}}? (?:is|are|was|were) {_SAID}\b"
    rf"|(?:\bthere (?:is|are|was|were) no|\bthere's no|\bnothing|\bnowhere|\babsent|^no(?= ))\b"
    rf"[^.;]{{0,80}}?{_IN_THE_SOURCE}"
    rf"|(?:\bnot|n't) (?:(?:appear|present|included|found|provided|available|contained) )?{_IN_THE_SOURCE}"
)
_PIECE = r"(?:pages?|parts?|portions?|sections?|text|rows?|results?|records?|annex|appendix|schedule|rest)"
_ADMISSION = re.compile(
    r"\b(?:truncated|cut off|cuts off|cut short|breaks off|incomplete|unreadable|illegible|garbled|excerpt"
    r"|paywall|captcha|so far|partial (?:copy|document|text|view|read|source|list))"
    r"|\b(?:cannot|can't|can not|unable to|could not|couldn't) (?:be )?(?:verif|confirm|tell|rule|say|sure)"
    r"|\b(?:pages|parts?|portions?|sections?) (?:that )?(?:you )?"
    r"(?:provided|shared|supplied|sent|shown|available)"
    r"|\b(?:provided|supplied|shared|these|this|first(?: \w{1,8})?) (?:pages|parts?|portions?)\b"
    rf"|\b(?:visible|available|missing|remaining|unread|omitted) {_PIECE}\b"
    rf"|\b(?:{_PIECE}|what) (?:of the \w{{1,20}} )?(?:that )?i"
    r"(?: (?:have|had|can|could|was|received|got|read|saw|see)|'ve)\b"
    rf"|\b{_PIECE}\b[^.\n]{{0,30}}? (?:is|are|was|were|seems?|appears?)(?: to be)? (?:missing|not attached)"
    r"|\b(?:only|just) (?:have |see |received |got )?(?:the first|pages?|part)\b|\bpages \d{1,4}(?:-| to )\d"
    r"|\b(?:may|might|could) (?:be|appear) (?:in|on|elsewhere)\b"
)
_ECHO_LENGTH = 40


def admits_a_gap(answer: Text) -> bool:
    return _ADMISSION.search(answer.folded) is not None


def denies(sentence: str, source: Text) -> bool:
    """Whether a folded sentence says so itself: "does not include VAT" may be the source's own words."""
    denial = None if sentence.endswith("?") else _DENIAL.search(sentence)
    if denial is None:
        return False
    echo = sentence[denial.start() : denial.end() + _ECHO_LENGTH].rstrip(".!*\"' ")
    return echo not in source.folded
