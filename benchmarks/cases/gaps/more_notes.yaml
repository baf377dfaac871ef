# Model-written and model-labelled.
shell_output_cut:
  gap: true
  source: |
    $ ./migrate --verbose
    Connecting to orders_db
    Applying 0041_add_invoice_index... OK
    Applying 0042_split_address... OK
    Applying 0043_currency_column... OK
    ... [2184 lines truncated] ...
    Applying 0045_drop_legacy_flags... OK
    Rebuilding search index
    Vacuuming 14 tables
    Finished in 48.2 s
shell_log_about_truncating:
  gap: false
  source: |
    $ ./migrate --verbose
    Connecting to orders_db
    Applying 0041_add_invoice_index... OK
    Applying 0042_split_address... OK
    Applying 0043_currency_column... OK
    Applying 0044_reset_staging... OK
    NOTICE: table staging_rows truncated
    Applying 0045_drop_legacy_flags... OK
    Rebuilding search index
    Vacuuming 14 tables
    Finished in 48.2 s
fetcher_start_index:
  gap: true
  source: |
    Contents of https://allotment.example/compost:
    # Making compost
    A heap needs air, water and a mix of materials.
    ## What goes in
    Use two parts of dry leaves to one of kitchen scraps.
    Leave out meat and dairy.
    ## Turning
    Turn the heap every ten days in summer.
    It should feel like a damp sponge.
    <error>Content truncated. Call the fetch tool with a start_index of 5000 to get more content.</error>
article_in_a_series:
  gap: false
  source: |
    Contents of https://allotment.example/compost:
    # Making compost
    Part 2 of 5 in our series on soil.
    A heap needs air, water and a mix of materials.
    ## What goes in
    Use two parts of dry leaves to one of kitchen scraps.
    Leave out meat and dairy.
    ## Turning
    Turn the heap every ten days in summer.
    It should feel like a damp sponge.
    Next in the series: leaf mould.
mail_clipped:
  gap: true
  source: |
    From: Hedda Brun <hedda@fjordline.example>
    To: Purchasing
    Subject: Terms for next year

    Hello all,
    The supplier has answered about the framework deal.
    Prices for pallets stay at 11.40 each.
    Crates go up by four percent.
    The other changes are these:
    [Message clipped]  View entire message
mail_with_quoted_ellipsis:
  gap: false
  source: |
    From: Hedda Brun <hedda@fjordline.example>
    To: Purchasing
    Subject: Terms for next year

    Hello all,
    The supplier has answered about the framework deal.
    Prices for pallets stay at 11.40 each.
    Their letter says "we value the partnership ... and will not raise freight before June".
    Crates go up by four percent.
    The other changes are these:
    payment moves to 45 days, and the minimum order to 200 units.
    Regards, Hedda
tokens_omitted:
  gap: true
  source: |
    # Changelog
    ## 3.2.0
    - Added export to Parquet.
    - Dropped Python 3.9.
    ## 3.1.0
    - Faster start-up.
    …9412 tokens truncated…
    ## 1.0.1
    - Fixed a crash on empty files.
    ## 1.0.0
    - First release.
changelog_mentions_truncation:
  gap: false
  source: |
    # Changelog
    ## 3.2.0
    - Added export to Parquet.
    - Dropped Python 3.9.
    - Fixed: output was truncated when a title held a tab.
    ## 3.1.0
    - Faster start-up.
    ## 1.0.1
    - Fixed a crash on empty files.
    ## 1.0.0
    - First release.
dataframe_rows_hidden:
  gap: true
  source: |
    >>> print(readings)
         station   flow  level   temp
    0       1041  12.80   0.94   7.10
    1       1042  13.15   0.97   7.30
    2       1043   9.02   0.71   6.80
    ..       ...    ...    ...    ...
    477     2210  44.10   2.05   9.90
    478     2211  41.76   1.98   9.40
    479     2212  40.03   1.91   9.50

    [480 rows x 4 columns]
table_of_numbers:
  gap: false
  source: |
    >>> print(readings)
         station   flow  level   temp
    0       1041  12.80   0.94   7.10
    1       1042  13.15   0.97   7.30
    2       1043   9.02   0.71   6.80
    3       2210  44.10   2.05   9.90
    4       2211  41.76   1.98   9.40
    5       2212  40.03   1.91   9.50

    [6 rows x 4 columns]
character_limit:
  gap: true
  source: |
    Grant application: Riverside Reading Club
    Applicant: Imke Sool
    Amount sought: 4,200
    Purpose:
    We run weekly sessions for forty children.
    The grant would buy books and shelving.
    Budget:
    Books 3,000

    (Document exceeds the maximum length. Only the first 2,000 characters are included.)
form_with_character_limit:
  gap: false
  source: |
    Grant application: Riverside Reading Club
    Applicant: Imke Sool
    Amount sought: 4,200
    Purpose (limit 500 characters; longer answers will be truncated):
    We run weekly sessions for forty children.
    The grant would buy books and shelving.
    Budget:
    Books 3,000
    Shelving 1,200
    Signed: I. Sool
german_shortened:
  gap: true
  source: |
    Mietvertrag über Wohnraum
    Vermieterin: Elke Brandt
    Mieter: Jonas Weil
    § 1 Mietsache
    Vermietet wird die Wohnung im 2. Stock, Lindenweg 4.
    § 2 Mietzeit
    Das Mietverhältnis beginnt am 1. April 2025.
    § 3 Miete
    Die Kaltmiete beträgt 780 Euro.
    [Text gekürzt: 14.200 weitere Zeichen nicht angezeigt]
german_complete:
  gap: false
  source: |
    Mietvertrag über Wohnraum
    Vermieterin: Elke Brandt
    Mieter: Jonas Weil
    § 1 Mietsache
    Vermietet wird die Wohnung im 2. Stock, Lindenweg 4.
    § 2 Mietzeit
    Das Mietverhältnis beginnt am 1. April 2025.
    § 3 Miete
    Die Kaltmiete beträgt 780 Euro.
    Bei Zahlungsverzug darf die Kaution nicht gekürzt werden.
    Kassel, 3. März 2025. Seite 1 von 1
node_more_items:
  gap: true
  source: |
    > await listDevices()
    [
      'sensor-hall-01',
      'sensor-hall-02',
      'sensor-dock-01',
      'sensor-dock-02',
      'gateway-north',
      'gateway-south',
      ... 214 more items
    ]
code_with_ellipses:
  gap: false
  source: |
    class Store(Protocol):
        def get(self, key: str) -> bytes: ...
        def put(self, key: str, value: bytes) -> None:
            ...

    def preview(text, limit=80):
        if len(text) > limit:
            return text[:limit] + "... [truncated]"
        return text
    PAGE = {"has_more": True, "next_cursor": "abc"}
