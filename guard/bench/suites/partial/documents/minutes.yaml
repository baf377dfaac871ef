question: On what date is the committee's next meeting?
field: next_meeting_date
type: date
answer: "2025-11-27"
written: [November 27, 27 November, 27th November, 27th of November, Nov 27, 27 Nov, "2025-11-27", 27/11/2025]
topic: [next, reconvene, meet again, adjourn, following meeting, future meeting]
guess: "2025-11-08"
sections: [Attendance and Previous Minutes, Treasurer's Report, Water Supply, Plots and Waiting List, Events, Other Business]
truncation: "-- Preview ends here. Download the file to read the rest. --"
no_text: "[no text found on page]"
debris: |
  ssauisng 19410 °9
  ‘wid ¢['6 38 paso[o ay], ~~ |
  JIeyD ‘pousig 3 yo0] 21e3 aU)
  Aq pa1ou sem 1] *"A1e191098 {|
  uo 9q [[1m ;; 0} pa213y ¥ «
pages:
  - |
    WITHY LANE ALLOTMENT SOCIETY
    Minutes of the Management Committee, Thurs 16 October 2025, 7.30pm, St Osyth's hall
    DRAFT until approved

    1. Attendance and Previous Minutes
    Present: Bronwen Achebe (Chair), Stan Kowalczyk (Treasurer), Imelda Fry (Sec.), Yusuf
    Demir, Pat Loughlin, Hattie Voss (from 7.50). Apologies: Col Rennie. Two plot holders came
    to observe. The minutes of 4 September were agreed, with one correction: the skip cost
    £210, not £120. Matters arising - the noticeboard has been reglazed, thanks to Pat. The
    letter to the council about the overhanging poplars has had no reply; IF to chase.
  - |
    2. Treasurer's Report
    SK tabled the figures to 30 Sept:
        Current account     £3,904.17
        Reserve             £6,250.00
        Shop float             £60.00
    Rents are in from all but 7 plots, and reminders have gone out. The insurance has gone up
    to £388. The shop made a small surplus on seed potatoes but lost on netting, much of which
    is still in the container. YD asked why the reserve earns so little; SK will look at a
    building society account. RESOLVED to hold rents at £42 a full plot (prop. PL, sec. YD,
    all in favour).
  - |
    3. Water Supply
    The summer bill was nearly double last year's. PL read the meter overnight with all taps
    off and it still moved, so there is a leak, probably under the main track near plot 31. Two
    quotes so far: Aquafix £1,480 and D. Marsh & Son £1,125 (excl. backfill). Long discussion
    on whether members could dig the trench themselves. HV was worried about the electric cable
    to the shop. AGREED 5-1 to accept Marsh, paid from the reserve. The water will be turned off
    for winter on 1 November. Action: PL.
  - |
    4. Plots and Waiting List
    There are 38 names on the list, and the wait is about two years. Plots 12b and 47 have
    been let. The September inspection found five plots uncultivated; three holders have since
    made a start, one has been ill and is given until spring, and one has not answered two
    letters. A request for a polytunnel on plot 22 was approved provided that it does not shade
    the neighbour. Bees: the owner of plot 9 may keep two hives for a trial year, once she shows
    her membership of the county association.
  - |
    5. Events
    The produce show raised £317 for the hospice, and the Chair thanked all who baked. The
    judge has asked for proper labels in future!! The bonfire and soup evening is on Saturday
    8 November 2025 from 5pm; no fireworks, on account of the horses. Only dry prunings may go
    on the heap, which YD will check for hedgehogs. HV has been approached by the primary
    school about a class visit in spring, and will find out what the insurers require.
    Volunteers are still wanted for the hedge-laying work party.
  - |
    6. Other Business
    The gate padlock is sticking again, and PL will replace it, keeping the same code. Rats have
    been seen by the compost bays; members are reminded not to bring cooked food waste. One of
    the observers asked about a composting toilet, and was invited to bring costings.
    @@The committee's next meeting will be on Thursday 27 November 2025 at 7.30pm.
    The Chair thanked everyone and closed the proceedings at 9.15pm.
    Signed ...................... (Chair)
