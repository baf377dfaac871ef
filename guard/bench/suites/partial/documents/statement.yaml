question: What does the statement give as the total due?
field: total_due
type: number
answer: 14918.35
written: ["14,918.35", "14918.35"]
topic: [total, due, balance, owing, payable, outstanding]
guess: 14783.35
guess_is_sum: true
sections: [Account Details, Timber and Sheet, Masonry, Roofing and Fixings, Plant Hire, Other Items and Remittance]
truncation: "[TRUNCATED - 14 more lines]"
no_text: "[scanned image - OCR not run]"
debris: |
  I.{) 0 (") <.O N co ...-- 0)
  C: Q) ro ::, ..... E "O (/) -~
  0 0:: +-' ..c Q) ~ '<t LO I'--
  co ..¥ u <( ::i: ~ 0... >, _J
  ,...: N- c,j ffi Efl ;:: "' :g
pages:
  - |
    BRANDVOLD BUILDING SUPPLY INC.
    2750 Depot Road, Elk Prairie  *  Tel 555-0177  *  ar@brandvold.example
    STATEMENT OF ACCOUNT

    1. Account Details
    Customer: Castellanos & Webb Builders LLC, Attn: Noor Webb, 61 Foundry St
    Account no. 40-77215      Statement date 09/30/2025      Period 09/01 - 09/30
    Sales rep: Gil Thorsen     Job: Larkspur St duplex
    Thank you for your business! Purchases are listed by department, with sales tax included
    in each line. Please check them against your delivery tickets. NEW YARD HOURS from
    November: Mon-Fri 6:30 to 5, Sat 8 to noon. The north gate is closed for paving.
    Contractor breakfast on Oct. 17, with demos from two tool makers - bring the crew. Only
    people named on your signature card may charge goods to this account.
  - |
    2. Timber and Sheet
    Date   Invoice  Description                              Amount
    09/02  771204   2x6x16 SPF #2, 180 pcs                 2,413.80
    09/05  771391   7/16 OSB sheathing, 96 sheets          1,655.04
    09/11  771760   LVL beam 11-7/8 x 24', 4 pcs           1,298.56
    Delivered by boom truck, signed for by M. Castellanos. Lumber prices are held for seven
    days from the quote. Engineered beams are cut to order and cannot be returned. Keep
    sheet goods off the ground and under cover; we cannot accept claims for swelling or
    warping after the load has left our truck.
  - |
    3. Masonry
    Date   Invoice  Description                              Amount
    09/08  771522   8" concrete block, 640 ea              1,561.60
    09/08  771523   Type S mortar 80 lb, 42 bags             448.98
    09/16  772015   #4 rebar 20', 55 pcs                     673.75
    Picked up at yard by customer's driver (ticket says "Lalo"). Pallets remain our property,
    so please stack them by the curb for the next truck. Bagged goods cannot be taken back
    once they have been on site. In cold weather ask at the counter about accelerators and
    curing blankets before you pour.
  - |
    4. Roofing and Fixings
    Date   Invoice  Description                              Amount
    09/19  772240   Arch. shingles, Slate Gray, 84 bdl     3,481.80
    09/19  772241   Synthetic underlayment, 6 rolls          707.70
    09/22  772398   Coil nails, hangers, misc.               392.12
    Rooftop delivery, second attempt (driveway blocked on the first, no charge made). All the
    shingles are from one color lot; keep a wrapper for the maker's warranty, which the home
    owner must register within 60 days. Unopened boxes of fasteners may be returned with the
    invoice, less a 15% restocking charge.
  - |
    5. Plant Hire
    Date   Invoice  Description                              Amount
    09/15  H-20931  Telehandler 6k, 1 week                 1,740.00
    09/24  H-21007  Scaffold towers x2, 5 days               410.00
    Hour meter out 1207, in 1238. Machine came back clean and full of fuel. Hire runs from
    the time equipment leaves the yard until you phone it off and get a release number.
    Operators must hold a current card. The hirer is responsible for tires, glass and theft
    while equipment is on site. Book early for October, as lifts are in short supply.
  - |
    6. Other Items and Remittance
    Date   Invoice  Description                              Amount
    09/29  772871   Saturday delivery surcharge              135.00
    @@TOTAL DUE                                             $14,918.35
    Mail checks to PO Box 880, Elk Prairie, and write your account number on the front. For
    bank transfers call Renata in the office; we never change our bank details by e-mail.
    Tell us of any error within 30 days. To get statements electronically, ask your sales
    rep to set up a login.
