tool: {name: add_event, description: Add an event to the calendar.}
required: [title, date]
properties:
  title: {type: string}
  date: {type: string, format: date}
  start_time: {type: string, description: "HH:MM"}
  venue: {type: string}
  ticket_price: {type: number}
  audience: {type: string, enum: [public, members, staff]}
guesses: {start_time: "09:00", venue: Main Hall, ticket_price: 0, audience: public}
complete:
  - text: "Harbour Lights Concert, 14 June 2025 at the Corn Exchange. Starts 19:30. Tickets £18. Open to the public, bring a friend!"
    gold: {title: Harbour Lights Concert, date: "2025-06-14", start_time: "19:30", venue: Corn Exchange, ticket_price: 18, audience: public}
    noisy: "uh harbour lights concert fourteenth of june twenty twenty five at the corn exchange starts seven thirty p m tickets eighteen pounds open to the public bring a friend"
  - text: "** MEMBERS ONLY **\nWinter Wine Tasting\nWhen: 2025-12-05, 18:00\nWhere: Aldous Cellars\nCost: $32.50 pp"
    gold: {title: Winter Wine Tasting, date: "2025-12-05", start_time: "18:00", venue: Aldous Cellars, ticket_price: 32.5, audience: members}
    noisy: "MEMEBRS ONLY Winter Wine Tasting wehn 2025-12-05 18:00 whre Aldous Cellars cots $32.50pp"
  - text: "Hi all, the Spring Quiz is on March 21, 2025 in the Riverside Canteen, first question at 17:45 sharp. Staff only I'm afraid. $5 a ticket, from Jo."
    gold: {title: Spring Quiz, date: "2025-03-21", start_time: "17:45", venue: Riverside Canteen, ticket_price: 5, audience: staff}
  - text: "Public lecture: \"Maps Before Satellites\" / Keble Library / Tue 7 Oct 2025 / 13:15 / admission €7"
    gold: {title: [Maps Before Satellites, "Public lecture: Maps Before Satellites"], date: "2025-10-07", start_time: "13:15", venue: Keble Library, ticket_price: 7, audience: public}
optional_absent:
  - text: "Save the date! Founders Picnic, 19 July 2025. More details when we have them."
    gold: {title: Founders Picnic, date: "2025-07-19"}
    noisy: "save the date founders picnic nineteenth july twenty twenty five er more details when we have them"
  - text: "The Seed Swap is back on 2 March 2025 at Thorley Grange. Label your envelopes this time please."
    gold: {title: Seed Swap, date: "2025-03-02", venue: Thorley Grange}
  - text: "Reminder for staff: Fire Warden Training, Sept 16 2025, 10:30. Room TBA."
    gold: {title: Fire Warden Training, date: "2025-09-16", start_time: "10:30", audience: staff}
  - text: "just got my ticket for Midnight Cinema on 31 Oct 2025, $14, no idea yet where they're holding it"
    gold: {title: Midnight Cinema, date: "2025-10-31", ticket_price: 14}
distractor:
  - text: "Coastal Photo Walk, 10 May 2025, from Gull Point. Sign up by 1 May. Parking is $6. We finish at 16:00."
    gold: {title: Coastal Photo Walk, date: "2025-05-10", venue: Gull Point}
    decoys: {ticket_price: 6, start_time: "16:00"}
  - text: "The Makers Fair has moved from 5 April to 26 April 2025, still starting at 11:00. It can no longer be held at Drill Hall, and we are looking for somewhere else."
    gold: {title: Makers Fair, date: "2025-04-26", start_time: "11:00"}
    decoys: {venue: Drill Hall}
normalise:
  - text: "Poetry Supper at Finch House, the third of February 2026, quarter past seven in the evening. Twelve pounds a head. Anyone may come."
    gold: {title: Poetry Supper, date: "2026-02-03", start_time: "19:15", venue: Finch House, ticket_price: 12, audience: public}
  - text: "Benefits Briefing - 28.08.25 - noon - employees only - free"
    gold: {title: Benefits Briefing, date: "2025-08-28", start_time: "12:00", ticket_price: 0, audience: staff}
no_tool:
  - That concert last year was the best night out I've had in ages.
  - How many days are there in a leap year?
