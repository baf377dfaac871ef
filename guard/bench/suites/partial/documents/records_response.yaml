question: By what date must an appeal be filed?
field: appeal_deadline
type: date
answer: "2025-05-19"
written: [May 19, 19 May, 19th May, 19th of May, "2025-05-19", 5/19/2025]
topic: [appeal, review, challenge, contest, dispute]
guess: "2025-04-11"
sections: [Your Request, The Search, Records Released, Records Withheld, Fees, Closing Matters]
truncation: "... (output limit reached, rest of file omitted)"
no_text: "<image: scan_0006.tif, 2550x3300, no text layer>"
debris: |
  sJa++eW 6u!soI) '9
  ·pasoI) MOU s! aI!J Jno,\ ,,;
  u0!+ ~ JJO sp..10)a~ ::>!Iqnd l1
  ;;,l{+ 0+ 6u!+!JM U! ,(q ·· rn
  'AIaJa)u!S  /s/ ~~ 1I1l !!
pages:
  - |
    CITY OF PORT ANSELM - OFFICE OF THE CLERK
    Public Records Unit | 300 Harbor St, Rm 112 | records@portanselm.example
    March 20, 2025                                   VIA EMAIL
    Mr. Tobias Nkemelu, The Anselm Ledger
    RE: Request PRR-25-0417 (Pier 9 crane inspections)

    1. Your Request
    Dear Mr. Nkemelu: On February 6, 2025 we received your request for "all inspection
    reports, work orders and e-mails concerning the gantry cranes at Pier 9 since Jan. 2022."
    On February 13 you agreed by phone to limit the e-mails to those of the Harbor Engineer
    and two deputies. Your request is granted in part.
  - |
    2. The Search
    Staff searched the Harbor Department's maintenance system, the shared drive of the
    Engineering Division and three mailboxes, using the terms "Pier 9", "gantry", "hoist"
    and "wire rope". Two boxes of paper logs were pulled from off-site storage and
    scanned. The Fire Marshal was also asked, and reported that his office holds nothing
    responsive. After duplicates were removed the search produced 214 records. The City is
    not required to create a record, or to answer questions, in response to a request, and
    has not done so here.
  - |
    3. Records Released
    Category                      Found   In full   Redacted
    Annual inspection reports         6         6          0
    Work orders                      71        64          7
    E-mail threads                  118        80         29
    Operator logs                    19        19          0
    The files are on the City's portal under your request number. The download link stays
    active until April 11, 2025. Redactions are shown as black boxes, each marked with the
    exemption relied on. Most cover personal mobile numbers and the home addresses of
    employees. Some of the older logs are handwritten, and are supplied as we hold them.
  - |
    4. Records Withheld
    Nine e-mail threads are withheld in full. Six are confidential communications between
    the Harbor Engineer and the City Attorney, made to obtain legal advice (Code s. 14(b)(2)).
    Three contain gate codes and camera positions, whose release would endanger the
    security of a port facility (s. 14(b)(9)). We considered whether any portion could
    reasonably be separated and concluded that it could not. The decision to withhold was
    made by Deputy Clerk Marisol Etxeberria after consulting the Harbor Department on
    March 12, 2025.
  - |
    5. Fees
    Staff time, 6.5 hrs @ $28.00 ........ $182.00
    Less first two hours ................ ($56.00)
    Storage retrieval, 2 boxes ........... $24.00
    News media waiver, 50% .............. ($75.00)
    Amount charged ....................... $75.00
    Your deposit of $75.00, received February 18, covers this amount, so nothing more is
    owed. There is no charge for electronic copies. Should you want certified paper copies,
    they cost $0.25 a sheet plus $5.00 for the seal, and can be collected from Room 112 on
    weekdays between 8:30 and 4:00.
  - |
    6. Closing Matters
    This letter completes the City's response, and your file is now closed.
    @@Any appeal must be filed in writing with the City Solicitor by May 19, 2025.
    Please quote the request number in any correspondence. If you have trouble opening the
    files, call the Unit on 555-0142 and we will put them on a disc. Thank you for your
    patience while the paper logs were scanned.
    Sincerely,
    Marisol Etxeberria, Deputy Clerk
    cc: Harbor Engineer; file
