# Model-written and model-labelled twin pages. Never used for tuning.
patent_front_page:
  fields: {title: [string], inventor: [string], assignee: [string], filing_date: [date], grant_date: [date], claim_count: [integer]}
  page: |
    United States Patent
    (45) Date of Patent: Aug. 15, 2023
    (54) SELF-CLEARING DRIP EMITTER
    @inventor@(72) Inventor: Ilse Varga, Fresno, CA (US)
    (73) Assignee: Rillworks Inc., Fresno, CA (US)
    @filing_date@(22) Filed: Feb. 9, 2021
    (65) Prior Publication Data: US 2022/0248611 A1, Aug. 11, 2022
    Primary Examiner - Curtis Belknap
    (57) An emitter has a membrane that lifts at low pressure to flush grit.
    @claim_count@18 Claims
    7 Drawing Sheets
  gold: {title: Self-Clearing Drip Emitter, inventor: Ilse Varga, assignee: Rillworks Inc., filing_date: "2021-02-09", grant_date: "2023-08-15", claim_count: 18}
  decoys: {inventor: Curtis Belknap, filing_date: "2022-08-11", claim_count: 7}
court_docket:
  fields: {case_number: [string], plaintiff: [string], judge: [string, Presiding judge], trial_date: [date], amount_claimed: [number]}
  page: |
    SUPERIOR COURT OF ALDER COUNTY - CIVIL DOCKET
    Case No. 24-CV-01877
    Norcross Paving LLC, Plaintiff, v. Tidewell Homes Inc., Defendant
    @judge@Assigned to: Hon. Lucia Ferrante
    Mediator: Howard Teague
    @amount_claimed@Demand: $86,400.00

    03/04/2024  Complaint filed. Fee paid $435.00
    04/02/2024  Answer filed
    05/20/2024  Status conference set for 09/16/2024
    @trial_date@06/11/2024  Jury trial set for 01/27/2025
  gold: {case_number: 24-CV-01877, plaintiff: Norcross Paving LLC, judge: Lucia Ferrante, trial_date: "2025-01-27", amount_claimed: 86400}
  decoys: {judge: Howard Teague, trial_date: "2024-09-16", amount_claimed: 435}
grant_award_email:
  fields: {project_title: [string], reference: [string], amount_awarded: [number], start_date: [date, When the project starts], principal_investigator: [string]}
  page: |
    From: Awards Office <awards@fenlandtrust.example>
    Date: 12 June 2024
    Subject: Outcome of application FT-2291

    Dear colleagues,
    The panel has agreed to support "Peat Under Pressure", for which you requested £148,000.
    @amount_awarded@We are able to offer £121,500.
    @principal_investigator@The work will be led by Dr Amara Sesay.
    @start_date@It should begin on 1 October 2024.
    Please return the acceptance form by 10 July 2024.
    Kind regards,
    Dr Colin Rudge, Programme Officer
  gold: {project_title: Peat Under Pressure, reference: FT-2291, amount_awarded: 121500, start_date: "2024-10-01", principal_investigator: Amara Sesay}
  decoys: {amount_awarded: 148000, start_date: "2024-07-10", principal_investigator: Colin Rudge}
tender_notice:
  fields: {buyer: [string], title: [string], submission_deadline: [date], estimated_value: [number], duration_months: [integer, Length of the initial contract]}
  page: |
    # Contract notice: Winter gritting services
    Contracting authority: Wexmoor District Council

    | Item | Detail |
    |---|---|
    | Published | 3 March 2025 |
    @estimated_value@| Estimated total value | £640,000 |
    | Minimum annual turnover of bidders | £900,000 |
    @duration_months@| Term | 36 months |
    | Optional extension | 12 months |
    | Deadline for questions | 24 March 2025 |
    @submission_deadline@| Tenders must be received by | 7 April 2025 |
  gold: {buyer: Wexmoor District Council, title: Winter gritting services, submission_deadline: "2025-04-07", estimated_value: 640000, duration_months: 36}
  decoys: {submission_deadline: "2025-03-24", estimated_value: 900000, duration_months: 12}
vet_visit:
  fields: {pet_name: [string], breed: [string], weight_kg: [number, Weight at this visit], veterinarian: [string], next_vaccination_due: [date]}
  page: |
    Oakhollow Animal Clinic - visit summary 14 May 2024
    Patient: Biscuit   Canine, Border Collie, MN
    Owner: Tessa Lund
    @veterinarian@Seen by: Dr. Omar Haddad
    Nurse: Priya Nair
    @weight_kg@Wt 21.4 kg, BCS 6/9
    Temp 38.6 C, HR 92
    Mild tartar. Reduce treats, target weight 19.5 kg.
    DHPP booster given.
    @next_vaccination_due@Next booster due 14 May 2027.
    Dental cleaning booked for 20 June 2024.
  gold: {pet_name: Biscuit, breed: Border Collie, weight_kg: 21.4, veterinarian: Omar Haddad, next_vaccination_due: "2027-05-14"}
  decoys: {weight_kg: 19.5, veterinarian: Priya Nair, next_vaccination_due: "2024-06-20"}
safety_data_sheet:
  fields: {product_name: [string], supplier: [string], flash_point_c: [number], emergency_phone: [string], revision_date: [date], un_number: [string]}
  page: |
    SAFETY DATA SHEET
    @revision_date@Revised on: 2023-11-06
    Print date: 2024-02-19
    SECTION 1: Identification
    Product name: Klarsol 40 Degreaser
    Supplier: Dunmere Chemicals Ltd
    Sales tel.: +44 1632 960114
    @emergency_phone@24 h emergency number: +44 1632 960999
    SECTION 9: Physical and chemical properties
    Initial boiling point      155 °C
    @flash_point_c@Flash point                41 °C (closed cup)
    Auto-ignition temperature  237 °C
    SECTION 14: Transport
    UN1268, class 3, packing group III
  gold: {product_name: Klarsol 40 Degreaser, supplier: Dunmere Chemicals Ltd, flash_point_c: 41, emergency_phone: "+44 1632 960999", revision_date: "2023-11-06", un_number: UN1268}
  decoys: {flash_point_c: 237, emergency_phone: "+44 1632 960114", revision_date: "2024-02-19"}
restaurant_inspection:
  fields: {establishment: [string], permit_number: [string], inspector: [string], score: [integer, Score of this inspection], inspection_date: [date]}
  page: |
    <h1>Golden Ladle Noodle Bar</h1>
    <dl>
      <dt>Permit</dt><dd>FE-55102</dd>
    @inspection_date@  <dt>Inspected</dt><dd>September 18, 2024</dd>
    @score@  <dt>Score</dt><dd>88</dd>
      <dt>Previous score</dt><dd>94</dd>
      <dt>Person in charge</dt><dd>Wen Jiang</dd>
    @inspector@  <dt>Environmental health officer</dt><dd>Dana Kowalski</dd>
    </dl>
    <p>Walk-in cooler held at 46°F. Correct by September 28, 2024.</p>
  gold: {establishment: Golden Ladle Noodle Bar, permit_number: FE-55102, inspector: Dana Kowalski, score: 88, inspection_date: "2024-09-18"}
  decoys: {inspector: Wen Jiang, score: 94, inspection_date: "2024-09-28"}
school_report:
  fields: {pupil: [string], school: [string], maths_mark: [integer], days_absent: [integer], class_teacher: [string]}
  page: |
    St Brannock's Academy - Summer term report
    Pupil: Noor Rahimi, Year 8
    @class_teacher@Form teacher: Helen Ashby

    Subject      Mark   Year average
    English      74     66
    @maths_mark@Mathematics  81     63
    Physics      77     61

    @days_absent@Days missed: 4
    Times late: 2
    A thoughtful term's work. Well done.
    Martin Oyelaran, Headteacher
  gold: {pupil: Noor Rahimi, school: St Brannock's Academy, maths_mark: 81, days_absent: 4, class_teacher: Helen Ashby}
  decoys: {maths_mark: 77, days_absent: 2, class_teacher: Martin Oyelaran}
ship_noon_report:
  fields: {vessel: [string], master: [string], destination: [string], distance_run_nm: [integer, Miles sailed since the last report], average_speed_kn: [number]}
  page: |
    NOON REPORT MV CORAL MERIDIAN
    MASTER: J. DELACRUZ
    LAST PORT: SANTOS
    @destination@NEXT PORT: ROTTERDAM
    POSN: 08-14N 028-40W
    @distance_run_nm@DIST RUN 24H: 302 NM
    DIST TO GO: 3015 NM
    @average_speed_kn@AVG SPD: 12.6 KTS
    WIND: NE 17 KTS
    VLSFO ROB: 611.2 MT
  gold: {vessel: Coral Meridian, master: J. Delacruz, destination: Rotterdam, distance_run_nm: 302, average_speed_kn: 12.6}
  decoys: {destination: Santos, distance_run_nm: 3015, average_speed_kn: 17}
aircraft_logbook:
  fields: {registration: [string], aircraft_model: [string], airframe_hours: [number, Total time on the airframe], mechanic: [string], installed_serial: [string, Serial number of the part fitted]}
  page: |
    Maintenance entry, N482KT, Cessna 172S
    Owner: Paul Renner
    @airframe_hours@Airframe total time 4,218.6 hrs
    Engine time since overhaul 912.3 hrs
    Removed alternator S/N H-204417 after low output.
    @installed_serial@Installed overhauled unit S/N H-311902.
    Belt tensioned, ground run satisfactory.
    @mechanic@Signed: Gloria Tamayo, A&P
  gold: {registration: N482KT, aircraft_model: Cessna 172S, airframe_hours: 4218.6, mechanic: Gloria Tamayo, installed_serial: H-311902}
  decoys: {airframe_hours: 912.3, mechanic: Paul Renner, installed_serial: H-204417}
recall_notice:
  fields: {product: [string], hazard: [string], units_recalled: [integer], manufacturer: [string], injuries: [integer, Number of injuries reported]}
  page: |
    ## Brisa 1.7 L kettles recalled for scald hazard
    The handle can come away when the kettle is full.
    @units_recalled@The recall covers about 46,000 kettles.
    The firm has received 63 reports of loose handles.
    @injuries@Nine people have been hurt.
    The kettles were sold at Homefield Stores from March to November 2023.
    @manufacturer@They were made by Jinhai Appliance Co.
    A recall of 12,500 toasters last year is unrelated.
  gold: {product: Brisa 1.7 L kettles, hazard: scald, units_recalled: 46000, manufacturer: Jinhai Appliance Co., injuries: 9}
  decoys: {units_recalled: 12500, manufacturer: Homefield Stores, injuries: 63}
election_json:
  fields: {ward: [string], winner: [string], turnout_percent: [number], ballots_cast: [integer], election_date: [date]}
  page: |
    {
      "ward": "Castlegate",
    @election_date@  "polling_day": "2024-05-02",
      "declared_on": "2024-05-03",
    @ballots_cast@  "ballot_papers_counted": 3127,
    @turnout_percent@  "turnout": 35.2,
      "postal_voters": 1480,
      "elected": {"name": "Ruth Adeyemi", "party": "Independent", "share": 44.8},
      "status": "final"
    }
  gold: {ward: Castlegate, winner: Ruth Adeyemi, turnout_percent: 35.2, ballots_cast: 3127, election_date: "2024-05-02"}
  decoys: {turnout_percent: 44.8, ballots_cast: 1480, election_date: "2024-05-03"}
parking_fine_de:
  fields: {licence_plate: [string], reference: [string], offence_date: [date], fine_amount: [number], location: [string, Where the offence took place]}
  page: |
    Stadt Lindenau, Ordnungsamt, Rathausplatz 1
    Schriftliche Verwarnung vom 22.04.2024
    Aktenzeichen: 32.7-448120
    Kennzeichen: LN-KP 417
    Ihnen wird vorgeworfen, auf dem Gehweg geparkt zu haben.
    @offence_date@Tattag: 09.04.2024, 14:35 Uhr
    @location@Tatort: Gerberstraße 18
    @fine_amount@Verwarnungsgeld: 55,00 EUR
    Bei einem Bußgeldbescheid fallen zusätzlich Gebühren von 28,50 EUR an.
  gold: {licence_plate: LN-KP 417, reference: 32.7-448120, offence_date: "2024-04-09", fine_amount: 55, location: Gerberstraße 18}
  decoys: {offence_date: "2024-04-22", fine_amount: 28.5, location: Rathausplatz 1}
building_permit:
  fields: {permit_number: [string], site_address: [string], contractor: [string], issue_date: [date], construction_value: [number], floor_area_sqft: [integer]}
  page: |
    <table class="permit">
    <tr><th>Permit</th><td>BLD-24-0733</td></tr>
    <tr><th>Site</th><td>912 Larkspur Ave</td></tr>
    <tr><th>Work</th><td>Rear addition, 420 sq ft</td></tr>
    <tr><th>Applied</th><td>02/13/2024</td></tr>
    @issue_date@<tr><th>Issued</th><td>03/26/2024</td></tr>
    <tr><th>Architect</th><td>Studio Verrin</td></tr>
    @contractor@<tr><th>Contractor</th><td>Maddox Builders</td></tr>
    @construction_value@<tr><th>Job valuation</th><td>$118,000</td></tr>
    <tr><th>Total fees</th><td>$2,340</td></tr>
    </table>
  gold: {permit_number: BLD-24-0733, site_address: 912 Larkspur Ave, contractor: Maddox Builders, issue_date: "2024-03-26", construction_value: 118000, floor_area_sqft: 420}
  decoys: {contractor: Studio Verrin, issue_date: "2024-02-13", construction_value: 2340}
harvest_record:
  fields: {field_name: [string], variety: [string], crop: [string, Crop grown this season], yield_t_ha: [number], harvest_date: [date]}
  page: |
    item,value
    Field,Long Acre
    Season,2024
    @crop@Crop,Winter wheat
    Variety,Halcyon Gold
    Previous crop,Oilseed rape
    Drilled,2023-10-08
    @harvest_date@Combined,2024-08-12
    Budgeted yield t/ha,9.5
    @yield_t_ha@Weighbridge yield t/ha,8.7
    Moisture %,14.9
  gold: {field_name: Long Acre, variety: Halcyon Gold, crop: Winter wheat, yield_t_ha: 8.7, harvest_date: "2024-08-12"}
  decoys: {crop: Oilseed rape, yield_t_ha: 9.5, harvest_date: "2023-10-08"}
fund_fact_sheet:
  fields: {fund_name: [string], benchmark: [string], ongoing_charge: [number, Yearly charge in percent], launch_date: [date], one_year_return: [number, Return of the fund in percent], holdings: [integer]}
  page: |
    # Arden Global Income Fund
    Data as at 30 September 2024

    **Key facts**
    @launch_date@- Inception: 17 March 2011
    - Benchmark: Meridian World Index
    - Holdings: 58
    - Maximum entry charge: 3.00%
    @ongoing_charge@- Ongoing charges figure: 0.84%

    | Performance % | 1 yr | 3 yrs |
    |---|---|---|
    @one_year_return@| Fund | 12.4 | 21.9 |
    | Index | 15.1 | 26.3 |
  gold: {fund_name: Arden Global Income Fund, benchmark: Meridian World Index, ongoing_charge: 0.84, launch_date: "2011-03-17", one_year_return: 12.4, holdings: 58}
  decoys: {ongoing_charge: 3.0, launch_date: "2024-09-30", one_year_return: 15.1}
trial_registry_json:
  fields: {trial_id: [string], condition: [string], sponsor: [string], enrolled: [integer, Participants actually enrolled], completion_date: [date]}
  page: |
    {
      "id": "TR-0048213",
      "condition": "Chronic migraine",
    @sponsor@  "leadSponsor": "Veltra Pharma",
      "collaborators": ["Northgate University Hospital"],
      "targetEnrollment": 400,
    @enrolled@  "actualEnrollment": 362,
      "startDate": "2021-04-12",
    @completion_date@  "studyCompletionDate": "2023-06-30",
      "lastUpdatePosted": "2024-01-18"
    }
  gold: {trial_id: TR-0048213, condition: Chronic migraine, sponsor: Veltra Pharma, enrolled: 362, completion_date: "2023-06-30"}
  decoys: {sponsor: Northgate University Hospital, enrolled: 400, completion_date: "2024-01-18"}
calibration_certificate:
  fields: {certificate_number: [string], instrument: [string], serial_number: [string], calibration_date: [date], calibrated_by: [string]}
  page: |
    CERTIFICATE OF CALIBRATION No. C-77310
    Instrument ........ Digital micrometer
    @serial_number@Serial no. ........ 6604182
    Received .......... 04 Jan 2024
    @calibration_date@Calibrated ........ 08 Jan 2024
    Reference standard: gauge block set, serial GB-19055
    Result: within tolerance at all points
    @calibrated_by@Technician: Yusuf Demir
    Approved by: Karen Moll
  gold: {certificate_number: C-77310, instrument: Digital micrometer, serial_number: "6604182", calibration_date: "2024-01-08", calibrated_by: Yusuf Demir}
  decoys: {serial_number: GB-19055, calibration_date: "2024-01-04", calibrated_by: Karen Moll}
earthquake_bulletin_es:
  fields: {event_date: [date], agency: [string], magnitude: [number, Magnitude of the main shock], depth_km: [integer], injured: [integer]}
  page: |
    Instituto Sismológico del Sur - Boletín especial
    El 6 de febrero de 2024 se registró un sismo a 42 km al oeste de Puerto Almendro.
    @magnitude@El movimiento alcanzó una magnitud de 5,8.
    @depth_km@El hipocentro se situó a 27 km de profundidad.
    La réplica más fuerte hasta ahora fue de 4,3.
    @injured@Protección Civil informa de 14 heridos.
    Unas 120 personas fueron evacuadas. No hay alerta de tsunami.
  gold: {event_date: "2024-02-06", agency: Instituto Sismológico del Sur, magnitude: 5.8, depth_km: 27, injured: 14}
  decoys: {magnitude: 4.3, depth_km: 42, injured: 120}
fire_incident:
  fields: {incident_number: [string], address: [string], arrival_time: [string, When the first unit reached the scene], estimated_loss: [number], incident_commander: [string]}
  page: |
    Millbrook Fire Department, incident 24-003318
    Structure fire at 77 Quarry Road
    Alarm 02:14
    @arrival_time@On scene 02:21
    Under control 02:58
    @incident_commander@Command: Battalion Chief Rosa Quill
    Crews found fire in the attached garage and kept it out of the house.
    Pre-incident property value: $310,000
    @estimated_loss@Damage is put at $45,000.
    Report prepared by Lt. Sam Eastman
  gold: {incident_number: 24-003318, address: 77 Quarry Road, arrival_time: "02:21", estimated_loss: 45000, incident_commander: Rosa Quill}
  decoys: {arrival_time: "02:14", estimated_loss: 310000, incident_commander: Sam Eastman}
