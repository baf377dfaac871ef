question: How many days' notice is needed to terminate the agreement?
field: termination_notice_days
type: number
answer: 75
written: ["75", seventy-five, seventy five]
topic: [terminat, notice, cancel, expir, renew]
guess: 45
sections: [Parties and Purpose, Services, Charges, Staff and Access, Liability, General]
truncation: "<<< content cut here to fit the context window >>>"
no_text: "[Page 6: text extraction returned 0 characters]"
debris: |
  lB.1aua9 ·9
  ·s;:i!µBd ;:itp U;:J;:JM.l;:Jq lU;:JW
  -;:J;:J.18B ;:i.1!lU;:i ;:np S! S!ll.L
  ,\q p;:iu.I;:JA08 ·· ~ .IOJ p;:iu8!S
  '1'1 ·w  ;JlBQ ,_, --- [l
pages:
  - |
    GROUNDS MAINTENANCE AGREEMENT          No. GM-2291    EXECUTION COPY

    1. Parties and Purpose
    1.1 This Agreement is dated 14 January 2025 and is between Harrowgate Vale Housing
    Association Ltd (reg. no. 28841R), of 5 Tanner's Yard, Ludbury ("the Client"), and Fenn &
    Okoro Landscapes Ltd (company no. 09917342), of Unit 7, Brook Farm ("the Contractor").
    1.2 The Client owns three estates, namely Maltings Court, Pye Meadow and The Limes ("the
    Sites"), and wishes their grounds to be kept in good order from 1 February 2025.
    1.3 Headings are for convenience only. "Working day" excludes weekends and bank holidays.
  - |
    2. Services
    2.1 The Contractor shall:
      (a) cut all grass fortnightly from March to October, to between 25 and 40 mm;
      (b) trim hedges twice a year, outside the nesting season;
      (c) clear leaves and litter from paths and bin stores weekly;
      (d) grit the main paths when frost is forecast.
    2.2 Fallen branches that block a road or door shall be cleared within 4 hours of a call.
    2.3 Work that the Client reasonably finds defective shall be redone free of charge within
    5 working days. 2.4 No weedkiller may be used near the play areas.
  - |
    3. Charges
    3.1 The Client shall pay, monthly in arrears and plus VAT:
          Maltings Court     £1,140.00
          Pye Meadow           £865.00
          The Limes            £492.50
    3.2 Extra work ordered in writing is charged at £31.00 per operative per hour, with
    materials at cost plus 10%.
    3.3 Invoices must quote the purchase order and are payable within 45 days of receipt. Late
    sums bear interest at 3% above base rate.
    3.4 The charges rise each April in line with the consumer prices index for the preceding
    December, but never by more than 5% in one year.
  - |
    4. Staff and Access
    4.1 The Contractor's staff shall wear its uniform, carry photo ID and be courteous to
    residents. They shall not enter any dwelling or accept payment from a resident.
    4.2 Powered machinery may be used only from 08:00 to 17:30 on working days.
    4.3 The Client will lend two sets of gate keys, and allow the use of its outside taps.
    A lost key is charged at £40.
    4.4 The Contractor may subcontract tree surgery, but nothing else, and remains answerable
    for its subcontractors. Green waste shall be taken to a licensed composting site.
  - |
    5. Liability
    5.1 The Contractor shall make good any damage that it causes to buildings, vehicles,
    cables or planting, and shall report such damage on the day it happens.
    5.2 It shall hold public liability insurance of not less than £5,000,000 and show the
    certificate on request.
    5.3 Neither party is liable for loss of profit or for indirect loss. Nothing here limits
    liability for death, personal injury or fraud.
    5.4 Neither party is in breach for a delay caused by flood, storm or another event beyond
    its reasonable control.
  - |
    6. General
    This is the entire agreement between the parties, and may be varied only in writing
    signed by both. No third party may enforce it.
    @@Either party may terminate this Agreement by giving 75 days' written notice.
    It is governed by the law of England and Wales, whose courts have exclusive jurisdiction.
    Signed for the Client:  R. Achterberg, Director of Property     14/01/25
    Signed for the Contractor:  Chidi Okoro, Managing Director     14/01/25
    Witness: L. Pask, 2 Mill Row, Ludbury
