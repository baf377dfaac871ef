question: How wide, in feet, is the drainage easement?
field: easement_width_feet
type: number
answer: 17.5
written: ["17.5", seventeen and one-half, seventeen and a half]
topic: [easement, drain, wide, width, right of way, right-of-way]
guess: 35
sections: [Parties, Description of the Land, Covenants of Title, Restrictions, Taxes and Possession, Further Terms and Execution]
truncation: "[Document truncated: the remaining 812 characters were not returned]"
no_text: "[No extractable text on this page]"
debris: |
  ,;i  l'l  ~ :: rJ) Cl) .-1 ;:l
  o +> ro ..c: Q) '"d i::: 0 •r-i
  H (J) :>, r-l ,.0 ctl ~ 4-1 bD
  ::l 0.. Ul .µ Q) ~ ·rl '-' s:: II
  E-< ,..::i <t: U) ~ 0 z ;:r:: .. ,
pages:
  - |
    RECORDING REQUESTED BY: Tamarack Title Co., Escrow 24-11873-KL
    Doc# 2024-0031962   Bk 1184 Pg 407   Rec fee $46.00
    WARRANTY DEED

    1. Parties
    THIS DEED is made the 9th day of April, 2024, between ORVILLE T. HASKAMP and
    JUNE M. HASKAMP, husband and wife, of 88 Quarry Lane, Dunmore Falls ("Grantors"),
    and PRIYANKA RAO-WHITLOCK, a single person ("Grantee"). For the sum of $312,500.00,
    receipt of which is acknowledged, the Grantors convey and warrant to the Grantee,
    her heirs and assigns forever, the real estate described below, with all build-
    ings and fixtures now standing on it.
  - |
    2. Description of the Land
    Lot 14, Block 3, ALDER BEND SECOND ADDITION, Corliss County, more particularly:
    Beginning at an iron pin on the north line of Sexton Road; thence N 02°14' E
    210.40 feet to a capped rebar; thence S 87°46' E 118.00 feet along an old wire
    fence; thence S 02°14' W 210.40 feet; thence N 87°46' W 118.00 feet to the point
    of beginning, containing 0.57 acres, more or less.
    Parcel ID 17-22-306-014.  Commonly known as 4120 Sexton Rd.
    Being the same premises conveyed to the Grantors on June 3, 1998, in Book 612.
  - |
    3. Covenants of Title
    The Grantors covenant that (a) they are lawfully seized of the premises in fee
    simple; (b) they have good right to sell and convey the same; (c) the Grantee shall
    quietly enjoy the premises; and (d) they will defend the title against the lawful
    claims of all persons whomsoever.  The mortgage to Corliss Farmers Savings dated
    August 19, 2011 has been paid in full, and the Grantors shall cause its release to be
    recorded at their own cost within 30 days. They will sign any further paper reason-
    ably needed to perfect the title.
                                              Initials: OTH  JMH
  - |
    4. Restrictions
    (i) The lot shall be used for one single-family dwelling and its outbuildings only.
    (ii) No structure shall stand nearer than 35 feet to the front lot line.
    (iii) No fence shall exceed 6 feet in height, and none shall be of barbed wire.
    (iv) No livestock shall be kept, save up to eight hens.
    (v) No unlicensed vehicle shall be stored in the open for more than 60 days.
    These restrictions run with the land until January 1, 2045, and may be enforced by
    the owner of any lot in the Addition.
  - |
    5. Taxes and Possession
    Real estate taxes for 2023, payable 2024, of $4,218.66 have been paid by the Grantors.
    Taxes for the current year are prorated to the day of closing. The remaining install-
    ments of the special assessment for street lighting ($91.20 a year) are assumed by the
    Grantee. Possession passes at noon on April 15, 2024, broom clean. The Grantors certify
    that they know of no wells or buried fuel tanks on the premises.
    SEND TAX STATEMENTS TO: P. Rao-Whitlock, PO Box 219, Dunmore Falls.
  - |
    6. Further Terms and Execution
    The Grantors release all rights of homestead in the premises.
    @@The Grantors reserve a drainage easement 17.5 feet wide along the east lot line.
    IN WITNESS WHEREOF the Grantors have set their hands on the date first written.
    /s/ Orville T. Haskamp        /s/ June M. Haskamp
    Acknowledged before me on April 9, 2024 by the above named, known to me, as their
    free act and deed.  /s/ Delia Fontaine, Notary Public. My commission expires 1/31/2027.
    Drafted by Merritt & Oyelaran LLP.
