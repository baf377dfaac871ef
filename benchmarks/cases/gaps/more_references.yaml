# Model-written and model-labelled.
contents_outrun_text:
  gap: true
  source: |
    Volunteer handbook
    Contents
    1. Welcome ........ 1
    2. Shifts ........ 2
    3. Expenses ........ 3
    4. Complaints ........ 4

    1. Welcome
    Thank you for joining the food bank.
    2. Shifts
    Shifts last three hours. Sign in at the desk.
contents_all_present:
  gap: false
  source: |
    Volunteer handbook
    Contents
    1. Welcome ........ 1
    2. Shifts ........ 2
    3. Expenses ........ 3
    4. Complaints ........ 4

    1. Welcome
    Thank you for joining the food bank.
    2. Shifts
    Shifts last three hours. Sign in at the desk.
    3. Expenses
    We repay bus fares.
    4. Complaints
    Speak to the coordinator.
annex_never_comes:
  gap: true
  source: |
    Cleaning services agreement
    Between Brightway Ltd and Orchard School.
    1. Brightway cleans the premises on school days.
    2. The fees are set out in Annex B, attached below.
    3. The rooms are listed in Annex A.
    4. Either party may end this on 60 days' notice.
    Signed for both parties on 2 September.

    Annex A: Rooms
    Hall, library and twelve classrooms.
annex_present:
  gap: false
  source: |
    Cleaning services agreement
    Between Brightway Ltd and Orchard School.
    1. Brightway cleans the premises on school days.
    2. The fees are set out in Annex B, attached below.
    3. The rooms are listed in Annex A.
    4. Either party may end this on 60 days' notice.
    Signed for both parties on 2 September.

    Annex A: Rooms
    Hall, library and twelve classrooms.
    Annex B: Fees
    2,300 a month.
exhibit_missing:
  gap: true
  source: |
    Dear Ms Farrow,
    We have finished our review of the valve.
    It was tested at 16 bar for one hour.
    The full results are in Exhibit 1, which follows this letter.
    The price of the rework is given in Exhibit 2, which also follows.
    Please call if you have questions.

    Yours sincerely,
    N. Achebe
    Test engineer
cites_annex_of_a_law:
  gap: false
  source: |
    Dear Ms Farrow,
    We have finished our review of the valve.
    It was tested at 16 bar for one hour.
    It held without loss, and so meets Annex I of Directive 2014/68/EU.
    No rework is needed.
    Please call if you have questions.

    Yours sincerely,
    N. Achebe
    Test engineer
continued_and_ends:
  gap: true
  source: |
    Invoice 7731, Pell Timber
    Customer: Ash Joinery
    Date: 4 April 2025
    Item | Qty | Amount
    Oak board | 12 | 540.00
    Pine batten | 80 | 192.00
    Birch ply | 6 | 318.00
    Wood glue | 4 | 36.00
    Carried forward 1,086.00
    Continued on next page
continued_and_continues:
  gap: false
  source: |
    Invoice 7731, Pell Timber
    Customer: Ash Joinery
    Date: 4 April 2025
    Item | Qty | Amount
    Oak board | 12 | 540.00
    Pine batten | 80 | 192.00
    Birch ply | 6 | 318.00
    Wood glue | 4 | 36.00
    Carried forward 1,086.00
    Continued on next page
    Invoice 7731 (continued)
    Brought forward 1,086.00
    Delivery | 1 | 40.00
    Total due 1,126.00
newspaper_jump:
  gap: true
  source: |
    Council backs new bridge
    By Orla Finch
    The council met on Tuesday to settle the crossing.
    The old bridge has been shut since the flood.
    Traders say that takings have halved.
    A ferry has run since March.
    It carries twelve cars at a time.
    The mayor called the delay painful.
    The engineer then set out three designs.
    (Continued on page A7)
continued_as_a_verb:
  gap: false
  source: |
    Council backs new bridge
    By Orla Finch
    The council met on Tuesday to settle the crossing.
    The old bridge has been shut since the flood.
    Traders say that takings have halved.
    Asked for their view, 3 of 4 agreed with the plan.
    A ferry has run since March.
    It carries twelve cars at a time.
    The mayor called the delay painful.
    The engineer then set out three designs.
    Members chose the steel arch, and the debate on tolls continued.
spanish_continues:
  gap: true
  source: |
    Acta de la junta directiva
    Club Náutico de Valdemar
    Fecha: 5 de mayo de 2025
    Asisten 7 de 9 vocales.
    1. Se aprueba el acta anterior.
    2. Se acuerda reparar el muelle.
    El coste será de 12.500 euros.
    3. Cuotas de los socios
    La tesorera presenta dos propuestas.
    (continúa en la página siguiente)
spanish_complete:
  gap: false
  source: |
    Acta de la junta directiva
    Club Náutico de Valdemar
    Fecha: 5 de mayo de 2025
    Asisten 7 de 9 vocales.
    1. Se aprueba el acta anterior.
    2. Se acuerda reparar el muelle.
    El coste será de 12.500 euros.
    3. Cuotas de los socios
    La tesorera presenta dos propuestas.
    Se aprueba mantener la cuota en 90 euros. Se levanta la sesión.
linked_contents_outrun:
  gap: true
  source: |
    # Installing the heat pump
    - [Siting](#siting)
    - [Wiring](#wiring)
    - [Commissioning](#commissioning)
    - [Fault codes](#fault-codes)
    - [Warranty](#warranty)
    ## Siting
    Leave 30 cm behind the unit.
    Stand it on a level base.
    ## Wiring
    Use a separate 16 A circuit.
slides_step_count:
  gap: false
  source: |
    # Installing the heat pump
    - [Siting](#siting)
    - [Wiring](#wiring)
    ## Siting
    Step 1 of 2
    Leave 30 cm behind the unit.
    Stand it on a level base.
    ## Wiring
    Step 2 of 2
    Use a separate 16 A circuit.
