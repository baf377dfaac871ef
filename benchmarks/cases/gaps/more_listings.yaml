# Model-written and model-labelled.
has_more_true:
  gap: true
  source: |
    {
      "object": "list",
      "data": [
        {"id": "ch_81a", "amount": 1200, "paid": true},
        {"id": "ch_81b", "amount": 560, "paid": true},
        {"id": "ch_81c", "amount": 9900, "paid": false}
      ],
      "url": "/v1/charges",
      "has_more": true
    }
has_more_false:
  gap: false
  source: |
    {
      "object": "list",
      "data": [
        {"id": "ch_81a", "amount": 1200, "paid": true},
        {"id": "ch_81b", "amount": 560, "paid": true},
        {"id": "ch_81c", "amount": 9900, "paid": false}
      ],
      "url": "/v1/charges",
      "has_more": false
    }
graphql_next_page:
  gap: true
  source: |
    {"data": {"repository": {"issues": {
      "nodes": [
        {"number": 12, "title": "Crash on save"},
        {"number": 15, "title": "Dark theme"}
      ],
      "pageInfo": {
        "endCursor": "Y3Vyc29yOjE1",
        "hasNextPage": true
      }
    }}}}
graphql_last_page:
  gap: false
  source: |
    {"data": {"repository": {"issues": {
      "nodes": [
        {"number": 12, "title": "Crash on save"},
        {"number": 15, "title": "Dark theme"}
      ],
      "pageInfo": {
        "endCursor": "Y3Vyc29yOjE1",
        "hasNextPage": false
      }
    }}}}
showing_some:
  gap: true
  source: |
    Search: cordless drill
    Sort by: price
    Showing 1–6 of 57 results
    Torvo D12, £39, rated 4 out of 5
    Torvo D18, £59
    Halden Compact, £64
    Halden Pro, £99
    Brix Hammer, £119
    Brix Max, £149
    Prices include VAT.
showing_all:
  gap: false
  source: |
    Search: cordless drill
    Sort by: price
    Showing 1–6 of 6 results
    Torvo D12, £39, rated 4 out of 5
    Torvo D18, £59
    Halden Compact, £64
    Halden Pro, £99
    Brix Hammer, £119
    Brix Max, £149
    Prices include VAT.
total_exceeds_rows:
  gap: true
  source: |
    {
      "startAt": 0,
      "maxResults": 3,
      "total": 41,
      "issues": [
        {"key": "OPS-1", "summary": "Renew certificate"},
        {"key": "OPS-2", "summary": "Rotate logs"},
        {"key": "OPS-3", "summary": "Patch the mail relay"}
      ]
    }
total_equals_rows:
  gap: false
  source: |
    {
      "startAt": 0,
      "maxResults": 50,
      "total": 3,
      "issues": [
        {"key": "OPS-1", "summary": "Renew certificate"},
        {"key": "OPS-2", "summary": "Rotate logs"},
        {"key": "OPS-3", "summary": "Patch the mail relay"}
      ]
    }
xml_is_truncated:
  gap: true
  source: |
    <ListBucketResult>
      <Name>survey-photos</Name>
      <KeyCount>2</KeyCount>
      <IsTruncated>true</IsTruncated>
      <NextContinuationToken>1ueGcxLPRx1Tr</NextContinuationToken>
      <Contents>
        <Key>north/001.jpg</Key><Size>48211</Size>
      </Contents>
      <Contents>
        <Key>north/002.jpg</Key><Size>50177</Size>
      </Contents>
    </ListBucketResult>
xml_not_truncated:
  gap: false
  source: |
    <ListBucketResult>
      <Name>survey-photos</Name>
      <KeyCount>2</KeyCount>
      <IsTruncated>false</IsTruncated>
      <Contents>
        <Key>north/001.jpg</Key><Size>48211</Size>
      </Contents>
      <Contents>
        <Key>north/002.jpg</Key><Size>50177</Size>
      </Contents>
    </ListBucketResult>
json_breaks_off:
  gap: true
  source: |
    {
      "order": "A-5512",
      "customer": "Lena Voss",
      "total": 57,
      "currency": "EUR",
      "placed": "2025-02-11",
      "items": [
        {"name": "Teapot", "price": 32},
        {"name": "Cup", "price": 10},
        {"name": "Tra
order_with_money_total:
  gap: false
  source: |
    {
      "order": "A-5512",
      "customer": "Lena Voss",
      "total": 57,
      "currency": "EUR",
      "placed": "2025-02-11",
      "items": [
        {"name": "Teapot", "price": 32},
        {"name": "Cup", "price": 10},
        {"name": "Tray", "price": 15}
      ],
      "next": null
    }
sentence_breaks_off:
  gap: true
  source: |
    Reference for Mr Idris Kane

    To whom it may concern,
    Idris worked in our warehouse for six years.
    He began as a picker and became a shift lead.
    He was punctual and well liked by his team.
    He holds a forklift licence.

    He left us in the spring of this year.
    His final salary, including the allowance for night work, came to a total of
ends_with_signature:
  gap: false
  source: |
    Reference for Mr Idris Kane

    To whom it may concern,
    Idris worked in our warehouse for six years.
    He began as a picker and became a shift lead.
    He was punctual and well liked by his team.
    He holds a forklift licence.

    He left us in the spring of this year.
    I would gladly employ him again.
    Marta Lind
    Sent from my phone
csv_breaks_off:
  gap: true
  source: |
    employee,department,start_date,salary,city
    A. Roos,Finance,2019-03-01,54000,Utrecht
    B. Nagy,Sales,2020-07-15,48000,Delft
    C. Idowu,Legal,2018-01-08,71000,Leiden
    D. Marin,Sales,2022-11-01,45000,Breda
    E. Falk,Support,2021-05-17,39000,Gouda
    F. Ito,Finance,2023-02-01,51000,Utrecht
    G. Perez,Support,2017-09-04,42000,Delft
    H. Olsen,Legal,2024-04-02,66000,Leiden
    I. Weber,Sales,2021-0
csv_without_final_stop:
  gap: false
  source: |
    employee,department,start_date,salary,city
    A. Roos,Finance,2019-03-01,54000,Utrecht
    B. Nagy,Sales,2020-07-15,48000,Delft
    C. Idowu,Legal,2018-01-08,71000,Leiden
    D. Marin,Sales,2022-11-01,45000,Breda
    E. Falk,Support,2021-05-17,39000,Gouda
    F. Ito,Finance,2023-02-01,51000,Utrecht
    G. Perez,Support,2017-09-04,42000,Delft
    H. Olsen,Legal,2024-04-02,66000,Leiden
    I. Weber,Sales,2021-06-01,47000,Breda
