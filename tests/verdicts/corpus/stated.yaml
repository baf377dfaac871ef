# Booleans that the text settles.
- source: Sunny two-bed flat. No pets.
  field: pets_allowed
  right: [false]
  wrong: [true]
- source: Sorry, pets and smoking are not allowed.
  field: pets_allowed
  right: [false]
  wrong: [true]
- source: No smoking, but dogs are welcome.
  field: pets_allowed
  right: [true]
  wrong: [false]
- source: A pet-friendly building.
  field: pets_allowed
  right: [true]
  wrong: [false]
- source: This is a smoke-free building.
  field: smoking_allowed
  right: [false]
  wrong: [true]
- source: Smoking is strictly prohibited.
  field: smoking_allowed
  right: [false]
  wrong: [true]
- source: 'Smoking: no'
  field: smoke_free
  right: [true]
  wrong: [false]
- source: The house has no pool, but it has a garage.
  field: has_garage
  right: [true]
  wrong: [false]
- source: No pets, garage available.
  field: has_garage
  right: [true]
  wrong: [false]
- source: We are unable to sponsor visas.
  field: visa_sponsorship
  right: [false]
  wrong: [true]
- source: A deposit of $2,000 is required.
  field: deposit_required
  right: [true]
  wrong: [false]
- source: Follow-up scheduled for 3 May.
  field: follow_up_scheduled
  right: [true]
  wrong: [false]
- source: The warranty has expired.
  field: under_warranty
  right: [false]
  wrong: [true]
- source: There is no pool, gym or sauna.
  field: has_sauna
  right: [false]
  wrong: [true]
- source: Wi-Fi is available at no extra cost.
  field: has_wifi
  right: [true]
  wrong: [false]
- source: The building doesn't have a lift.
  field: has_elevator
  right: [false]
  wrong: [true]
- source: Patient denies cough, fever, chills.
  field: has_fever
  right: [false]
  wrong: [true]
- source: Afebrile overnight.
  field: has_fever
  right: [false]
  wrong: [true]
- source: Reports chest pain and denies nausea.
  field: chest_pain
  right: [true]
  wrong: [false]
- source: Invoice 2291 remains unpaid.
  field: is_paid
  right: [false]
  wrong: [true]
- source: The invoice has not been paid.
  field: is_paid
  right: [false]
  wrong: [true]
- source: Invoice 2291 was paid on 3 May.
  field: unpaid
  right: [false]
  wrong: [true]
- source: This fare is non-refundable.
  field: refundable
  right: [false]
  wrong: [true]
- source: 'Refundable: No'
  field: non_refundable
  right: [true]
  wrong: [false]
- source: Let unfurnished from June.
  field: furnished
  right: [false]
  wrong: [true]
- source: |-
    Blue kettle
    Sold out
  field: in_stock
  right: [false]
  wrong: [true]
- source: Breakfast is included in the rate.
  field: breakfast_included
  right: [true]
  wrong: [false]
- source: No deposit is required.
  field: deposit_required
  right: [false]
  wrong: [true]
- source: A signature is optional.
  field: signature_required
  right: [false]
  wrong: [true]
- source: ☑ Balcony ☐ Garden
  field: has_balcony
  right: [true]
  wrong: [false]
- source: ☑ Balcony ☐ Garden
  field: has_garden
  right: [false]
  wrong: [true]
- source: Balcony [x]  Garden [ ]
  field: has_garden
  right: [false]
  wrong: [true]
- source: |-
    - [x] Balcony
    - [ ] Garden
  field: has_garden
  right: [false]
  wrong: [true]
- source: 'Smoker: ☐ Yes ☑ No'
  field: smoker
  right: [false]
  wrong: [true]
- source: Smoker? (x) Yes ( ) No
  field: smoker
  right: [true]
  wrong: [false]
- source: '{"hasSwimmingPool": false, "beds": 3}'
  field: has_pool
  right: [false]
  wrong: [true]
- source: |-
    roof:
      damaged: false
    fence:
      damaged: true
  field: roof_damaged
  right: [false]
  wrong: [true]
- source: |-
    | Part | Damaged |
    |---|---|
    | Roof | No |
    | Fence | Yes |
  field: roof_damaged
  right: [false]
  wrong: [true]
- source: |-
    name,insured,age
    Ida,Y,40
  field: insured
  right: [true]
  wrong: [false]
- source: 2025-01-04 09:00 login user=ida mfa=false
  field: mfa_enabled
  right: [false]
  wrong: [true]
- source: |-
    Not included:
    - Parking
    - Linen
  field: has_parking
  right: [false]
  wrong: [true]
- source: |-
    Nurse: Do you have any allergies?
    Patient: No, none.
  field: has_allergies
  right: [false]
  wrong: [true]
- source: |-
    Agent: Would you like insurance?
    Caller: Yes, please.
  field: add_insurance
  right: [true]
  wrong: [false]
- source: The refund was issued on Monday.
  field: refund_approved
  right: [true]
  wrong: [false]
- source: The refund was approved.
  field: refund_requested
  right: [true]
  wrong: [false]
- source: Your refund was denied.
  field: refund_approved
  right: [false]
  wrong: [true]
- source: The parcel was delivered on Monday.
  field: shipped
  right: [true]
  wrong: [false]
- source: Haustiere sind nicht erlaubt.
  field: pets_allowed
  right: [false]
  wrong: [true]
- source: Les animaux ne sont pas admis.
  field: pets_allowed
  right: [false]
  wrong: [true]
- source: No se admiten mascotas.
  field: pets_allowed
  right: [false]
  wrong: [true]
- source: Apartamento sem elevador.
  field: has_elevator
  right: [false]
  wrong: [true]
- source: 'Ascensore: sì'
  field: has_elevator
  right: [true]
  wrong: [false]
- source: 'Balkon: nee'
  field: has_balcony
  right: [false]
  wrong: [true]
- source: 电梯：无
  field: has_elevator
  right: [false]
  wrong: [true]
- source: ペット不可
  field: pets_allowed
  right: [false]
  wrong: [true]
- source: 'Not available: gym or pool, sauna'
  field: has_sauna
  right: [false]
  wrong: [true]
- source: |-
    Amenities: garden
    Not available: pool, sauna
  field: has_pool
  right: [false]
  wrong: [true]
- source: No data was lost.
  field: data_lost
  right: [false]
  wrong: [true]
- source: |-
    [09:10] Nurse: Do you have any allergies?
    [09:11] Patient: no
  field: has_allergies
  right: [false]
  wrong: [true]
- source: The show is not sold out.
  field: sold_out
  right: [false]
  wrong: [true]
- source: Deposit ........ Paid
  field: deposit_paid
  right: [true]
  wrong: [false]
- source: Backups are turned off.
  field: backups_enabled
  right: [false]
  wrong: [true]
