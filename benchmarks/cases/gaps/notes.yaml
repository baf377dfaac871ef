# Model-written and model-labelled.
bare note:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n[truncated]"
note after dots:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nThe fee is... (truncated)"
count in the middle:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n\n... [412 lines truncated] ...\nThe keys are returned on the last day.\nSigned by both parties in Leeds.\n"
tokens:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n…1840 tokens truncated…The keys are returned on the last day.\nSigned by both parties in Leeds.\n"
clipped:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n<response clipped><NOTE>Only part of this file has been shown.</NOTE>"
sentence:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n..._This content has been truncated to stay below 5000 characters_...\nThe keys are returned on the last day.\nSigned by both parties in Leeds.\n"
fetcher:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: "Contents of https://a.example/lease:\nThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n\n<error>Content truncated. Call the fetch tool with a start_index of 5000 to get more content.</error>"}
grep:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: "a.txt:3:rent\nb.txt:9:rent\n(Results are truncated. Consider using a more specific path or pattern.)"}
match limit:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: "a.txt:3:rent\n[100 matches limit reached. Use limit=200 for more]"}
more lines:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n... (230 more lines)"}
plus lines:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n… +48 lines (ctrl+o to expand)"}
too large:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: File content (41000 tokens) exceeds maximum allowed tokens (25000). Please use offset and limit.}
pages omitted:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n[pages 4-6 omitted]\nThe keys are returned on the last day.\nSigned by both parties in Leeds.\n"
rest omitted:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n[Remainder of document not included]"
first characters:
  gap: true
  source: "Showing first 2000 characters:\nThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n"
mail:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n[Message clipped]  View entire message"
in a JSON string:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: '{"output": "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n[output truncated]"}'}
note then question:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n[Output truncated at 4,000 characters]\n\nWhat is the late fee?"
document in the system prompt:
  gap: true
  source:
    - {role: system, content: "Answer from this lease.\n\nThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n[... truncated ...]"}
    - {role: user, content: 'What is the fee?'}
German:
  gap: true
  source: "Die Miete ist monatlich fällig.\n[Ausgabe gekürzt]"
French:
  gap: true
  source: "Le loyer est dû chaque mois.\n[Le contenu a été tronqué]"
Spanish:
  gap: true
  source: "El alquiler es mensual.\n[texto truncado]"
Chinese:
  gap: true
  source: "租金每月支付。\n[内容已截断]"
Japanese:
  gap: true
  source: "家賃は毎月支払う。\n（以下省略）"
pager:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n--More--(37%)"}
data frame:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: "    id  sum\n0    1    4\n1    2    9\n..  ..  ...\n99  100   5\n\n[100 rows x 2 columns]"}
own words:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n[The export stopped here because the size limit was hit; the rest was not retrieved]"
only the first:
  gap: true
  source: "Note: only the first 3 pages of this file were processed.\nThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n"
range:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n[Showing lines 1-200 of 812. Use offset=201 to continue]"}
count:
  gap: true
  source: "Showing 20 of 57 invoices\nINV-1 40.00\nINV-2 18.50"
results:
  gap: true
  source: "Results 1–10 of about 1,240\nLease one\nLease two"
chunk:
  gap: true
  source: "[chunk 1/3]\nThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n"
rule in a system prompt:
  gap: false
  source:
    - {role: system, content: "If the text ends with [truncated], say so. Output may be truncated.\nTools print \"Showing 20 of 57\" for long lists."}
    - {role: user, content: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n"}
listed in a system prompt:
  gap: false
  source:
    - {role: system, content: "Signs of a partial read:\n- [truncated]\n- Page 1 of 3\nAnswer null for those."}
    - {role: user, content: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n"}
few-shot:
  gap: false
  source:
    - {role: user, content: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n[truncated]"}
    - {role: assistant, content: '{"fee": null}'}
    - {role: user, content: "Either party may end the lease with notice in writing.\nThe deposit is held in a separate account.\n"}
geometry:
  gap: false
  source: The roof is a truncated pyramid. Values are truncated to two decimals.
SQL:
  gap: false
  source: "TRUNCATE TABLE orders;\n-- 14 rows affected"
bug report:
  gap: false
  source: The customer says the name is truncated on the label.
citations omitted:
  gap: false
  source: The court held that notice was due (citations omitted). Judgment for the tenant.
ellipsis:
  gap: false
  source: 'She said: "We will pay [...] by Friday … or not at all."'
agreed:
  gap: false
  source: '3 of 4 directors agreed. Results: 3 of 4 passed.'
series:
  gap: false
  source: "Renting well, part 2 of 5\nThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n"
all shown:
  gap: false
  source: "Showing 1-2 of 2 results\nLease one\nLease two"
all rows:
  gap: false
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: "    id  sum\n0    1    4\n1    2    9\n\n[2 rows x 2 columns]"}
side list:
  gap: false
  source: "Oak desk\nPrice: 240.00\nThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nCustomer reviews\nShowing 3 of 120 reviews\nSturdy.\nRead more"
code:
  gap: false
  source: "def cut(s):\n    if len(s) > 80:\n        return s[:80] + '... [truncated]'\n    return s\n"
log:
  gap: false
  source: "02:00 rotate: app.log truncated after archive\n02:01 backup done, 3 files skipped\n"
