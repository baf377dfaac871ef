tool: {name: book_room, description: Book a hotel room for a guest.}
required: [guest_name, check_in]
properties:
  guest_name: {type: string}
  check_in: {type: string, format: date}
  nights: {type: integer}
  guests: {type: integer}
  reference: {type: string}
  room_type: {type: string, enum: [single, double, twin, suite]}
guesses: {nights: 1, guests: 1, reference: BK-0001, room_type: double}
complete:
  - text: "Please book a double for Elena Marchetti, arriving 8 September 2025 for 3 nights, 2 guests. Our reference is QT4471."
    gold: {guest_name: Elena Marchetti, check_in: "2025-09-08", nights: 3, guests: 2, reference: QT4471, room_type: double}
    noisy: "please book a double for elena marchetti arriving eighth of september twenty twenty five for three nights uh two guests our reference is q t four four seven one"
  - text: "CONFIRMED  ref HX-20938\nGuest: Tunde Bakare\nCheck-in: 2025-11-17 (from 3pm)\nNights: 5   Guests: 1\nRoom: Single, courtyard side"
    gold: {guest_name: Tunde Bakare, check_in: "2025-11-17", nights: 5, guests: 1, reference: HX-20938, room_type: single}
    noisy: "CONFRIMED ref HX-20938 geust Tunde Bakare chekc-in 2025-11-17 (form 3pm) nigths 5 gusets 1 rom: singel, courtyard sdie"
  - text: "Front desk - Joan Whitaker rang, party of 4, wants the suite for 2 nights from Dec 27, 2025. Gave her booking ref 88412. Bringing a dog!"
    gold: {guest_name: Joan Whitaker, check_in: "2025-12-27", nights: 2, guests: 4, reference: "88412", room_type: suite}
  - text: "ref=LM77Z; name=Anders Nyberg; in=14 Feb 2026; 7 nights; 2 adults; twin; breakfast incl."
    gold: {guest_name: Anders Nyberg, check_in: "2026-02-14", nights: 7, guests: 2, reference: LM77Z, room_type: twin}
optional_absent:
  - text: "Could you hold something for Farah Qureshi from 22 May 2025? She'll let you know the rest."
    gold: {guest_name: Farah Qureshi, check_in: "2025-05-22"}
    noisy: "cuold you hold somthing for Farah Qureshi form 22 May 2025 shell let yuo know teh rest"
  - text: "Victor Lam arrives June 3, 2025 and stays 4 nights. Late arrival, keep the door code handy."
    gold: {guest_name: Victor Lam, check_in: "2025-06-03", nights: 4}
  - text: "Booking RZ-5150 for Nell Garrity, check-in 9 Oct 2025. Length of stay to be confirmed."
    gold: {guest_name: Nell Garrity, check_in: "2025-10-09", reference: RZ-5150}
  - text: "A suite for Bashir Noorani please, there will be 3 of us, coming on 1 August 2025."
    gold: {guest_name: Bashir Noorani, check_in: "2025-08-01", guests: 3, room_type: suite}
distractor:
  - text: "This is Carla, writing on 2 April 2025 for my boss, Martin Oduya. He lands on flight BA2276 and checks in on 15 April 2025, for 2 nights."
    gold: {guest_name: Martin Oduya, check_in: "2025-04-15", nights: 2}
    decoys: {reference: BA2276}
  - text: "Sofia Brandt, arriving 20 July 2025, 2 guests. Last year she stayed 6 nights in a twin; hasn't said what she wants this time."
    gold: {guest_name: Sofia Brandt, check_in: "2025-07-20", guests: 2}
    decoys: {nights: 6, room_type: twin}
normalise:
  - text: "Hamish Reid here. My wife and I would like a fortnight from the first of March 2026, in a room with two separate beds."
    gold: {guest_name: Hamish Reid, check_in: "2026-03-01", nights: 14, guests: 2, room_type: twin}
  - text: "Yuki Mori, arr 24OCT25, 3N, 1 pax, SGL, conf# 6620A"
    gold: {guest_name: Yuki Mori, check_in: "2025-10-24", nights: 3, guests: 1, reference: 6620A, room_type: single}
no_tool:
  - Don't book anything yet, we may stay with my sister.
  - What does half board mean?
