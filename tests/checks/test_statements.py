"""Booleans and enums. The cases are model-written and model-labelled."""

import pytest

import guard


def entry_for(source, field, value, **keywords):
    kind = "boolean" if isinstance(value, bool) else "string"
    schema = {"type": "object", "properties": {field: {"type": [kind, "null"], **keywords}}}
    result = guard.check(source, {field: value}, schema)
    (entry,) = result.report.fields
    assert (result.data[field] is None) == (entry.verdict == "unsupported")
    return entry


STATED = [
    ("pets_allowed", False, "Sunny two-bed flat. No pets."),
    ("pets_allowed", False, "Sorry, pets and smoking are not allowed."),
    ("pets_allowed", True, "No smoking, but dogs are welcome."),
    ("pets_allowed", True, "A pet-friendly building."),
    ("smoking_allowed", False, "This is a smoke-free building."),
    ("smoking_allowed", False, "Smoking is strictly prohibited."),
    ("smoke_free", True, "Smoking: no"),
    ("has_garage", True, "The house has no pool, but it has a garage."),
    ("has_garage", True, "No pets, garage available."),
    ("visa_sponsorship", False, "We are unable to sponsor visas."),
    ("deposit_required", True, "A deposit of $2,000 is required."),
    ("follow_up_scheduled", True, "Follow-up scheduled for 3 May."),
    ("under_warranty", False, "The warranty has expired."),
    ("has_sauna", False, "There is no pool, gym or sauna."),
    ("has_wifi", True, "Wi-Fi is available at no extra cost."),
    ("has_elevator", False, "The building doesn't have a lift."),
    ("has_fever", False, "Patient denies cough, fever, chills."),
    ("has_fever", False, "Afebrile overnight."),
    ("chest_pain", True, "Reports chest pain and denies nausea."),
    ("is_paid", False, "Invoice 2291 remains unpaid."),
    ("is_paid", False, "The invoice has not been paid."),
    ("unpaid", False, "Invoice 2291 was paid on 3 May."),
    ("refundable", False, "This fare is non-refundable."),
    ("non_refundable", True, "Refundable: No"),
    ("furnished", False, "Let unfurnished from June."),
    ("in_stock", False, "Blue kettle\nSold out"),
    ("breakfast_included", True, "Breakfast is included in the rate."),
    ("deposit_required", False, "No deposit is required."),
    ("signature_required", False, "A signature is optional."),
    ("has_balcony", True, "☑ Balcony ☐ Garden"),
    ("has_garden", False, "☑ Balcony ☐ Garden"),
    ("has_garden", False, "Balcony [x]  Garden [ ]"),
    ("has_garden", False, "- [x] Balcony\n- [ ] Garden"),
    ("smoker", False, "Smoker: ☐ Yes ☑ No"),
    ("smoker", True, "Smoker? (x) Yes ( ) No"),
    ("has_pool", False, '{"hasSwimmingPool": false, "beds": 3}'),
    ("roof_damaged", False, "roof:\n  damaged: false\nfence:\n  damaged: true"),
    ("roof_damaged", False, "| Part | Damaged |\n|---|---|\n| Roof | No |\n| Fence | Yes |"),
    ("insured", True, "name,insured,age\nIda,Y,40"),
    ("mfa_enabled", False, "2025-01-04 09:00 login user=ida mfa=false"),
    ("has_parking", False, "Not included:\n- Parking\n- Linen"),
    ("has_allergies", False, "Nurse: Do you have any allergies?\nPatient: No, none."),
    ("add_insurance", True, "Agent: Would you like insurance?\nCaller: Yes, please."),
    ("refund_approved", True, "The refund was issued on Monday."),
    ("refund_requested", True, "The refund was approved."),
    ("refund_approved", False, "Your refund was denied."),
    ("shipped", True, "The parcel was delivered on Monday."),
    ("pets_allowed", False, "Haustiere sind nicht erlaubt."),
    ("pets_allowed", False, "Les animaux ne sont pas admis."),
    ("pets_allowed", False, "No se admiten mascotas."),
    ("has_elevator", False, "Apartamento sem elevador."),
    ("has_elevator", True, "Ascensore: sì"),
    ("has_balcony", False, "Balkon: nee"),
    ("has_elevator", False, "电梯：无"),
    ("pets_allowed", False, "ペット不可"),
    ("has_sauna", False, "Not available: gym or pool, sauna"),
    ("has_pool", False, "Amenities: garden\nNot available: pool, sauna"),
    ("data_lost", False, "No data was lost."),
    ("has_allergies", False, "[09:10] Nurse: Do you have any allergies?\n[09:11] Patient: no"),
    ("sold_out", False, "The show is not sold out."),
    ("deposit_paid", True, "Deposit ........ Paid"),
    ("backups_enabled", False, "Backups are turned off."),
]


@pytest.mark.parametrize(("field", "value", "source"), STATED)
def test_a_stated_value_is_supported_and_its_opposite_contradicted(field, value, source):
    assert entry_for(source, field, value).verdict == "supported"
    opposite = entry_for(source, field, not value)
    assert (opposite.verdict, opposite.reason) == ("unsupported", "contradicted")
    quoted = opposite.evidence[0]
    assert source[quoted.start : quoted.end] == quoted.quote


@pytest.mark.parametrize("value", [True, False])
@pytest.mark.parametrize(
    ("field", "source"),
    [
        ("roof_damaged", "The roof was not inspected because of snow."),
        ("has_mold", "Mold: not tested"),
        ("has_mold", "There may be mold behind the wall."),
        ("has_mold", '{"mold": null}'),
        ("has_mold", "- item: mold\n  status: not inspected"),
        ("radon_detected", "The radon test was not performed."),
        ("permit_issued", "The permit is under review."),
        ("delivered", "delivery:\n  status: scheduled\n  day: Monday"),
        ("has_pneumonia", "Pneumonia cannot be ruled out."),
        ("smoker", "Smoker: ☐ Yes ☐ No"),
        ("has_garden", "☐ Balcony ☐ Garden"),
        ("pets_allowed", "Tenant: Are pets allowed?\nAgent: I'm not sure."),
        ("is_paid", "Payment is pending."),
        ("bearing_replaced", "Bearing replacement: recommended"),
        ("has_mold", "There is no information on mold."),
        ("has_mold", "Not inspected: roof, mold"),
        ("has_mold", "We did not test for radon or mold."),
        ("deployed", "lint ... ok\ndeploy ... waiting for approval"),
        ("pets_allowed", "Tenant: Are pets allowed?\nAgent: Let me check."),
        ("approved", "The request is awaiting approval."),
        ("refund_issued", "The customer requested a refund."),
        ("refund_issued", "The refund was approved on Monday."),
        ("refunded", "You will be refunded next week."),
        ("refund_issued", "refund_requested: true"),
        ("surgery_performed", "Surgery is scheduled for 4 May."),
        ("delivered", "The parcel was shipped on Monday."),
        ("cancelled", "I want to cancel my order."),
        ("signed", "If the lease is signed, we hand over the keys."),
    ],
)
def test_what_is_left_open_is_neither_true_nor_false(field, source, value):
    entry = entry_for(source, field, value)
    assert (entry.verdict, entry.reason, entry.state) == ("unsupported", "unstated", "unknown")


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("has_pool", False),
        ("has_pool", True),
        ("has_dishwasher", True),
        ("flood_damage", False),
        ("invoice_sent", False),
    ],
)
def test_what_is_never_mentioned_is_absent(field, value):
    entry = entry_for("The flat has two bedrooms, and some damage to the door.", field, value)
    assert (entry.verdict, entry.reason, entry.state) == ("unsupported", "unstated", "absent")


@pytest.mark.parametrize(
    ("field", "value", "source"),
    [
        ("pets_allowed", True, "Bring your four-legged friend."),
        ("pets_allowed", False, "Pets must stay at home."),
        ("pets_allowed", True, "No pets except cats."),
        ("pets_allowed", True, "No dogs. Cats are fine."),
        ("has_pool", True, "The pool is not heated."),
        ("has_pool", True, "pool_heated: false"),
        ("has_garage", True, "There is no damage to the garage."),
        ("has_garage", True, "It has a garage with no door."),
        ("has_fever", True, "Temp 39.4 this morning."),
        ("roof_damaged", True, "Several shingles have blown off the roof."),
        ("roof_damaged", False, "The roof is in excellent shape."),
        ("delivered", True, "It was shipped on Monday and arrived today."),
        ("refund_issued", True, "I requested a refund. The refund hit my card this morning."),
        ("delivered", False, "It never arrived. A new one will ship on Monday."),
        ("has_garage", False, "The garage has been demolished."),
        ("refund_issued", False, "We offered a refund, which she declined."),
        ("alarm_working", False, "The alarm did not respond when tested."),
        ("is_remote", True, "You can work from anywhere."),
        ("smoker", False, "Her father is a smoker."),
        ("smoker", False, "Former smoker, quit in 2010."),
        ("breakfast_included", False, "Breakfast is available for $15."),
        ("has_dishwasher", True, "Die Küche ist mit einer Spülmaschine ausgestattet."),
        ("has_dishwasher", False, "Посудомоечной машины нет."),
        ("hat_spuelmaschine", True, "The kitchen has a dishwasher."),
        ("is_paid", True, "Thanks, we got your money and the balance is now zero."),
        ("in_stock", True, "Blue kettle. Add to cart"),
        ("has_allergies", False, "Host: Any allergies?\nGuest: We can eat anything."),
        ("degree_required", False, "It does not matter whether you went to university."),
        ("renews", True, "The plan rolls over each May."),
        ("renews", True, "After a year it carries on month to month."),
        ("goods_damaged", False, "The pallets came today and nothing was broken."),
        ("has_collateral", True, "The loan is secured by a charge over the van."),
        ("offer_accepted", False, "Offer sent: yes"),
        ("proposal_approved", False, "The proposal was sent on Monday."),
        ("can_be_left_alone", False, "She howls if left on her own."),
        ("has_caries", True, "Small cavity on the lower left."),
        ("replacement_requested", True, "I would like it swapped for one that works."),
        ("has_pool", True, "Guests can swim if the weather holds."),
        (
            "pets_allowed",
            True,
            "The tenant agrees for the whole of the term, and for all of the time that it may go on for, "
            "that she is not to have pets in a number above what is reasonable.",
        ),
        (
            "signed_by_author",
            False,
            "The seller says it is signed by the author; the buyer says it is unsigned.",
        ),
    ],
)
def test_a_true_paraphrase_is_kept(field, value, source):
    assert entry_for(source, field, value).verdict in ("supported", "doubtful")


@pytest.mark.parametrize(
    ("field", "value", "keywords"),
    [
        ("is_spam", False, {}),
        ("needs_escalation", False, {}),
        ("is_preachy", False, {}),
        ("requires_manager", False, {}),
        ("has_profanity", False, {}),
        ("wants_refund", True, {}),
        ("task_complete", False, {}),
        ("done", True, {}),
        ("notify_manager", False, {}),
        ("response_required", True, {}),
        ("has_deadline", True, {}),
        ("has_phone", False, {}),
        ("customer_at_risk", False, {}),
        ("callback", True, {"description": "Whether we should phone them"}),
        ("sentiment", "positive", {"enum": ["positive", "negative", None]}),
        ("priority", "low", {"enum": ["low", "high", None]}),
        ("team", "billing", {"enum": ["billing", "shipping", None]}),
        ("ticket_type", "refund", {"enum": ["refund", "shipping", None]}),
        ("customer_goal", "get_money", {"enum": ["get_money", "shipping", None]}),
        ("heat", "low", {"enum": ["low", "medium", "high", None]}),
    ],
)
def test_a_judgement_is_untouched(field, value, keywords):
    entry = entry_for(
        "This is not spam. The shipping cost is high, and I paid twice.", field, value, **keywords
    )
    assert (entry.verdict, entry.reason) == ("unchecked", "generated")


CABINS = {"enum": ["Economy", "Premium Economy", "Business", None]}
STATUSES = {"enum": ["requested", "approved", "rejected", "paid", None]}


@pytest.mark.parametrize(
    ("field", "value", "keywords", "source", "reason"),
    [
        ("cabin", "Premium Economy", CABINS, "One seat in premium economy.", "stated"),
        ("cabin", "Economy", CABINS, "One seat in premium economy.", "contradicted"),
        ("cabin", "Economy", CABINS, "I fly coach.", "stated"),
        ("cabin", "Business", CABINS, "Cabin: ☑ Economy ☐ Business", "contradicted"),
        ("cabin", "Economy", CABINS, "One seat to Oslo, please.", "unstated"),
        ("currency", "EUR", {"enum": ["EUR", "USD", None]}, "Total: €40", "normalized"),
        ("blood_type", "A+", {"enum": ["A+", "A-", None]}, "Blood type: A+", "verbatim"),
        ("cabin", "Economy", CABINS, "09:00 cabin=economy\n09:05 changed to business", "superseded"),
        ("smoking", "never", {"enum": ["never", "daily", None]}, "Smoking: never", "stated"),
        (
            "transport_mode",
            "sea",
            {"enum": ["air", "sea", None]},
            "| Id | Mode |\n|---|---|\n| 7 | Air |",
            "contradicted",
        ),
        ("cabin", "Business", CABINS, "cabin: business (formerly economy)", "stated"),
        ("smoker", "no", {"enum": ["yes", "no", None]}, "Smoker: yes", "contradicted"),
        ("status", "paid", STATUSES, "The claim was approved and will be paid soon.", "contradicted"),
        ("status", "approved", STATUSES, "It was requested in May. It was approved in June.", "stated"),
        ("status", "approved", STATUSES, "Status: approved\n\nStatus: rejected", "conflict"),
        ("approved", True, {}, "The claim was approved.\n\nThe claim was rejected.", "conflict"),
        ("approved", True, {}, "2025-01-02 claim approved\n2025-01-05 claim rejected", "superseded"),
        ("approved", False, {}, "2025-01-05 claim rejected\n2025-01-02 claim approved", "stated"),
        ("has_pool", True, {}, "It has a pool. Correction: it has no pool.", "superseded"),
        ("has_pool", False, {"description": "False if not mentioned"}, "Two beds.", "placeholder"),
        ("has_pool", False, {"description": "False if not mentioned"}, "It has a pool.", "contradicted"),
    ],
)
def test_options_conflicts_and_defaults(field, value, keywords, source, reason):
    assert entry_for(source, field, value, **keywords).reason == reason


def test_each_row_is_read_in_its_own_record():
    source = "| Name | In stock |\n|---|---|\n| Kettle | yes |\n| Toaster | no |"
    rows = [{"name": "Kettle", "in_stock": True}, {"name": "Toaster", "in_stock": True}]
    verdicts = {entry.path: entry.verdict for entry in guard.check(source, {"rows": rows}).report.fields}
    assert (verdicts["/rows/0/in_stock"], verdicts["/rows/1/in_stock"]) == ("supported", "unsupported")


def test_an_agents_flag_is_not_read_in_the_users_words():
    assert entry_for("I have not received my parcel.", "done", True).reason == "generated"


def test_an_image_may_hold_the_answer():
    image = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}
    messages = [{"role": "user", "content": [{"type": "text", "text": "Two beds."}, image]}]
    assert entry_for(messages, "has_pool", False).reason == "source_not_visible"


def test_a_list_of_fields_in_the_prompt_is_no_mention():
    messages = [
        {"role": "system", "content": "Fields:\n- rent: a number\n- has_pool: whether there is a pool"},
        {"role": "user", "content": "Second floor, two beds."},
    ]
    assert entry_for(messages, "has_pool", False).state == "absent"


def test_an_instruction_is_no_statement():
    messages = [
        {"role": "system", "content": "Extract the rent, pets allowed, and the floor."},
        {"role": "user", "content": "Second floor. No pets."},
    ]
    assert entry_for(messages, "pets_allowed", True).reason == "contradicted"


@pytest.mark.parametrize(
    ("options", "letter", "is_supported"),
    [
        ("email | phone", "My kettle is broken.", False),
        ("email | phone", "Preferred channel: phone", False),
        ("email | phone", "Preferred channel: email", True),
        ("email by default", "My kettle is broken.", True),
    ],
)
def test_the_options_that_a_prompt_offers_support_none_of_them(options, letter, is_supported):
    source = f"Extract these fields:\n- preferred_channel: {options}\n\n{letter}"
    entry = entry_for(source, "preferred_channel", "email", enum=["email", "phone", None])
    assert (entry.verdict == "supported") == is_supported
