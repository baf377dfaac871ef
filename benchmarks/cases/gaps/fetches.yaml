# Model-written and model-labelled.
has more:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: '{"data": [{"id": 1, "sum": 4}, {"id": 2, "sum": 9}], "has_more": true}'}
GraphQL:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: '{"data": {"orders": {"nodes": [{"id": 1, "sum": 4}, {"id": 2, "sum": 9}], "pageInfo": {"hasNextPage": true, "endCursor": "x1"}}}}'}
next link:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: '{"count": 40, "next": "https://a.example/?page=2", "results": [{"id": 1, "sum": 4}, {"id": 2, "sum": 9}]}'}
total:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: '{"total": 57, "offset": 0, "items": [{"id": 1, "sum": 4}, {"id": 2, "sum": 9}]}'}
page count:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: '{"page": 1, "total_pages": 3, "items": [{"id": 1, "sum": 4}, {"id": 2, "sum": 9}]}'}
header:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: "HTTP/1.1 200 OK\nLink: <https://a.example/?page=2>; rel=\"next\"\n\n[{\"id\": 1}]"}
repr:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: '{''data'': [1, 2], ''has_more'': True}'}
YAML:
  gap: true
  source: "orders:\n  - id: 1\n  - id: 2\nhas_more: true\n"
another list:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: '{"data": [{"id": 1, "sum": 4}, {"id": 2, "sum": 9}], "has_more": true}'}
    - {role: assistant, tool_calls: [{id: c1, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c1, content: '{"data": [{"email": "a@b.example"}], "has_more": false}'}
a hole in the lines:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n[Showing lines 1-100 of 300]"}
    - {role: assistant, tool_calls: [{id: c1, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c1, content: "The keys are returned on the last day.\nSigned by both parties in Leeds.\n[Showing lines 201-300 of 300]"}
another document:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nPage 1 of 2"}
    - {role: assistant, tool_calls: [{id: c1, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c1, content: "Menu\nSoup 4.00\nPage 1 of 1"}
another address:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: "Contents of https://a.example/lease:\nThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n<error>Content truncated. Call the fetch tool with a start_index of 5000 to get more content.</error>"}
    - {role: assistant, tool_calls: [{id: c1, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c1, content: "Contents of https://b.example/news:\nEither party may end the lease with notice in writing.\nThe deposit is held in a separate account.\n"}
another tool:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: fetch, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: 403 Forbidden}
    - {role: assistant, tool_calls: [{id: c1, type: function, function: {name: weather, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c1, content: 'The weather in Leeds is mild today, with light rain expected in the evening.'}
status:
  gap: true
  source: "403 Forbidden\nnginx"
HTML:
  gap: true
  source: <html><head><title>404 Not Found</title></head><body><h1>Not Found</h1></body></html>
captcha:
  gap: true
  source: "Just a moment...\nChecking your browser before accessing a.example"
log-in:
  gap: true
  source: "Acme Portal\nSign in\nEmail\nPassword\nForgot your password?"
paywall:
  gap: true
  source: "Rents rise again\nThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nSubscribe to continue reading.\nAlready a subscriber? Log in"
JSON error:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: '{"error": {"code": "rate_limited"}}'}
German wall:
  gap: true
  source: "Zugriff verweigert\nBitte melden Sie sich an."
tool error:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: 'Error: ENOENT: no such file or directory, open ''lease.txt'''}
raised:
  gap: true
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: 'requests.exceptions.HTTPError: 503 Server Error: Service Unavailable for url: https://a.example/lease'}
please:
  gap: true
  source: Please sign in to view this document.
last page:
  gap: false
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: '{"data": [{"id": 1, "sum": 4}, {"id": 2, "sum": 9}], "has_more": false, "next_cursor": null}'}
cursor followed:
  gap: false
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: '{"data": [{"id": 1, "sum": 4}, {"id": 2, "sum": 9}], "next_cursor": "x1"}'}
    - {role: assistant, tool_calls: [{id: c1, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c1, content: '{"data": [{"id": 3, "sum": 5}], "next_cursor": null}'}
total reached:
  gap: false
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: '{"total": 3, "offset": 0, "items": [{"id": 1, "sum": 4}, {"id": 2, "sum": 9}]}'}
    - {role: assistant, tool_calls: [{id: c1, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c1, content: '{"total": 3, "offset": 2, "items": [{"id": 3, "sum": 5}]}'}
a price:
  gap: false
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: '{"items": [{"id": 1, "sum": 4}, {"id": 2, "sum": 9}], "total": 13}'}
quantities:
  gap: false
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: '{"items": [{"sku": "a", "quantity": 3}], "total_items": 3}'}
page by page:
  gap: false
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nPage 1 of 2"}
    - {role: assistant, tool_calls: [{id: c1, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c1, content: "Either party may end the lease with notice in writing.\nThe deposit is held in a separate account.\nPage 2 of 2"}
range by range:
  gap: false
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n[Showing lines 1-100 of 150. Use offset=101 to continue]"}
    - {role: assistant, tool_calls: [{id: c1, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c1, content: "Either party may end the lease with notice in writing.\nThe deposit is held in a separate account.\n[Showing lines 101-150 of 150]"}
numbered lines:
  gap: false
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: "1: rent\n2: roof\n(Showing lines 1-2. Use offset=3 to continue.)"}
    - {role: assistant, tool_calls: [{id: c1, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c1, content: "3: keys\n(End of file - total 3 lines)"}
fetched on:
  gap: false
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: "Contents of https://a.example/lease:\nThe tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n<error>Content truncated. Call the fetch tool with a start_index of 5000 to get more content.</error>"}
    - {role: assistant, tool_calls: [{id: c1, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c1, content: "Contents of https://a.example/lease:\nEither party may end the lease with notice in writing.\nThe deposit is held in a separate account.\n"}
read again:
  gap: false
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n[truncated]"}
    - {role: assistant, tool_calls: [{id: c1, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c1, content: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nEither party may end the lease with notice in writing.\nThe deposit is held in a separate account.\n"}
retried:
  gap: false
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: 503 Service Unavailable}
    - {role: assistant, tool_calls: [{id: c1, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c1, content: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\n"}
annex fetched:
  gap: false
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: "The tenant pays the rent on the first day of each month.\nThe landlord keeps the roof in repair.\nThe fees are set out in Annex B."}
    - {role: assistant, tool_calls: [{id: c1, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c1, content: "Annex B\nNo fees are due."}
ticket:
  gap: false
  source: "Subject: cannot pay\n403 Forbidden is all I get on the payment page."
access log:
  gap: false
  source: "10:01 GET /a 200\n10:02 GET /b 404 Not Found\n10:03 GET /c 200"
menu:
  gap: false
  source: "Home | Log in | Subscribe\nOak desk\nPrice: 240.00\nRead more"
about captchas:
  gap: false
  source: Sites ask you to verify that you are human. This article explains why they do.
no errors:
  gap: false
  source:
    - {role: user, content: Find the late fee.}
    - {role: assistant, tool_calls: [{id: c0, type: function, function: {name: read, arguments: '{}'}}]}
    - {role: tool, tool_call_id: c0, content: '{"errors": [], "data": {"fee": 4}}'}
help page:
  gap: false
  source: "Error 404: what it means\nA server sends this code when it has no page at the address. Check the spelling first.\nThen look for the page from the home page, or ask the owner of the site.\nOwners can add a redirect, so that old links keep working after a move.\nA good error page offers a search box and a link to the most read pages.\nSearch engines drop such addresses from their index after a few weeks.\n"
