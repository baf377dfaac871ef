fields:
  name: [string, Name of the event]
  date: [string, "Day of the event, YYYY-MM-DD"]
  start_time: [string, "When the event itself starts, HH:MM"]
  venue: [string]
  ticket_price: [number, Price of a standard ticket]
  organizer: [string]
  capacity: [integer]
  phone: [string, Contact number in E.164 form]
pairs:
  doors-for-start:
    frame: portal.html
    page: |
      <div id="gig"><h1>The Paper Lanterns: Winter Tour</h1>
      <p>Sat 6 Dec 2025 &bull; The Old Foundry, Sheffield</p>
      <ul><li>Doors 6.45pm</li>
      @@<li>Show 8pm</li>
      <li>Tickets &pound;22.50</li><li>14+ (under 16s with an adult)</li></ul>
      <p>Box office 0114 496 0321</p><a class="cta">Selling fast!</a></div>
    gold: {name: "The Paper Lanterns: Winter Tour", date: "2025-12-06", venue: The Old Foundry, ticket_price: 22.5, phone: "+441144960321", start_time: "20:00"}
    decoy: {field: start_time, value: "18:45", text: 6.45pm}
    invented: {capacity: 850}
  venue-to-be-announced:
    frame: site.md
    page: |
      # Open Maps Summit
      Organised by the Cartography Commons | 17 October 2025, from 9:30 am

      @@This year we meet at Linden Hall.
      Thanks to all who squeezed into the Maritime Institute last time! Room assignments: TBA.
      Places are limited to 240, at $95 each.

      [Code of conduct](/coc) · [Past talks](/archive)
    gold: {name: Open Maps Summit, organizer: Cartography Commons, date: "2025-10-17", start_time: "09:30", capacity: 240, ticket_price: 95, venue: Linden Hall}
    decoy: {field: venue, value: Maritime Institute, text: Maritime Institute}
    invented: {phone: "+12025550175"}
  registration-deadline:
    frame: ja.txt
    page: |
      お知らせ ＞ イベント
      親子陶芸教室
      @@開催日：2025年8月23日（土）
      時間：午後2時から
      会場：みどり市民センター
      参加費：1,500円　定員：24名
      申込締切：2025年8月8日（金）
      ※汚れてもよい服装でお越しください。
    gold: {name: 親子陶芸教室, start_time: "14:00", venue: みどり市民センター, ticket_price: 1500, capacity: 24, date: "2025-08-23"}
    decoy: {field: date, value: "2025-08-08", text: 2025年8月8日}
    invented: {organizer: 青葉文化協会}
  parking-fee:
    frame: reader.txt
    page: |
      RIVERSIDE KITE FESTIVAL
      Sunday, April 13, 2025 -- kites up at 11 a.m.
      Heron Point Park
      Hosted by Friends of the Estuary, (503) 555-0118

      Bring a blanket! Food trucks all day.
      @@It's $14 to get in.
      If you drive, the school next door will look after your car for $8, cash only.
      Rain or shine.
    gold: {name: Riverside Kite Festival, date: "2025-04-13", start_time: "11:00", venue: Heron Point Park, phone: "+15035550118", ticket_price: 14}
    decoy: {field: ticket_price, value: 8, text: $8}
    invented: {capacity: 2000}
  sponsor:
    frame: it.txt
    page: |
      Agenda / Musica
      Notte del Jazz
      venerdì 4 luglio 2025, ore 21.15
      Chiostro di San Matteo
      Ingresso 18 euro
      @@Organizzato da Associazione Blu Note
      Sponsor principale: Banca Valdoro
      In caso di pioggia il concerto si terrà al coperto. Condividi su: FB | X
    gold: {name: Notte del Jazz, date: "2025-07-04", start_time: "21:15", venue: Chiostro di San Matteo, ticket_price: 18, organizer: Associazione Blu Note}
    decoy: {field: organizer, value: Banca Valdoro, text: Banca Valdoro}
    invented: {phone: "+390505550142"}
  postponed-date:
    frame: mail.txt
    page: |
      Subject: Fwd: Harvest Supper - change of plan

      Dear all,
      With the boiler out, the Harvest Supper can't go ahead on 20 September 2025 as we had hoped.
      @@We've managed to get 11 October 2025 instead.
      It will still be in St Brannock's Hall, sitting down at half past six in the evening, and your
      £12 tickets remain valid. We can seat eighty.
      Sent from my phone
    gold: {name: Harvest Supper, venue: St Brannock's Hall, start_time: "18:30", ticket_price: 12, capacity: 80, date: "2025-10-11"}
    decoy: {field: date, value: "2025-09-20", text: 20 September 2025}
    invented: {organizer: Parish Social Committee}
  venue-tba:
    frame: portal.html
    page: |
      <h1>Midsummer Ceilidh</h1>
      <p>Dances are called, so no experience is needed and you don't have to bring a partner.
      Soft shoes please. There will be a bar and a raffle.</p>
      <dl><dt>When</dt><dd>Friday 19 June 2026, 7.30pm</dd>
      <dt>Where</dt><dd>TBA</dd>
      <dt>Tickets</dt><dd>&pound;16</dd><dt>Run by</dt><dd>Tayside Folk Club</dd></dl>
      @@<p class="update">Update: we now have a venue! See you at the Corn Exchange.</p>
    gold: {name: Midsummer Ceilidh, date: "2026-06-19", start_time: "19:30", ticket_price: 16, organizer: Tayside Folk Club, venue: Corn Exchange}
    decoy: {field: venue, value: TBA, text: TBA}
    invented: {capacity: 180}
  member-price:
    frame: site.md
    page: |
      # An Evening of Owls
      Thursday, October 9, 2025 at 6:00 PM
      📍 Cedar Hollow Nature Center

      Meet our resident birds up close, then follow a ranger into the woods to listen for wild ones.
      Dress warmly and leave flashlights in the car.

      | Admission | |
      |---|---|
      @@| General | $27 |
      | Members (card required) | $19 |

      Questions? (802) 555-0164
    gold: {name: An Evening of Owls, date: "2025-10-09", start_time: "18:00", venue: Cedar Hollow Nature Center, phone: "+18025550164", ticket_price: 27}
    decoy: {field: ticket_price, value: 19, text: $19}
    invented: {capacity: 45}
  attending-for-capacity:
    frame: api.json
    page: |
      {"event": {"title": "Intro to Bookbinding", "host": {"name": "Paper Street Makers", "verified": true},
        "blurb": "Sew and cover your own notebook in one afternoon. All tools are provided.",
        "starts": "2025-11-15T13:00:00", "place": {"name": "The Annex", "step_free": true},
        "ticket": {"amount": 42, "currency": "USD"},
        "rsvp": {
      @@    "max_attendees": 36,
          "going": 21, "guests_allowed": false}}}
    gold: {name: Intro to Bookbinding, organizer: Paper Street Makers, date: "2025-11-15", start_time: "13:00", venue: The Annex, ticket_price: 42, capacity: 36}
    decoy: {field: capacity, value: 21, text: '"going": 21'}
    invented: {phone: "+13125550109"}
  start-time-tbc:
    frame: reader.txt
    page: |
      County Cup Final
      Saturday 2 May 2026, Brunswick Park
      Adults £11

      Both clubs have asked supporters to come by train, as the car park is given over to coaches.
      The kick-off time is to be confirmed once the broadcaster has made its picks.
      @@LATEST: kick-off has now been set for 3.15pm.
      The fan zone opens at 11.30am with food stalls and face painting.
    gold: {name: County Cup Final, date: "2026-05-02", venue: Brunswick Park, ticket_price: 11, start_time: "15:15"}
    decoy: {field: start_time, value: "11:30", text: 11.30am}
    invented: {capacity: 6400}
