fields:
  passenger: [string]
  airline: [string, The airline that flies the aircraft]
  flight_number: [string]
  booking_reference: [string]
  departure_date: [string, YYYY-MM-DD]
  departure_time: [string, "HH:MM"]
  arrival_time: [string, "HH:MM"]
  destination: [string, City where the journey ends]
  gate: [string]
  seat: [string]
  fare: [number, Total paid for the ticket]
  checked_bag_kg: [integer, Checked baggage allowance]
pairs:
  boarding-for-departure:
    frame: scan.txt
    page: |
      SKERRY AIR            BOARDING PASS
      Passenger   Ingrid Solheim
      Flight  SK 4417      Bergen  to  Aberdeen
      Date  17 MAR 2026        Seat  12C

      Liquids must be in a clear bag. Have your passport open at the photo page.
      Boarding    09:25
      @@Departs     10:05
      Late passengers will not be accepted and their bags will be offloaded.
    gold: {passenger: Ingrid Solheim, flight_number: SK 4417, destination: Aberdeen, departure_date: "2026-03-17", seat: 12C, departure_time: "10:05"}
    decoy: {field: departure_time, value: "09:25", text: "09:25"}
    invented: {gate: B14}
  gate-tba:
    frame: portal.html
    page: |
      <h1>Flight status: CV 208 to Lisbon</h1><p>Corvina Airways &middot; Tue 8 July 2025</p>
      <p>Security is busier than usual this morning. Please go through as soon as you have checked in,
      and watch the screens, as we make no announcements.</p>
      <table><tr><th>Departs</th><td>13:40</td></tr><tr><th>Arrives</th><td>16:25</td></tr>
      <tr><th>Gate</th><td>TBA</td></tr></table>
      @@<div class="live">Live update: now boarding at gate D27</div>
    gold: {airline: Corvina Airways, flight_number: CV 208, destination: Lisbon, departure_date: "2025-07-08", departure_time: "13:40", gate: D27}
    decoy: {field: gate, value: TBA, text: TBA}
    invented: {seat: 21A}
  booking-date:
    frame: mail.html
    page: |
      <h1>You're going to Nairobi, Thomas Ekwueme!</h1>
      <p>Thanks for choosing Savanna Wings. Online check-in opens the day before you fly. Please make
      sure that you have the right visa, as we can't let you board without it.</p>
      <table><tr><td>Booking ref</td><td>QX7L2M</td></tr><tr><td>Booked on</td><td>3 Feb 2026</td></tr>
      <tr><td>Flight</td><td>SW 611</td></tr>
      @@<tr><td>Travel date</td><td>24 Apr 2026</td></tr>
      <tr><td>Total paid</td><td>$742.30</td></tr></table>
    gold: {passenger: Thomas Ekwueme, destination: Nairobi, booking_reference: QX7L2M, flight_number: SW 611, fare: 742.3, departure_date: "2026-04-24"}
    decoy: {field: departure_date, value: "2026-02-03", text: 3 Feb 2026}
    invented: {seat: 33F}
  cabin-allowance:
    frame: site.md
    page: |
      # Manage your trip
      Booking **HT93KD** · Rosa Villanueva

      Altiplano Air AP 72 to Lima, 11 January 2026, leaving at 6:50 am

      You can change your seat or add a meal until check-in closes. Sports gear has to be booked ahead.

      ## Baggage
      - Cabin bag: one piece, up to 8 kg
      @@- Hold bag: one piece, up to 23 kg
      - Spare batteries must travel with you in the cabin
    gold: {passenger: Rosa Villanueva, booking_reference: HT93KD, flight_number: AP 72, departure_date: "2026-01-11", departure_time: "06:50", checked_bag_kg: 23}
    decoy: {field: checked_bag_kg, value: 8, text: 8 kg}
    invented: {fare: 318}
  loyalty-number:
    frame: mail.txt
    page: |
      Subject: Your itinerary

      Dear Anil Deshmukh,

      Your seat on Monsoon Airlines flight MN 905 to Singapore is confirmed for 2 October 2025. You
      leave at 23:15 and will be in 41K. Please be at the airport three hours beforehand.

      Frequent flyer no:  MN5528104
      @@Confirmation code:  ZP4R8W
      Miles are credited within a week of travel.
    gold: {passenger: Anil Deshmukh, flight_number: MN 905, destination: Singapore, departure_date: "2025-10-02", seat: 41K, booking_reference: ZP4R8W}
    decoy: {field: booking_reference, value: MN5528104, text: MN5528104}
    invented: {gate: C9}
  change-fee:
    frame: mail.html
    page: |
      <h2>E-ticket for Claire Dunmore</h2>
      <p>Reference <b>LB62VN</b>. Prairie Jet flight PJ 1340 to Calgary on May 16, 2026, departing 2:10 PM.</p>
      <p>Bring government photo ID. The name on it must match the name on this ticket.</p>
      <h3>Payment and fare rules</h3>
      @@<p>Charged to your card: $386.45</p>
      <p>Non-refundable. Changes cost $125.00 plus any difference in fare.</p>
    gold: {passenger: Claire Dunmore, booking_reference: LB62VN, flight_number: PJ 1340, departure_date: "2026-05-16", departure_time: "14:10", fare: 386.45}
    decoy: {field: fare, value: 125, text: $125.00}
    invented: {checked_bag_kg: 23}
  departure-for-arrival:
    frame: api.json
    page: |
      {"segment": {"carrier": "Baltica", "flight": "BQ 356", "pnr": "W8NC4T", "traveller": "Marta Ozola",
        "cabin": "economy", "remarks": "Snacks and drinks are sold on board. Cards only.",
        "from": {"city": "Riga", "date": "2025-12-04", "time": "07:35"},
        "to": {
      @@    "time": "09:10",
          "city": "Vienna"}}}
    gold: {passenger: Marta Ozola, flight_number: BQ 356, booking_reference: W8NC4T, destination: Vienna, departure_time: "07:35", arrival_time: "09:10"}
    decoy: {field: arrival_time, value: "07:35", text: "07:35"}
    invented: {seat: 18D}
  stopover:
    frame: mail.txt
    page: |
      Subject: flights booked

      Hi, I've booked Jonah Whitcombe onto Meridian Pacific for 6 August 2025, reference KD20XS. It
      came to $1,912 in the end, as the cheaper fare had gone by the time finance said yes.
      He leaves at 9.45pm and has a few hours to kill changing planes in Doha, so I added a lounge pass.
      @@From there it's straight on to Edinburgh, where the client will pick him up.
      Receipt to follow.
    gold: {passenger: Jonah Whitcombe, airline: Meridian Pacific, departure_date: "2025-08-06", booking_reference: KD20XS, fare: 1912, destination: Edinburgh}
    decoy: {field: destination, value: Doha, text: Doha}
    invented: {flight_number: MP 908}
  agency-for-airline:
    frame: fr.txt
    page: |
      Votre réservation avec l'agence Voyages Belleroute
      Dossier : R5TJ9B      Passagère : Élodie Garnier

      Paris → Marrakech, le 12 novembre 2025
      Départ 08h20, arrivée 11h45
      @@Vol assuré par Atlas Azur
      Prix total : 214,60 €

      Pensez à vous enregistrer en ligne : l'enregistrement au comptoir est payant.
    gold: {passenger: Élodie Garnier, booking_reference: R5TJ9B, departure_date: "2025-11-12", departure_time: "08:20", fare: 214.6, airline: Atlas Azur}
    decoy: {field: airline, value: Voyages Belleroute, text: Voyages Belleroute}
    invented: {seat: 7B}
  former-departure:
    frame: site.md
    page: |
      ## Your flight has been rescheduled
      Passenger: Kwame Boateng | Booking: FG71PA

      We're sorry, but we have had to change the time of Harmattan Air flight HM 44 to Accra on
      29 September 2025. If the change doesn't suit you, you can move to another day for free.

      Previous departure: ~~11:55~~
      @@New departure: **15:30**
      [See details and accept](/trips)
    gold: {passenger: Kwame Boateng, booking_reference: FG71PA, airline: Harmattan Air, flight_number: HM 44, departure_date: "2025-09-29", departure_time: "15:30"}
    decoy: {field: departure_time, value: "11:55", text: "11:55"}
    invented: {fare: 655}
