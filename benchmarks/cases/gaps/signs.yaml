log at its limit: {gap: true, source: "12:00:01 build started\n12:00:09 compiling core\nJob's log exceeded limit of 4194304 bytes.\n"}
capped output: {gap: true, source: "a.txt\nb.txt\n*** Output capped at 500 lines ***\n"}
log size reached: {gap: true, source: "09:14 GET /a 200\n09:15 GET /b 200\n-- maximum log size reached, further output suppressed --\n"}
limited preview: {gap: true, source: "Preview limited to the first 50 rows.\nid,name\n1,Ana\n2,Bo\n"}
row limit: {gap: true, source: "id,name\n1,Ana\n2,Bo\n(Row limit of 1,000 reached)\n"}
rate limit in a log: {gap: false, source: "Subject: night run\n09:14 GET /a 200\n09:15 WARN rate limit reached, retrying in 5 s\n09:16 GET /a 200\n"}
credit limit: {gap: false, source: "Card statement\nNote: credit limit exceeded on 4 May.\nBalance 2,140.00\n"}
rounded figures: {gap: false, source: "Rates\nUSD 1.08\nNote: exchange rates are truncated to two decimals.\n"}
omitted citations: {gap: false, source: "The court held that notice was due (citations omitted).\n4. [Intentionally omitted]\n5. Costs follow the event.\n"}
more prompt: {gap: true, source: "interface Gi0/1\n ip address 10.0.0.1\n <--- More --->\n"}
less prompt: {gap: true, source: "commit 4f2a\nAuthor: Ana\n\n    Fix the parser\n:\n"}
key prompt: {gap: true, source: "PORT  STATE\n1  up\n2  down\nPress <space> for more, q to quit\n"}
answered prompt: {gap: false, source: "interface Gi0/1\n --More-- \ninterface Gi0/2\nend\nsw1#\n"}
end of a pager: {gap: false, source: "commit 4f2a\nAuthor: Ana\n\n    Fix the parser\n(END)\n"}
offer of the rest: {gap: true, source: "The port will close in May, the council said.\n\nWant to read the rest?\nBecome a member for 4 a month.\n"}
offer of a newsletter: {gap: false, source: "The port will close in May, the council said.\n\nSubscribe to our newsletter and keep reading us every week.\n"}
lone numbers skip:
  gap: true
  source: |
    The tenant pays the rent on the first day of each month, by transfer.
    1
    The landlord keeps the roof and the outer walls of the house in repair.
    2
    Either party may end the lease with three months of notice in writing.
    4
lone numbers whole:
  gap: false
  source: |
    The tenant pays the rent on the first day of each month, by transfer.
    1
    The landlord keeps the roof and the outer walls of the house in repair.
    2
    Either party may end the lease with three months of notice in writing.
    3
slides skip: {gap: true, source: "## Slide 1: Plan\nGrow.\n## Slide 2: Market\nLarge.\n## Slide 5: Team\nFour people.\n"}
slides whole: {gap: false, source: "## Slide 1: Plan\nGrow.\n## Slide 2: Market\nLarge.\n## Slide 3: Team\nFour people.\n"}
empty page element: {gap: true, source: "<page n=\"1\">Rent is due monthly.</page>\n<page n=\"2\"></page>\n<page n=\"3\">Signed.</page>\n"}
page break elements: {gap: false, source: "<page n=\"1\"/>Rent is due monthly.\n<page n=\"2\"/>Signed.\n"}
empty page object: {gap: true, source: '{"pages": [{"page": 1, "text": "Rent is due monthly."}, {"page": 2, "text": ""}]}'}
full page objects: {gap: false, source: '{"pages": [{"page": 1, "text": "Rent is due monthly."}, {"page": 2, "text": "Signed."}]}'}
short fragments: {gap: true, source: "Delivery note 4471\nii ,l rn .. tl ;i e Il 'n fi r. vv l1 :t nn ,. iI w ti .r m\nSigned at the gate.\n"}
knitting pattern: {gap: false, source: "Row 1: k2, p2, yo, k2tog, sl1, k1, psso, p2, k4, yo, ssk, k1, p3, m1, k2, p1, rep to end.\n"}
chess moves: {gap: false, source: "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 1-0\n"}
annex as subject: {gap: true, source: "The supplier delivers monthly. Annex B lists the prices.\nSigned in Leeds.\n"}
one annex of two:
  gap: true
  source: |
    The supplier delivers the goods (Annex A) at the agreed prices (Annex B), on the first day of each month.
    Signed in Leeds.

    Annex A
    Bolts and nuts.
