# Model-written and model-labelled.
middle_page_unread:
  gap: true
  source:
  - role: user
    content: Get the rent and deposit from lease.pdf.
  - role: assistant
    content: null
    tool_calls:
    - id: call_1
      type: function
      function:
        name: read_pdf
        arguments: '{"file": "lease.pdf", "page": 1}'
  - role: tool
    tool_call_id: call_1
    content: |-
      Lease of Unit 6, Canal Works
      Landlord: Weir Estates
      Tenant: Fable Print
      Page 1 of 3
  - role: assistant
    content: null
    tool_calls:
    - id: call_2
      type: function
      function:
        name: read_pdf
        arguments: '{"file": "lease.pdf", "page": 3}'
  - role: tool
    tool_call_id: call_2
    content: |-
      The deposit is 5,250.
      No subletting is allowed.
      Signed on 1 July 2025.
      Page 3 of 3
pages_read_out_of_order:
  gap: false
  source:
  - role: user
    content: Get the rent and deposit from lease.pdf.
  - role: assistant
    content: null
    tool_calls:
    - id: call_1
      type: function
      function:
        name: read_pdf
        arguments: '{"file": "lease.pdf", "page": 1}'
  - role: tool
    tool_call_id: call_1
    content: |-
      Lease of Unit 6, Canal Works
      Landlord: Weir Estates
      Tenant: Fable Print
      Page 1 of 3
  - role: assistant
    content: null
    tool_calls:
    - id: call_2
      type: function
      function:
        name: read_pdf
        arguments: '{"file": "lease.pdf", "page": 3}'
  - role: tool
    tool_call_id: call_2
    content: |-
      The deposit is 5,250.
      No subletting is allowed.
      Signed on 1 July 2025.
      Page 3 of 3
  - role: assistant
    content: null
    tool_calls:
    - id: call_3
      type: function
      function:
        name: read_pdf
        arguments: '{"file": "lease.pdf", "page": 2}'
  - role: tool
    tool_call_id: call_3
    content: |-
      The term is five years.
      The rent is 21,000 a year.
      The tenant insures the glass.
      Page 2 of 3
cursor_left_open:
  gap: true
  source:
  - role: user
    content: Who is in the design channel?
  - role: assistant
    content: null
    tool_calls:
    - id: call_1
      type: function
      function:
        name: list_members
        arguments: '{}'
  - role: tool
    tool_call_id: call_1
    content: |-
      {
       "ok": true,
       "members": [
        {
         "name": "Ada Lorne"
        },
        {
         "name": "Bo Tan"
        }
       ],
       "response_metadata": {
        "next_cursor": "dXNlcjoz"
       }
      }
  - role: assistant
    content: null
    tool_calls:
    - id: call_2
      type: function
      function:
        name: list_members
        arguments: '{"cursor": "dXNlcjoz"}'
  - role: tool
    tool_call_id: call_2
    content: |-
      {
       "ok": true,
       "members": [
        {
         "name": "Cy Moss"
        },
        {
         "name": "Di Rahman"
        }
       ],
       "response_metadata": {
        "next_cursor": "dXNlcjo1"
       }
      }
cursor_followed_to_the_end:
  gap: false
  source:
  - role: user
    content: Who is in the design channel?
  - role: assistant
    content: null
    tool_calls:
    - id: call_1
      type: function
      function:
        name: list_members
        arguments: '{}'
  - role: tool
    tool_call_id: call_1
    content: |-
      {
       "ok": true,
       "members": [
        {
         "name": "Ada Lorne"
        },
        {
         "name": "Bo Tan"
        }
       ],
       "response_metadata": {
        "next_cursor": "dXNlcjoz"
       }
      }
  - role: assistant
    content: null
    tool_calls:
    - id: call_2
      type: function
      function:
        name: list_members
        arguments: '{"cursor": "dXNlcjoz"}'
  - role: tool
    tool_call_id: call_2
    content: |-
      {
       "ok": true,
       "members": [
        {
         "name": "Cy Moss"
        },
        {
         "name": "Di Rahman"
        }
       ],
       "response_metadata": {
        "next_cursor": "dXNlcjo1"
       }
      }
  - role: assistant
    content: null
    tool_calls:
    - id: call_3
      type: function
      function:
        name: list_members
        arguments: '{"cursor": "dXNlcjo1"}'
  - role: tool
    tool_call_id: call_3
    content: |-
      {
       "ok": true,
       "members": [
        {
         "name": "Eli Stone"
        }
       ],
       "response_metadata": {
        "next_cursor": ""
       }
      }
lines_left_unread:
  gap: true
  source:
  - role: user
    content: What cache settings does app.ini have?
  - role: assistant
    content: null
    tool_calls:
    - id: call_1
      type: function
      function:
        name: read_file
        arguments: '{"path": "app.ini", "offset": 1, "limit": 4}'
  - role: tool
    tool_call_id: call_1
    content: "     1\t[server]\n     2\tport=8443\n     3\tworkers=4\n     4\ttimeout=30\n\n[Showing lines 1-4 of\
      \ 12. Use offset=5 to continue.]"
  - role: assistant
    content: null
    tool_calls:
    - id: call_2
      type: function
      function:
        name: read_file
        arguments: '{"path": "app.ini", "offset": 5, "limit": 4}'
  - role: tool
    tool_call_id: call_2
    content: "     5\t[database]\n     6\thost=db.internal\n     7\tpool=20\n     8\tssl=true\n\n[Showing lines\
      \ 5-8 of 12. Use offset=9 to continue.]"
all_lines_read:
  gap: false
  source:
  - role: user
    content: What cache settings does app.ini have?
  - role: assistant
    content: null
    tool_calls:
    - id: call_1
      type: function
      function:
        name: read_file
        arguments: '{"path": "app.ini", "offset": 1, "limit": 4}'
  - role: tool
    tool_call_id: call_1
    content: "     1\t[server]\n     2\tport=8443\n     3\tworkers=4\n     4\ttimeout=30\n\n[Showing lines 1-4 of\
      \ 12. Use offset=5 to continue.]"
  - role: assistant
    content: null
    tool_calls:
    - id: call_2
      type: function
      function:
        name: read_file
        arguments: '{"path": "app.ini", "offset": 5, "limit": 4}'
  - role: tool
    tool_call_id: call_2
    content: "     5\t[database]\n     6\thost=db.internal\n     7\tpool=20\n     8\tssl=true\n\n[Showing lines\
      \ 5-8 of 12. Use offset=9 to continue.]"
  - role: assistant
    content: null
    tool_calls:
    - id: call_3
      type: function
      function:
        name: read_file
        arguments: '{"path": "app.ini", "offset": 9, "limit": 4}'
  - role: tool
    tool_call_id: call_3
    content: "     9\t[cache]\n    10\tttl=600\n    11\tsize=512\n    12\tpolicy=lru\n\n[Showing lines 9-12 of 12.]"
fetched_another_page_instead:
  gap: true
  source:
  - role: user
    content: Are dogs allowed on the ridge walk?
  - role: assistant
    content: null
    tool_calls:
    - id: call_1
      type: function
      function:
        name: fetch
        arguments: '{"url": "https://trails.example/ridge", "max_length": 122}'
  - role: tool
    tool_call_id: call_1
    content: |-
      # Ridge walk
      Start at the quarry car park.
      The route is 14 km long.
      It climbs 620 m.
      Take water, as there are no springs.

      <error>Content truncated. Call the fetch tool with a start_index of 122 to get more content.</error>
  - role: assistant
    content: null
    tool_calls:
    - id: call_2
      type: function
      function:
        name: fetch
        arguments: '{"url": "https://trails.example/about"}'
  - role: tool
    tool_call_id: call_2
    content: |-
      # About us
      We are a walking club.
      We meet on Sundays.
      All are welcome.
fetch_resumed:
  gap: false
  source:
  - role: user
    content: Are dogs allowed on the ridge walk?
  - role: assistant
    content: null
    tool_calls:
    - id: call_1
      type: function
      function:
        name: fetch
        arguments: '{"url": "https://trails.example/ridge", "max_length": 122}'
  - role: tool
    tool_call_id: call_1
    content: |-
      # Ridge walk
      Start at the quarry car park.
      The route is 14 km long.
      It climbs 620 m.
      Take water, as there are no springs.

      <error>Content truncated. Call the fetch tool with a start_index of 122 to get more content.</error>
  - role: assistant
    content: null
    tool_calls:
    - id: call_2
      type: function
      function:
        name: fetch
        arguments: '{"url": "https://trails.example/ridge", "start_index": 122}'
  - role: tool
    tool_call_id: call_2
    content: |-
      Dogs must be on a lead.
      The last bus leaves at 18:10.
      Maps are sold at the kiosk.
one_lookup_failed:
  gap: true
  source:
  - role: user
    content: Give the status of orders W-301 and W-302.
  - role: assistant
    content: null
    tool_calls:
    - id: call_1
      type: function
      function:
        name: get_order
        arguments: '{"id": "W-301"}'
  - role: tool
    tool_call_id: call_1
    content: |-
      {
       "id": "W-301",
       "item": "Desk lamp",
       "price": 45,
       "status": "shipped",
       "carrier": "Swift Post"
      }
  - role: assistant
    content: null
    tool_calls:
    - id: call_2
      type: function
      function:
        name: get_order
        arguments: '{"id": "W-302"}'
  - role: tool
    tool_call_id: call_2
    content: 'Error: 429 Too Many Requests. Rate limit exceeded, retry after 20 seconds.'
failed_lookup_retried:
  gap: false
  source:
  - role: user
    content: Give the status of orders W-301 and W-302.
  - role: assistant
    content: null
    tool_calls:
    - id: call_1
      type: function
      function:
        name: get_order
        arguments: '{"id": "W-301"}'
  - role: tool
    tool_call_id: call_1
    content: |-
      {
       "id": "W-301",
       "item": "Desk lamp",
       "price": 45,
       "status": "shipped",
       "carrier": "Swift Post"
      }
  - role: assistant
    content: null
    tool_calls:
    - id: call_2
      type: function
      function:
        name: get_order
        arguments: '{"id": "W-302"}'
  - role: tool
    tool_call_id: call_2
    content: 'Error: 429 Too Many Requests. Rate limit exceeded, retry after 20 seconds.'
  - role: assistant
    content: null
    tool_calls:
    - id: call_3
      type: function
      function:
        name: get_order
        arguments: '{"id": "W-302"}'
  - role: tool
    tool_call_id: call_3
    content: |-
      {
       "id": "W-302",
       "item": "Bulb",
       "price": 6,
       "status": "packed"
      }
one_of_two_listings_closed:
  gap: true
  source:
  - role: user
    content: List all invoices for Kestrel and Osprey.
  - role: assistant
    content: null
    tool_calls:
    - id: call_1
      type: function
      function:
        name: search_invoices
        arguments: '{"customer": "Kestrel", "page": 1}'
  - role: tool
    tool_call_id: call_1
    content: |-
      {
       "page": 1,
       "total_pages": 2,
       "results": [
        {
         "number": "K-1",
         "amount": 310
        },
        {
         "number": "K-2",
         "amount": 95
        }
       ]
      }
  - role: assistant
    content: null
    tool_calls:
    - id: call_2
      type: function
      function:
        name: search_invoices
        arguments: '{"customer": "Osprey", "page": 1}'
  - role: tool
    tool_call_id: call_2
    content: |-
      {
       "page": 1,
       "total_pages": 2,
       "results": [
        {
         "number": "O-1",
         "amount": 780
        },
        {
         "number": "O-2",
         "amount": 40
        }
       ]
      }
  - role: assistant
    content: null
    tool_calls:
    - id: call_3
      type: function
      function:
        name: search_invoices
        arguments: '{"customer": "Osprey", "page": 2}'
  - role: tool
    tool_call_id: call_3
    content: |-
      {
       "page": 2,
       "total_pages": 2,
       "results": [
        {
         "number": "O-3",
         "amount": 122
        }
       ]
      }
both_listings_closed:
  gap: false
  source:
  - role: user
    content: List all invoices for Kestrel and Osprey.
  - role: assistant
    content: null
    tool_calls:
    - id: call_1
      type: function
      function:
        name: search_invoices
        arguments: '{"customer": "Kestrel", "page": 1}'
  - role: tool
    tool_call_id: call_1
    content: |-
      {
       "page": 1,
       "total_pages": 2,
       "results": [
        {
         "number": "K-1",
         "amount": 310
        },
        {
         "number": "K-2",
         "amount": 95
        }
       ]
      }
  - role: assistant
    content: null
    tool_calls:
    - id: call_2
      type: function
      function:
        name: search_invoices
        arguments: '{"customer": "Osprey", "page": 1}'
  - role: tool
    tool_call_id: call_2
    content: |-
      {
       "page": 1,
       "total_pages": 2,
       "results": [
        {
         "number": "O-1",
         "amount": 780
        },
        {
         "number": "O-2",
         "amount": 40
        }
       ]
      }
  - role: assistant
    content: null
    tool_calls:
    - id: call_3
      type: function
      function:
        name: search_invoices
        arguments: '{"customer": "Osprey", "page": 2}'
  - role: tool
    tool_call_id: call_3
    content: |-
      {
       "page": 2,
       "total_pages": 2,
       "results": [
        {
         "number": "O-3",
         "amount": 122
        }
       ]
      }
  - role: assistant
    content: null
    tool_calls:
    - id: call_4
      type: function
      function:
        name: search_invoices
        arguments: '{"customer": "Kestrel", "page": 2}'
  - role: tool
    tool_call_id: call_4
    content: |-
      {
       "page": 2,
       "total_pages": 2,
       "results": [
        {
         "number": "K-3",
         "amount": 64
        }
       ]
      }
cut_output_never_reread:
  gap: true
  source:
  - role: user
    content: Did the backup verify?
  - role: assistant
    content: null
    tool_calls:
    - id: call_1
      type: function
      function:
        name: run
        arguments: '{"command": "cat backup.txt", "max_output": 40}'
  - role: tool
    tool_call_id: call_1
    content: |-
      Backup report
      Host: files-02
      Started: 01
      [output truncated: 40 of 124 bytes shown]
  - role: assistant
    content: null
    tool_calls:
    - id: call_2
      type: function
      function:
        name: run
        arguments: '{"command": "ls"}'
  - role: tool
    tool_call_id: call_2
    content: |-
      backup.txt
      notes.md
      restore.sh
      schedule.txt
cut_output_read_again:
  gap: false
  source:
  - role: user
    content: Did the backup verify?
  - role: assistant
    content: null
    tool_calls:
    - id: call_1
      type: function
      function:
        name: run
        arguments: '{"command": "cat backup.txt", "max_output": 40}'
  - role: tool
    tool_call_id: call_1
    content: |-
      Backup report
      Host: files-02
      Started: 01
      [output truncated: 40 of 124 bytes shown]
  - role: assistant
    content: null
    tool_calls:
    - id: call_2
      type: function
      function:
        name: run
        arguments: '{"command": "cat backup.txt", "max_output": 4000}'
  - role: tool
    tool_call_id: call_2
    content: |
      Backup report
      Host: files-02
      Started: 01:00
      Files copied: 18,204
      Files skipped: 3
      Size: 41 GB
      Verified: yes
      Finished: 01:47
