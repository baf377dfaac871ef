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
