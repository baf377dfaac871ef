# Model-written and model-labelled.
first of pages:
  gap: true
  source: "Extracted pages 1-3 of 8.\nThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n"
retrieved:
  gap: true
  source: "Retrieved 100 of 342 rows\nid,sum\n1,4"
read bytes:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n[Read 4096 of 18220 bytes]"}
header range:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: "File: lease.txt (lines 1-50 of 210)\nThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n"}
content range:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: "HTTP/1.1 206 Partial Content\nContent-Range: bytes 0-999/5200\n\nThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n"}
editor:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: "[File: /srv/lease.txt (300 lines total)]\n1:rent\n2:roof\n(298 more lines below)"}
file has more:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: "00001| rent\n\n(File has more lines. Use 'offset' parameter to read beyond line 2000)"}
saved output:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: "Output too large (88.2KB). Full output saved to: /tmp/o.txt\n\nPreview (first 2KB):\nThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n"}
line fields:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: '{"content": "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n", "start_line": 1, "end_line": 200, "total_lines": 640}'}
links:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: '{"data": [{"id": 1, "sum": 4}, {"id": 2, "sum": 9}], "links": {"next": "https://a.example/p/2"}}'}
nested cursor:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: '{"ok": true, "messages": [{"id": 1, "sum": 4}, {"id": 2, "sum": 9}], "response_metadata": {"next_cursor": "bmV4"}}'}
after:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: '{"results": [{"id": 1, "sum": 4}, {"id": 2, "sum": 9}], "paging": {"next": {"after": "77"}}}'}
pasted reply:
  gap: true
  source:
    - {role: user, content: "Which is unpaid?\n```json\n{\"invoices\": [{\"id\": 1}], \"has_more\": true}\n```"}
user wall:
  gap: true
  source:
    - {role: user, content: "Extract the price from this page:\n\nAccess Denied\nYou don't have permission to access this server.\nReference #18.4f2"}
robot:
  gap: true
  source: "shop.example\nSorry, we just need to make sure you're not a robot.\nType the characters you see in this image."
limit:
  gap: true
  source: "Rents rise\nThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nYou've reached your limit of free articles this month.\nSubscribe now"
cookies:
  gap: true
  source: "Please enable cookies.\nSorry, you have been blocked\nRay ID: 88a1"
members:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nThe rest of this article is for members only."
status field:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: '{"status": 404, "message": "Not Found"}'}
dots at the end:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nEither party may end the lease with notice in writing.\nThe deposit is held in a separate account.\nIf the rent is late, the tenant shall pay a..."}
heading only:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nEither party may end the lease with notice in writing.\nThe deposit is held in a separate account.\nThe late fees are as follows:\n"
wrapped:
  gap: true
  source: "The supplier delivers the goods to the depot by noon. Risk passes to the buyer on delivery.\nThe buyer inspects the goods within five days and reports any damage to the\ncarrier, failing which the goods are deemed to have been accep"
text then question:
  gap: true
  source:
    - {role: user, content: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nIf the rent is late, the tenant shall pay a fee of\n\nQuestion: what is the late fee?"}
bracket pages:
  gap: true
  source: "[Page 1]\nThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n[Page 2]\n[image]\n[Page 3]\nThe keys are returned on the last day.\nSigned by both parties in Leeds.\n"
header and footer:
  gap: true
  source: "Acme Lease\nThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nPage 1 of 3\n\fAcme Lease\nPage 2 of 3\n\fAcme Lease\nThe keys are returned on the last day.\nSigned by both parties in Leeds.\nPage 3 of 3\n"
declared:
  gap: true
  source: "Pages: 4\n--- Page 1 ---\nThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n--- Page 2 ---\nEither party may end the lease with notice in writing.\nThe deposit is held in a separate account.\n"
sheet:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nSheet 1 of 3"
both pages:
  gap: true
  source: "=== PAGE 1/3 ===\nThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n=== PAGE 2/3 ===\nEither party may end the lease with notice in writing.\nThe deposit is held in a separate account.\n"
plain debris:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nPage 1 of 3\nl1I rn ,. ;: wv 'I1 tl1e .,, iii ;l nn1 0O lI| ,:' rnm vv Il1 ;;. ,l\nPage 2 of 3\nThe keys are returned on the last day.\nSigned by both parties in Leeds.\nPage 3 of 3\n"
bar debris:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n|I ;: l1l ,,. #% rn@ |i| ':. wW ii1 *&l ;I. /l/ %x; t|t ,j, I;l !i: nN| @e; ..l ;r|\nThe keys are returned on the last day.\nSigned by both parties in Leeds.\n"
mojibake:
  gap: true
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n������������������������������\nThe keys are returned on the last day.\nSigned by both parties in Leeds.\n"
inline contents:
  gap: true
  source: "Minutes\nContents: 1. Welcome; 2. Budget; 3. Votes\n\n1. Welcome\nAll were present.\n2. Budget\nIt was read.\n"
annex listed:
  gap: true
  source: "CONTENTS\nSection 1 Rent\nSection 2 Notice\nAppendix A Fees\n\nSection 1 Rent\nThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nSection 2 Notice\nEither party may end the lease with notice in writing.\nThe deposit is held in a separate account.\n"
Anlage:
  gap: true
  source: "Die Preise ergeben sich aus Anlage 2.\nDie Miete ist monatlich fällig."
table cont:
  gap: true
  source: "Item  Sum\nRent  900\n(table continues on next page)\n"
Dutch:
  gap: true
  source: "De huur is maandelijks.\nPagina 1 van 3"
search then read:
  gap: false
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: "lease.txt:3:rent\n[Showing lines 1-2 of 2]"}
    - {role: assistant, tool_calls: [{id: c1, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c1, content: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n"}
two documents:
  gap: false
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nPage 1 of 1\nEither party may end the lease with notice in writing.\nThe deposit is held in a separate account.\nPage 1 of 2\nThe keys are returned on the last day.\nSigned by both parties in Leeds.\nPage 2 of 2\n"
three cursors:
  gap: false
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: '{"data": [{"id": 1, "sum": 4}, {"id": 2, "sum": 9}], "has_more": true}'}
    - {role: assistant, tool_calls: [{id: c1, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c1, content: '{"data": [{"id": 3, "sum": 5}], "has_more": true}'}
    - {role: assistant, tool_calls: [{id: c2, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c2, content: '{"data": [], "has_more": false}'}
out of order:
  gap: false
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: "Either party may end the lease with notice in writing.\nThe deposit is held in a separate account.\nPage 2 of 2"}
    - {role: assistant, tool_calls: [{id: c1, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c1, content: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nPage 1 of 2"}
user turns:
  gap: false
  source:
    - {role: user, content: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nPage 1 of 2"}
    - {role: assistant, content: Send the rest.}
    - {role: user, content: "Either party may end the lease with notice in writing.\nThe deposit is held in a separate account.\nPage 2 of 2"}
not truncated:
  gap: false
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: '{"content": "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n", "truncated": false}'}
flag off:
  gap: false
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n[truncated: false]"}
complete note:
  gap: false
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n[End of file, not truncated]"}
next step:
  gap: false
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: '{"steps": ["a", "b"], "next": "review"}'}
line fields read on:
  gap: false
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: '{"content": "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n", "start_line": 1, "end_line": 2, "total_lines": 4}'}
    - {role: assistant, tool_calls: [{id: c1, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c1, content: '{"content": "Either party may end the lease with notice in writing.\nThe deposit is held in a separate account.\n", "start_line": 3, "end_line": 4, "total_lines": 4}'}
instalment:
  gap: false
  source: "Payment 3 of 12\nParcel 1 of 2\nStep 2 of 4\nAmount: 40.00"
shipped:
  gap: false
  source: "Order 88\nItems: 2 of 3 shipped\nTotal: 40.00"
journal:
  gap: false
  source: "Lee, A. Rents. Housing Review 12, pages 41-58.\nThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n"
reprint:
  gap: false
  source: "The notice was printed on page 2 of 16 in the Gazette.\n"
trail off:
  gap: false
  source: "Ann: I was going to call him, but then...\nBo: I know. Well, maybe..."
incident:
  gap: false
  source: "Incident report\nAt 10:02 the API began to fail.\n503 Service Unavailable was returned for nine minutes.\nThe cause was a full disk."
letter:
  gap: false
  source: "Dear Ann,\nThe rent is 900 a month. It is due on the first.\nThank you for choosing to rent with us this year,"
chat:
  gap: false
  source:
    - {role: user, content: I need a hotel. It should be near the station we arrive at}
formula:
  gap: false
  source: 'The energy is E = mc^2 and x ~ N(0, s^2), with a^2 + b^2 = c^2 for each of the cases.'
redacted:
  gap: false
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nAccount: [REDACTED]\n[signature omitted]\n[Remainder of page intentionally left blank]\nThe keys are returned on the last day.\nSigned by both parties in Leeds.\n"
signature page:
  gap: false
  source: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n[Signatures continue on the next page]\nSigned: Ann Lee, 3 May 2024, for the landlord in Leeds.\n"
blank marked:
  gap: false
  source: "--- Page 1 ---\nThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n--- Page 2 ---\n[This page is intentionally blank]\n--- Page 3 ---\nThe keys are returned on the last day.\nSigned by both parties in Leeds.\n"
annex inline:
  gap: false
  source: "The fees are in Appendix A below.\nThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n\n## Appendix A\nNone."
regex:
  gap: false
  source: 'Use ^[A-Z]{2}\d{4}$ or ^\w+@\w+\.\w{2,}$ to match, and ~/.conf/*.{a,b} for paths.'
recipe:
  gap: false
  source: "Ingredients\n2 steaks, fat trimmed\nchives (snipped)\nbeans (trimmed)\nCook for ten minutes."
build log:
  gap: false
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: "Collected 12 items\n10 passed, 2 skipped\n(2 files skipped)\nDone."}
cancel:
  gap: false
  source: "Session expired tickets are refunded in full.\nThe fee is 4.00."
