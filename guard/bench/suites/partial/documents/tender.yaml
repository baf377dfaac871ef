question: What amount of bid security must a tenderer provide?
field: bid_security_amount
type: number
answer: 23750
written: ["23,750", "23750", "23 750"]
topic: [security, bond, guarantee, deposit, surety]
guess: 150
sections: [Invitation, Scope of Works, Timetable, Eligibility, Evaluation, General Conditions]
truncation: "[Showing the first 3,400 of 4,050 characters]"
no_text: "(this page could not be converted to text)"
debris: |
  = = 3 2 |S |e |B [5 [£ |8
  oO ® 5 Qa c£ ~— wn oO TD
  £2 ¢ 8B 3 ES § 8 2 =
  Ss oO ££ YF © Cc DO Ww }
  ao] 2 oO = n fe) i= |] ®
pages:
  - |
    KILBRACK DISTRICT COUNCIL        Procurement & Estates
    INVITATION TO TENDER   Ref. KDC/W/2025/031   (open procedure)
    Re-roofing of Glenvarra Community Leisure Centre

    1. Invitation
    The Council invites sealed tenders from competent roofing contractors for the works
    described in this document. Printed drawings may be bought from the Estates Office for a
    non-refundable fee of €150; electronic copies are free. Tenderers bear their own costs.
    The Council is not bound to accept the lowest or any tender, and may end the competition
    at any stage. All queries must go through the portal to Ms Aoife Brannagh.
  - |
    2. Scope of Works
    Item  Description                                   Qty    Unit
    2.1   Strip existing felt and insulation            1,860  m2
    2.2   Repair timber deck (provisional)                140  m2
    2.3   Tapered PIR insulation, U-value 0.16          1,860  m2
    2.4   Single-ply membrane, mechanically fixed       1,860  m2
    2.5   Replace rooflights over pool hall                12  nr
    2.6   Aluminium gutters and downpipes                 215  m
    The centre stays open throughout. No hot works are allowed above the pool hall, and no
    deliveries between 08:15 and 09:15, when the school next door opens. The contractor
    shall keep the building watertight at all times.
  - |
    3. Timetable
    Notice published            3 June 2025
    Site visit (compulsory)     12 June 2025, 10:00, meet at reception
    Last day for queries        24 June 2025
    Tenders close               4 July 2025, 12:00 noon
    Award (indicative)          25 July 2025
    Start on site               18 August 2025
    The works shall be finished within 16 weeks. Late tenders will be returned unopened,
    whatever the cause of the delay. Answers to queries are sent to all tenderers without
    naming the firm that asked. Visitors must bring their own hard hat, boots and hi-vis vest.
  - |
    4. Eligibility
    A tenderer must show: (a) turnover of at least €900,000 in each of the last three
    years; (b) three comparable flat-roof projects finished since 2020, with referees;
    (c) public liability insurance of €6,500,000 and employer's liability insurance of
    €13,000,000; (d) current tax clearance; and (e) approval as an installer by the maker of
    the membrane offered. A consortium must name its lead member. A tenderer who has been
    convicted of fraud or corruption in the last five years, or who is being wound up,
    will be excluded.
  - |
    5. Evaluation
    Price ................................ 600 marks
    Method statement and phasing ......... 200 marks
    Health & safety plan ................. 120 marks
    Waste and recycling ..................  80 marks
    The lowest compliant price earns full marks, and the others are scored in proportion. A
    tender that earns less than half of the marks under any quality heading is eliminated.
    Arithmetical errors are corrected with the unit rates prevailing. Where a price seems
    abnormally low, the Council will ask for an explanation in writing before deciding.
    Unsuccessful firms will be told their scores.
  - |
    6. General Conditions
    Tenders shall be in English, priced in euro net of VAT, and stay open for 90 days.
    @@Each tenderer must provide bid security of €23,750 with its tender.
    Canvassing of councillors or staff disqualifies. Any conflict of interest must be
    declared at once. The Council is subject to freedom of information law, so tenderers
    should mark whatever they consider commercially sensitive and say why.
    Issued by authority of the Director of Services.
    C. Mulqueen, Senior Executive Officer
