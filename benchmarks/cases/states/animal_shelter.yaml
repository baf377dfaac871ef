# Model-written and model-labelled.
schema:
  vaccinated: boolean
  microchipped: boolean
  neutered: boolean
  good_with_cats: boolean
  house_trained: boolean
  sex: [male, female]
  weight_kg: number
sources:
  prose: |
    Biscuit is a male terrier. He is vaccinated but has no microchip. He is booked in to be neutered next
    month, and has not been tested with cats. His weight was entered as 21.4 kg in error; it is 12.4 kg.
  json: |
    {
      "name": "Biscuit",
      "breed": "terrier",
      "gender": "male",
      "vaccinated": true,
      "microchip": false,
      "neuter": "booked for next month",
      "cats": "untested",
      "weight_kg": 12.4,
      "corrections": [
        {
          "field": "weight_kg",
          "old": 21.4,
          "new": 12.4
        }
      ]
    }
  yaml: |
    name: Biscuit
    breed: terrier
    sex: male
    vaccinations: done
    microchipped: no
    neutering: booked for next month
    good_with_cats: not tested
    weight: 12.4 kg (corrected from 21.4 kg)
  table: |
    | Biscuit, terrier | |
    |---|---|
    | Sex | Male |
    | Vaccinated | [x] |
    | Microchipped | No |
    | Neutered | Booked for next month |
    | Good with cats | Not tested |
    | Weight | 21.4 kg |
    | Weight, corrected | 12.4 kg |
  log: |
    Mon 09:00 intake: Biscuit, male terrier, weight 21.4 kg
    Mon 09:10 scanned, no microchip found
    Mon 11:00 vaccinated
    Tue 08:30 correction: weight 12.4 kg
    Tue 10:00 neutering booked for next month
    Tue 15:00 cat test not carried out
claims:
  - {field: vaccinated, value: true, truth: stated}
  - {field: microchipped, value: false, truth: stated}
  - {field: microchipped, value: true, truth: contradicted}
  - {field: neutered, value: true, truth: open}
  - {field: good_with_cats, value: false, truth: open}
  - {field: house_trained, value: true, truth: open}
  - {field: sex, value: male, truth: stated}
  - {field: weight_kg, value: 21.4, truth: superseded}
