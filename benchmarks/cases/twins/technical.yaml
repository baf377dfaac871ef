# Model-written and model-labelled twin pages.
cv_plain_engineer:
  fields:
    full_name: [string, Person's full name]
    email: [string, Their email address]
    phone: [string]
    current_employer: [string, Where the candidate works now]
    university: [string]
    graduation_year: [integer, Year the degree was finished]
    city: [string]
    github_url: [string, Link to GitHub profile]
  page: |
    MARTA OKONJO
    Sheffield, UK
    @email@m.okonjo@postbox.example
    @phone@07700 900412

    PROFILE
    Backend engineer who likes queues and boring databases.

    EXPERIENCE
    @current_employer@Halden Systems - Senior Engineer, 2022 - present
    @current_employer@  * Led the billing rewrite
    Brightwell Ltd - Engineer, 2016 - 2021
      * Cut deploy time by 40%
    EDUCATION
    BSc Computer Science, University of Leeds, 2015
    REFERENCES
    Dan Fell, Engineering Manager
    dfell@brightwell.example / 07700 900877
  gold: {full_name: Marta Okonjo, email: m.okonjo@postbox.example, phone: 07700 900412, current_employer: Halden Systems, university: University of Leeds, graduation_year: 2015, city: Sheffield}
  decoys: {email: dfell@brightwell.example, phone: 07700 900877, current_employer: Brightwell Ltd}
cv_jobboard_profile:
  fields:
    name: [string]
    desired_salary: [number, Annual salary sought]
    available_from: [date, First day they can work]
    location: [string, Where the candidate lives]
    headline: [string, Profile headline]
    years_experience: [integer]
    email: [string, Their email address]
  page: |
    TalentDock | Search | Saved candidates | Sign out
    Tobias Renn
    Supply Chain Analyst
    @location@Tulsa, OK
    Profile updated Feb 17, 2026
    Experience
    7 years
    Current salary
    $78,000
    @desired_salary@Expected salary
    @desired_salary@$92,000
    @available_from@Earliest start
    @available_from@May 4, 2026
    Willing to relocate to
    Denver, CO
    Skills: SAP, SQL, forecasting
    Unlock contact details with 1 credit
    Similar candidates: Jo Amaro, Buyer; Lee Finch, Planner
  gold: {name: Tobias Renn, desired_salary: 92000, available_from: '2026-05-04', location: 'Tulsa, OK', headline: Supply Chain Analyst, years_experience: 7}
  decoys: {desired_salary: 78000, available_from: '2026-02-17', location: 'Denver, CO'}
cv_lebenslauf:
  fields:
    full_name: [string, Person's full name]
    date_of_birth: [date]
    birthplace: [string, Town of birth]
    nationality: [string]
    email: [string, Their email address]
    current_title: [string, Current job title]
    phone: [string]
  page: |
    Lebenslauf
    Persönliche Daten
    Name:                 Katrin Vollmer
    Anschrift:            Lindenweg 8, 28203 Bremen
    E-Mail:               k.vollmer@post.example
    @date_of_birth@Geburtsdatum:         14.03.1989
    @birthplace@Geburtsort:           Kassel
    @nationality@Staatsangehörigkeit:  deutsch

    Berufserfahrung
    seit 04/2020   Teamleiterin Einkauf, Weserwerk GmbH
    2014-2020      Einkäuferin, Nordkorn AG
    Ausbildung
    2009-2014      BWL, Universität Münster
    Kenntnisse
    Englisch (C1), Spanisch (B1), SAP MM

    Bremen, 09.01.2026
  gold: {full_name: Katrin Vollmer, date_of_birth: '1989-03-14', birthplace: Kassel, nationality: deutsch, email: k.vollmer@post.example, current_title: Teamleiterin Einkauf}
  decoys: {date_of_birth: '2026-01-09', birthplace: Bremen, nationality: Spanisch}
cv_academic_md:
  fields:
    name: [string]
    phd_advisor: [string, Doctoral supervisor]
    phd_year: [integer, Year of the doctorate]
    h_index: [integer]
    institution: [string, Current affiliation]
    email: [string, Their email address]
    thesis_title: [string]
    orcid: [string, ORCID identifier]
  page: |
    [Home](/) · [Research](/r) · [Teaching](/t) · [CV](/cv)
    # Priya Nandakumar
    Associate Professor, Calder Institute · pn@calder.example

    ## Education
    - PhD, Geoscience, Eastmoor University
    @phd_year@  - Awarded 2018
      - Thesis: *Silt transport in tidal creeks*
    @phd_advisor@  - Supervisor: Prof. Helen Strand
    - BSc, Physics, Madras College, 2013
    ## Appointments
    - 2023– Associate Professor
    - 2019–2022 Postdoc (host: Prof. Luis Ferro)
    ## Publications
    34 peer-reviewed papers, 1,210 citations
    @h_index@h-index 17 (Scopus)
    ## Service
    Reviewer for Estuary Letters
  gold: {name: Priya Nandakumar, phd_advisor: Helen Strand, phd_year: 2018, h_index: 17, institution: Calder Institute, email: pn@calder.example, thesis_title: Silt transport in tidal creeks}
  decoys: {phd_advisor: Luis Ferro, phd_year: 2013, h_index: 34}
cv_html_designer:
  fields:
    name: [string]
    job_title: [string, Present role]
    portfolio_url: [string]
    day_rate: [number, Freelance daily rate]
    email: [string, Their email address]
    city: [string]
    degree: [string]
    phone: [string]
  page: |
    <nav><a href="#about">About</a> <a href="#exp">Experience</a></nav>
    <header>
    <h1>Noor Haddad</h1>
    @job_title@<p class="tagline">Lead Product Designer</p>
    <p>Bristol · hi@noor.example</p>
    @portfolio_url@<p>See my work: https://noor.example/work</p>
    </header>
    <h2>Earlier roles</h2>
    <ul><li>UX Intern, Pellet Studio (2016)</li>
    <li>Visual Designer, Marlow Bank (2017-2021)</li></ul>
    <h2>Education</h2>
    <p>BA Graphic Design, Falmouth</p>
    <h2>Hire me</h2>
    <dl>
    @day_rate@<dt>Per day</dt><dd>£540</dd>
    <dt>Portfolio review, one hour</dt><dd>£75</dd>
    </dl>
    <footer>Made with https://cvkit.example</footer>
  gold: {name: Noor Haddad, job_title: Lead Product Designer, portfolio_url: 'https://noor.example/work', day_rate: 540, email: hi@noor.example, city: Bristol, degree: BA Graphic Design}
  decoys: {job_title: UX Intern, portfolio_url: 'https://cvkit.example', day_rate: 75}
cv_recruiter_email:
  fields:
    candidate_name: [string, Name of the applicant]
    candidate_phone: [string]
    notice_period_weeks: [integer, Notice owed to the current employer]
    years_experience: [integer, Total years in the profession]
    current_employer: [string]
    certification: [string]
    expected_salary: [number, Yearly pay wanted]
    candidate_email: [string]
  page: |
    From: Sam Whitlock <sam@keelsearch.example>
    To: hiring@dunmore.example
    Subject: CV summary - Elena Brask (Controller)

    Hi both,

    Elena Brask is a CPA, currently at Orrin Foods, where she has spent
    the last 4 years running the month-end close.
    @years_experience@All told she has 11 years in accounting.
    She is looking for $135,000 plus bonus.
    @notice_period_weeks@She would have to give them 6 weeks before leaving.
    She has a holiday of 2 weeks booked in August.
    @candidate_phone@You can ring her directly on 555-0142 after five.

    Best,
    Sam Whitlock
    Keel Search | Tel 555-0190
    This message is confidential.
  gold: {candidate_name: Elena Brask, candidate_phone: 555-0142, notice_period_weeks: 6, years_experience: 11, current_employer: Orrin Foods, certification: CPA, expected_salary: 135000}
  decoys: {candidate_phone: 555-0190, notice_period_weeks: 2, years_experience: 4}
cv_nurse_table:
  fields:
    name: [string]
    license_number: [string, Nursing licence]
    license_expiry: [date, When the nursing licence runs out]
    gpa: [number]
    school: [string, Where they studied]
    employer: [string, Employing organisation]
    email: [string, Their email address]
    linkedin: [string]
  page: |
    Joel Amankwah, BSN
    joel.a@mail.example

    LICENSURE & CERTIFICATIONS
    Credential            Number       Expires
    Registered Nurse
    @license_number@  License no.         RN-448120
    @license_expiry@  Valid through                    10/31/2027
    Basic Life Support    BLS-90317    06/30/2026

    CLINICAL EXPERIENCE
    Mercy Ridge Hospital, ICU             2021-now
      Precepted new graduates
      Annual review score 3.9 of 4

    EDUCATION
    Tarn State University, BSN            2020
    @gpa@  GPA 3.62, cum laude

    References on request
    Page 1 of 1
  gold: {name: Joel Amankwah, license_number: RN-448120, license_expiry: '2027-10-31', gpa: 3.62, school: Tarn State University, employer: Mercy Ridge Hospital, email: joel.a@mail.example}
  decoys: {license_number: BLS-90317, license_expiry: '2026-06-30', gpa: 3.9}
cv_yaml_source:
  fields:
    name: [string]
    website: [string, Personal site]
    degree: [string, Highest degree]
    location: [string]
    email: [string, Their email address]
    employer: [string, Employing organisation]
    position: [string]
    date_of_birth: [date]
  page: |
    # resume.yaml - run make pdf
    basics:
      name: Wen Castillo
      email: wen@wenc.example
    @website@  url: https://wenc.example
    @location@  city: Porto
    work:
      - company: Lumabyte
        url: https://lumabyte.example
        position: Data Scientist
        headquarters: Madrid
        startDate: 2021-09-01
    education:
      - institution: Minho Polytechnic
    @degree@    studyType: MSc Statistics
    certificates:
      - name: Cloud Data Practitioner
    theme: compact
  gold: {name: Wen Castillo, website: 'https://wenc.example', degree: MSc Statistics, location: Porto, email: wen@wenc.example, employer: Lumabyte, position: Data Scientist}
  decoys: {website: 'https://lumabyte.example', degree: Cloud Data Practitioner, location: Madrid}
lab_lipids:
  fields:
    patient_name: [string, Full name of the patient]
    collection_date: [date, Date the sample was taken]
    ldl: [number, LDL cholesterol in mg/dL]
    ordering_physician: [string]
    hdl: [number]
    triglycerides: [number]
    accession_number: [string, Lab's id for the sample]
    hba1c: [number, HbA1c in percent]
  page: |
    NORTHGATE DIAGNOSTICS          Final report
    Patient: Ruth Ellery    Sex: F
    Accession: L26-77104
    @ordering_physician@Ordered by: Paul Imbert, MD
    @collection_date@Collected: 03/02/2026 07:40
    Reported: 03/04/2026 11:15
    Fasting: yes

    TEST               RESULT  FLAG  REF      UNITS
    Cholesterol, total 211     H     <200     mg/dL
    HDL-C              52            >40      mg/dL
    @ldl@LDL-C (calc)       131     H     <100     mg/dL
    Triglycerides      140           <150     mg/dL
    Non-HDL-C          158     H     <130     mg/dL

    Results should be read with the clinical picture.
    Laboratory director: Gina Sato, MD
    Page 1/1
  gold: {patient_name: Ruth Ellery, collection_date: '2026-03-02', ldl: 131, ordering_physician: Paul Imbert, hdl: 52, triglycerides: 140, accession_number: L26-77104}
  decoys: {collection_date: '2026-03-04', ldl: 158, ordering_physician: Gina Sato}
rad_ct_chest:
  fields:
    patient_name: [string, Full name of the patient]
    exam_date: [date]
    radiologist: [string, Who read the study]
    nodule_size_mm: [number, Current size of the nodule]
    mrn: [string, Medical record number]
    modality: [string]
    indication: [string, Reason for the exam]
    contrast_agent: [string, 'Contrast given, if any']
  page: |
    St Aldric Imaging - Radiology Report
    PATIENT: Victor Hale   MRN: 5520931
    REFERRING: Dr Tom Bexley
    @exam_date@DATE OF SERVICE: 20 Jan 2026
    EXAM: CT chest, unenhanced
    HISTORY: Chronic cough
    COMPARISON: 11 Jul 2025

    FINDINGS:
    The solid right upper lobe nodule, which measured 5 mm on the prior study, is again seen.
    @nodule_size_mm@It now measures 8 mm.
    No effusion. Heart size is normal.

    IMPRESSION:
    Persistent nodule. Suggest respiratory referral.

    @radiologist@Electronically signed by Dr Anika Roos
    Confidential patient information
  gold: {patient_name: Victor Hale, exam_date: '2026-01-20', radiologist: Anika Roos, nodule_size_mm: 8, mrn: '5520931', modality: CT, indication: Chronic cough}
  decoys: {exam_date: '2025-07-11', radiologist: Tom Bexley, nodule_size_mm: 5}
lab_portal_thyroid:
  fields:
    tsh: [number, Latest TSH result]
    free_t4: [number, Free thyroxine]
    patient_name: [string, Full name of the patient]
    result_date: [date]
    specimen_type: [string, Kind of sample]
    lab_name: [string, Performing laboratory]
    status: [string]
    vitamin_d: [number]
  page: |
    MyChartroom > Test results > Thyroid panel
    @patient_name@Viewing record of Omar Lisle
    Resulted Apr 8, 2026 · Final
    Specimen: Serum
    TSH
    @tsh@Your value 5.8 mIU/L (High)
    Normal range 0.4 - 4.5
    Previous result 3.1 mIU/L (Oct 2025)
    @free_t4@T4, Free
    @free_t4@Your value 1.1 ng/dL
    T3, Free
    Your value 3.4 pg/mL
    Comment from Carys Bowen
    Let's talk about this at your next visit.
    Performed at Fenway Labs
    Download PDF
    Ask a question
    Terms | Privacy
  gold: {tsh: 5.8, free_t4: 1.1, patient_name: Omar Lisle, result_date: '2026-04-08', specimen_type: Serum, lab_name: Fenway Labs, status: Final}
  decoys: {tsh: 3.1, free_t4: 3.4, patient_name: Carys Bowen}
lab_biochimie_fr:
  fields:
    patient_name: [string, Full name of the patient]
    sample_date: [date]
    creatinine: [number, In µmol/L]
    prescriber: [string, Doctor who ordered the tests]
    glucose: [number, Fasting glucose]
    date_of_birth: [date]
    file_number: [string]
    potassium: [number]
  page: |
    Laboratoire des Tilleuls
    Biologiste responsable : Dr Inès Rolland
    Dossier n° 260212-045
    Mme Lucie Garnier, née le 25/08/1974
    @prescriber@Prescrit par : Dr Marc Aubry
    @sample_date@Prélevé le 12/02/2026 à 08h05
    Édité le 13/02/2026

    BIOCHIMIE SANGUINE
    Glycémie à jeun ...... 0,96 g/L (0,70 - 1,10)
    Sodium ............... 139 mmol/L (135 - 145)

    FONCTION RÉNALE
    @creatinine@Créatinine ........... 84 µmol/L (45 - 90)
    Antériorité créatinine du 03/06/2025 : 71 µmol/L

    Compte rendu complet
    Page 1 sur 1
  gold: {patient_name: Lucie Garnier, sample_date: '2026-02-12', creatinine: 84, prescriber: Marc Aubry, glucose: 0.96, date_of_birth: '1974-08-25', file_number: 260212-045}
  decoys: {sample_date: '2026-02-13', creatinine: 71, prescriber: Inès Rolland}
lab_cbc_csv:
  fields:
    patient_id: [string]
    hemoglobin: [number, In g/dL]
    platelets: [integer]
    wbc: [number, White cell count]
    hematocrit: [number]
    collected_date: [date]
    analyzer: [string, Instrument used]
    ferritin: [number, Serum ferritin]
  page: |
    # LIS export, do not edit
    patient_id,P-30981
    drawn,2026-05-19
    instrument,HX-500
    ward,Outpatients

    analyte,value,unit,low,high
    @wbc@WBC,7.9,10^9/L,4.0,11.0
    RBC,4.12,10^12/L,3.8,5.2
    @hemoglobin@HGB,11.4,g/dL,12.0,15.5
    HCT,34.3,%,36,46
    MCV,83.3,fL,80,100
    MCHC,33.2,g/dL,32,36
    @platelets@PLT,268,10^9/L,,
    MPV,9.6,fL,7,12

    note,Smear is reviewed if platelets fall below 150
    # end of export
  gold: {patient_id: P-30981, hemoglobin: 11.4, platelets: 268, wbc: 7.9, hematocrit: 34.3, collected_date: '2026-05-19', analyzer: HX-500}
  decoys: {hemoglobin: 33.2, platelets: 150, wbc: 4.12}
rad_echo_html:
  fields:
    patient_name: [string, Full name of the patient]
    ejection_fraction: [number, LVEF percent]
    study_date: [date, Date of the exam]
    interpreting_physician: [string]
    heart_rate: [integer, Beats per minute]
    indication: [string, Reason for the exam]
    facility: [string]
    weight_kg: [number]
  page: |
    <div class="top">Bayside Heart Center | Worklist | Print</div>
    <h1>Transthoracic echocardiogram</h1>
    <table>
    <tr><th>Name</th><td>Dora Whelan</td></tr>
    @study_date@<tr><th>Performed</th><td>2026-06-03</td></tr>
    <tr><th>Reason</th><td>Dyspnea</td></tr>
    <tr><th>Sonographer</th><td>Kim Oduya</td></tr>
    @interpreting_physician@<tr><th>Read by</th><td>Ravi Menon, MD</td></tr>
    </table>
    <h2>Measurements</h2>
    <table>
    <tr><td>HR</td><td>72 bpm</td></tr>
    @ejection_fraction@<tr><td>EF (biplane)</td><td>48 %</td></tr>
    <tr><td>Fractional shortening</td><td>27 %</td></tr>
    </table>
    <h2>Conclusion</h2>
    <p>Mild global hypokinesis. No significant valve disease.</p>
    <p>Repeat study booked for 2026-12-03.</p>
  gold: {patient_name: Dora Whelan, ejection_fraction: 48, study_date: '2026-06-03', interpreting_physician: Ravi Menon, heart_rate: 72, indication: Dyspnea, facility: Bayside Heart Center}
  decoys: {ejection_fraction: 27, study_date: '2026-12-03', interpreting_physician: Kim Oduya}
lab_urine_culture:
  fields:
    patient_name: [string, Full name of the patient]
    organism: [string, Organism isolated in this culture]
    received_date: [date, When the lab got the sample]
    specimen_id: [string]
    specimen_type: [string, Kind of sample]
    date_of_birth: [date]
    authorised_by: [string]
    ward: [string, Hospital ward]
  page: |
    COUNTY MICROBIOLOGY SERVICE
    Ines Calloway     DOB 02-Nov-1951
    Hospital no. H4410276
    @specimen_id@Lab no. M-88213
    Sample: Midstream urine
    @received_date@Rec'd 15-Jul-2026
    Clinical details: dysuria, grew Proteus mirabilis last winter

    MICROSCOPY
     White cells  +++
     Epithelial   scanty
    CULTURE
    @organism@ Heavy growth of Escherichia coli
     Nitrofurantoin  S
     Trimethoprim    R

    Authorised by Lena Park on 17-Jul-2026
    For advice call the duty microbiologist.
  gold: {patient_name: Ines Calloway, organism: Escherichia coli, received_date: '2026-07-15', specimen_id: M-88213, specimen_type: Midstream urine, date_of_birth: '1951-11-02', authorised_by: Lena Park}
  decoys: {organism: Proteus mirabilis, received_date: '2026-07-17', specimen_id: H4410276}
rad_mri_letter:
  fields:
    patient_name: [string, Full name of the patient]
    patient_age: [integer, Age in years]
    scan_date: [date]
    body_part: [string, Region imaged]
    referrer: [string, Referring doctor]
    radiologist: [string]
    reference: [string]
    contrast_dose_ml: [number]
  page: |
    Parkview MRI
    Our ref MR/6632

    Dear Dr Alice Munro,

    Re: Hugh Tennant
    @patient_age@Thank you for referring this 46-year-old roofer.
    He fell from a ladder on 22 August 2026 and has had pain since.
    He had surgery to the right shoulder at age 19.
    @scan_date@We scanned him on 8 September 2026.
    @body_part@Multiplanar images of the left knee were obtained.

    There is a partial ligament tear with surrounding oedema.
    No fracture is seen. An orthopaedic opinion is advised.

    Yours sincerely,
    Dr Farid Osman
    Consultant Radiologist
  gold: {patient_name: Hugh Tennant, patient_age: 46, scan_date: '2026-09-08', body_part: left knee, referrer: Alice Munro, radiologist: Farid Osman, reference: MR/6632}
  decoys: {patient_age: 19, scan_date: '2026-08-22', body_part: right shoulder}
ticket_helpdesk:
  fields:
    ticket_id: [string]
    assignee: [string, Person working on the ticket]
    due_date: [date, SLA deadline]
    requester: [string, Who opened the ticket]
    priority: [string, Priority level]
    status: [string]
    subject: [string]
    resolution: [string, How it was solved]
  page: |
    Helpdesk / Views / Unsolved
    @ticket_id@Ticket #48213
    VPN drops every hour
    Requester
    Greg Tull
    @assignee@Assigned to
    @assignee@Mina Cole
    Priority
    High
    Status
    Open
    Created
    10 Mar 2026
    @due_date@Resolve by
    @due_date@13 Mar 2026
    Since the update my tunnel resets on the hour. Looks a bit like #47790.
    Public reply | Internal note
    Apply macro
  gold: {ticket_id: '48213', assignee: Mina Cole, due_date: '2026-03-13', requester: Greg Tull, priority: High, status: Open, subject: VPN drops every hour}
  decoys: {ticket_id: '47790', assignee: Greg Tull, due_date: '2026-03-10'}
ticket_jira_bug:
  fields:
    issue_key: [string]
    fix_version: [string, Release that will carry the fix]
    reporter: [string]
    story_points: [integer]
    assignee: [string, Person working on the ticket]
    component: [string, Affected part of the system]
    priority: [string, Priority level]
    resolved_date: [date]
  page: |
    Projects / Payments / PAY-912
    Partial refund rounds the wrong way
    Edit | Comment | Assign | More
    Details
    Type: Bug
    Priority: Major
    Component/s: Refunds
    Affects Version/s: 4.7.0
    @fix_version@Fix Version/s: 4.8.1
    @story_points@Story Points: 5
    People
    Assignee: Ben Achebe
    @reporter@Reporter: Ola Strand
    Votes: 0   Watchers: 3
    Dates
    Created: 2026-02-02
    Description
    Refunding a third of an order leaves one cent behind.
  gold: {issue_key: PAY-912, fix_version: 4.8.1, reporter: Ola Strand, story_points: 5, assignee: Ben Achebe, component: Refunds, priority: Major}
  decoys: {fix_version: 4.7.0, reporter: Ben Achebe, story_points: 3}
incident_postmortem:
  fields:
    incident_id: [string]
    severity: [string]
    incident_commander: [string, Who led the response]
    duration_minutes: [integer, Length of the outage]
    incident_date: [date]
    service: [string]
    root_cause: [string, What caused the incident]
    revenue_lost: [number, Estimated loss in USD]
  page: |
    # INC-2207: checkout-api unavailable
    Wiki > Reliability > Postmortems

    | | |
    |---|---|
    | Date | 2026-04-21 |
    @severity@| Severity | SEV2 |
    @incident_commander@| IC | Yara Benn |
    | Scribe | Colm Reddy |
    | Time to detect | 12 min |

    ## Summary
    An expired TLS certificate made the gateway refuse connections.
    @duration_minutes@Customers could not pay for 47 minutes.
    ## What went well
    Wallet payments stayed up, so we never had to declare a SEV1.
    ## Actions
    - [ ] Alert on certificate age
  gold: {incident_id: INC-2207, severity: SEV2, incident_commander: Yara Benn, duration_minutes: 47, incident_date: '2026-04-21', service: checkout-api, root_cause: expired TLS certificate}
  decoys: {severity: SEV1, incident_commander: Colm Reddy, duration_minutes: 12}
ticket_chat_refund:
  fields:
    customer_name: [string, Name of the customer]
    order_number: [string, Order the complaint is about]
    refund_amount: [number, Amount refunded]
    agent_name: [string]
    product: [string]
    case_id: [string]
    chat_date: [date]
    customer_email: [string]
  page: |
    Chat transcript - case CS-30418 - 6 May 2026
    Visitor: Pia Lund
    [10:01] System: You are next in the queue.
    @agent_name@[10:02] Agent: Hi, I'm Theo, how can I help?
    [10:02] Pia: My desk lamp came cracked.
    [10:03] Pia: Last year Marcy in your shop sold me one and it was fine.
    [10:03] Agent: Sorry! Is this order A-769950?
    [10:04] Pia: No, that was the rug.
    @order_number@[10:04] Pia: The lamp is A-771204.
    [10:05] Agent: I can offer a $15 voucher.
    [10:05] Pia: No thanks, I want my money back.
    [10:06] Agent: Understood, one moment.
    @refund_amount@[10:08] Agent: I've sent $34.50 back to your card.
    [10:08] Pia: OK.
    [10:09] Agent: Anything else?
    [10:09] Pia: That's all.
    Chat ended
    Rate this conversation
  gold: {customer_name: Pia Lund, order_number: A-771204, refund_amount: 34.5, agent_name: Theo, product: desk lamp, case_id: CS-30418, chat_date: '2026-05-06'}
  decoys: {order_number: A-769950, refund_amount: 15, agent_name: Marcy}
ticket_incidencia_es:
  fields:
    ticket_number: [string]
    closed_date: [date, Date the ticket was closed]
    technician: [string]
    asset_tag: [string, Inventory code of the faulty device]
    requester: [string, Who opened the ticket]
    category: [string]
    priority: [string, Priority level]
    cost: [number]
  page: |
    Portal de soporte | Mis incidencias | Salir
    Incidencia INC0045512
    Solicitante: Nuria Soler
    Categoría: Hardware
    Prioridad: Media
    Fecha de apertura: 15/06/2026
    @closed_date@Fecha de cierre: 18/06/2026
    @technician@Técnico asignado: Raúl Ibarra
    @asset_tag@Equipo afectado: PT-2291

    Descripción
    El portátil no carga con ningún adaptador.

    Notas de trabajo
    Se entrega en préstamo el equipo PT-3040.
    Se solicita placa nueva al fabricante.

    ¿Le ha resultado útil? Sí / No
  gold: {ticket_number: INC0045512, closed_date: '2026-06-18', technician: Raúl Ibarra, asset_tag: PT-2291, requester: Nuria Soler, category: Hardware, priority: Media}
  decoys: {closed_date: '2026-06-15', technician: Nuria Soler, asset_tag: PT-3040}
incident_status_page:
  fields:
    title: [string, Title as shown]
    affected_region: [string]
    resolved_time: [string, Time the incident was resolved]
    error_rate_percent: [number, Peak share of failures]
    date: [date]
    company: [string, Company name]
    component: [string, Affected part of the system]
    incident_id: [string]
  page: |
    Relaybox Status
    Subscribe to updates
    Delayed webhook delivery
    Incident report, July 2, 2026

    @resolved_time@Resolved - 16:40 UTC
    @resolved_time@The backlog has cleared.
    Monitoring - 15:05 UTC
    A fix is out and queues are draining.
    Identified - 14:20 UTC
    A broker lost its disk. Customers in us-east-1 are not affected.
    @error_rate_percent@At peak 18% of deliveries failed.
    Investigating - 13:52 UTC
    We are looking into slow deliveries.
    @affected_region@The problem is limited to eu-west-2.

    This incident affects: Webhooks
    Uptime over 90 days: 99.95%
    Past incidents
  gold: {title: Delayed webhook delivery, affected_region: eu-west-2, resolved_time: '16:40 UTC', error_rate_percent: 18, date: '2026-07-02', company: Relaybox, component: Webhooks}
  decoys: {affected_region: us-east-1, resolved_time: '15:05 UTC', error_rate_percent: 99.95}
ticket_email_rma:
  fields:
    customer_name: [string, Name of the customer]
    serial_number: [string, Serial of the faulty unit]
    purchase_date: [date, When the product was bought]
    customer_email: [string]
    case_number: [string]
    model: [string]
    error_code: [string, Code shown by the device]
    refund_amount: [number]
  page: |
    From: Pumpline Care <care@pumpline.example>
    Subject: [Case 00918274] Your replacement
    ##- Please type your reply above this line -##

    Hello Alan Voss,

    Error E14 on the AquaJet 300 means the motor has seized.
    A replacement (serial SN7790033) leaves our depot today.
    Your warranty still runs until 12 September 2027.

    Jude, Customer Care

    > Original request
    @customer_email@> From: alan@vossfarm.example
    > The pump hums and then stops.
    @purchase_date@> I bought it on 12 September 2025.
    @serial_number@> The plate on the side says SN7741820.
    > Can you help?
  gold: {customer_name: Alan Voss, serial_number: SN7741820, purchase_date: '2025-09-12', customer_email: alan@vossfarm.example, case_number: 00918274, model: AquaJet 300, error_code: E14}
  decoys: {serial_number: SN7790033, purchase_date: '2027-09-12', customer_email: care@pumpline.example}
incident_security_alert:
  fields:
    alert_id: [string]
    source_ip: [string, Address the attempts came from]
    affected_user: [string]
    failed_attempts: [integer]
    severity: [string]
    hostname: [string, Targeted machine]
    detected_date: [date]
    cve_id: [string]
  page: |
    =========== SECURITY TICKET ===========
    Ref          SOC-6120
    Rule         Repeated SSH login failures
    Severity     high
    First seen   2026-08-11 02:14
    Analyst      a.kwan
    --- Event ---
    Host         bastion-02
    @source_ip@Src addr     203.0.113.44
    Dst addr     192.0.2.15
    Dst port     22
    @affected_user@Account      j.pereira
    @failed_attempts@Failures     212
    Threshold    25 in 10 min
    --- Notes ---
    No successful login seen. Password reset as a precaution.
    Runbook: wiki/soc/ssh
    Generated automatically, do not reply
  gold: {alert_id: SOC-6120, source_ip: 203.0.113.44, affected_user: j.pereira, failed_attempts: 212, severity: high, hostname: bastion-02, detected_date: '2026-08-11'}
  decoys: {source_ip: 192.0.2.15, affected_user: a.kwan, failed_attempts: 25}
job_board_backend:
  fields:
    title: [string, Title as shown]
    company: [string, Company name]
    salary_min: [number, Bottom of the pay range]
    location: [string]
    posted_date: [date]
    employment_type: [string, 'Full-time, part-time or contract']
    application_deadline: [date]
    recruiter_name: [string]
  page: |
    Jobs | Companies | Salaries | Post a job
    Backend Developer
    Fernhill Health
    @location@Austin, TX (hybrid)
    @salary_min@$118,000 - $142,000 a year
    Full-time
    @posted_date@Posted February 9, 2026
    Apply now   Save
    About the role
    You will build scheduling services for clinics.
    Requirements
    - Go or Python
    - PostgreSQL
    Applications close March 15, 2026.
    People also viewed
    Platform Engineer, Cobb Logistics
    Raleigh, NC · $95,000 - $120,000
    Report this job
  gold: {title: Backend Developer, company: Fernhill Health, salary_min: 118000, location: 'Austin, TX', posted_date: '2026-02-09', employment_type: Full-time, application_deadline: '2026-03-15'}
  decoys: {salary_min: 95000, location: 'Raleigh, NC', posted_date: '2026-03-15'}
job_council_notice:
  fields:
    job_title: [string]
    closing_date: [date, Last day to apply]
    hours_per_week: [number]
    contact_name: [string, Person to ask about the job]
    reference: [string]
    salary: [number]
    employer: [string, Employing organisation]
    start_date: [date, First day of work]
  page: |
    Skip to content
    Wexcombe Council > Jobs > Current vacancies
    Planning Officer
    Job ref: PL/0426
    Salary: £38,220
    Contract: Permanent
    @hours_per_week@Hours: 37
    Annual leave: 28 days
    @closing_date@Closes: 12 April 2026
    Interviews: 27 April 2026

    You will assess householder applications and attend committee.
    The post reports to Ian Marsh, Head of Planning.
    @contact_name@For an informal chat, call Bea Holt.

    We welcome applications from all backgrounds.
    Accessibility | Cookies
    Back to top
  gold: {job_title: Planning Officer, closing_date: '2026-04-12', hours_per_week: 37, contact_name: Bea Holt, reference: PL/0426, salary: 38220, employer: Wexcombe Council}
  decoys: {closing_date: '2026-04-27', hours_per_week: 28, contact_name: Ian Marsh}
job_markdown_startup:
  fields:
    title: [string, Title as shown]
    company: [string, Company name]
    min_years_experience: [integer, Experience required]
    team_size: [integer, People on the team being joined]
    apply_email: [string]
    remote_policy: [string, 'Remote, hybrid or on site']
    equity: [string]
    salary: [number]
  page: |
    # Founding Data Engineer
    **Tidepool Labs** · Remote within Europe

    ## Who we are
    We started 3 years ago and now serve 60 ports.
    @team_size@You'd join a crew of 8 engineers.
    ## You have
    @min_years_experience@- 5+ years building pipelines
    - Strong SQL
    - Patience with messy data
    ## We offer
    - 0.4% equity
    - A laptop of your choice
    ## Process
    Intro call, pairing session, offer.
    @apply_email@Send your CV to jobs@tidepool.example.

    _Need an adjustment for interviews? Write to access@tidepool.example._
  gold: {title: Founding Data Engineer, company: Tidepool Labs, min_years_experience: 5, team_size: 8, apply_email: jobs@tidepool.example, remote_policy: Remote within Europe, equity: 0.4%}
  decoys: {min_years_experience: 3, team_size: 60, apply_email: access@tidepool.example}
job_vacature_nl:
  fields:
    job_title: [string]
    company: [string, Company name]
    salary_max: [number, Top of the monthly range]
    location: [string]
    hours_per_week: [integer]
    contact_person: [string, Contact for questions]
    education_level: [string, Required education]
    deadline: [date]
  page: |
    Home | Vacatures | Over ons | Contact
    Monteur Warmtepompen
    Van Aalst Techniek
    @location@Standplaats: Zwolle
    @hours_per_week@38 uur per week
    Opleiding: MBO 3

    Wat ga je doen?
    Je installeert en onderhoudt warmtepompen bij particulieren.
    Wat bieden wij?
    @salary_max@- Salaris tot € 4.100 bruto per maand
    - Tekenbonus van € 1.500
    - 25 vakantiedagen
    - Een eigen bus

    Vragen? Bel Sanne de Wit.
    Solliciteer direct
    Hoofdkantoor: Kade 12, Utrecht
  gold: {job_title: Monteur Warmtepompen, company: Van Aalst Techniek, salary_max: 4100, location: Zwolle, hours_per_week: 38, contact_person: Sanne de Wit, education_level: MBO 3}
  decoys: {salary_max: 1500, location: Utrecht, hours_per_week: 25}
job_html_warehouse:
  fields:
    title: [string, Title as shown]
    hourly_rate: [number, Base pay per hour]
    job_id: [string]
    shift: [string, Working shift]
    company: [string, Company name]
    city: [string]
    sign_on_bonus: [number]
    hiring_manager: [string, Manager of the role]
  page: |
    <header><a href="/">Cardinal Freight</a> Careers</header>
    <main>
    <h1>Forklift Operator</h1>
    <ul class="meta">
    <li>Dayton, Ohio</li>
    @job_id@<li>Req ID: R-20981</li>
    @shift@<li>Second shift</li>
    </ul>
    @hourly_rate@<p>Starting at $21.50/hr, paid weekly.</p>
    <p>Overtime is paid at $32.25/hr. New hires get a $750 sign-on bonus.</p>
    <p>Must be able to lift 50 lb.</p>
    <button>Apply</button>
    </main>
    <aside>
    <h3>More openings</h3>
    <a href="/j">Dock Clerk (R-20455), Weekend nights</a>
    </aside>
    <footer>Equal opportunity employer</footer>
  gold: {title: Forklift Operator, hourly_rate: 21.5, job_id: R-20981, shift: Second shift, company: Cardinal Freight, city: Dayton, sign_on_bonus: 750}
  decoys: {hourly_rate: 32.25, job_id: R-20455, shift: Weekend nights}
job_contract_email:
  fields:
    role: [string]
    client_company: [string, The company where the work is done]
    start_date: [date, First day of work]
    contract_months: [integer, Length of the contract]
    day_rate: [number, Freelance daily rate]
    location: [string]
    recruiter: [string]
    job_reference: [string]
  page: |
    From: Josh Penn
    Subject: New contract - SAP Test Lead

    Hi there,

    I have an SAP Test Lead role in Reading paying £600 a day.
    @client_company@It's with Norvale Energy, on their finance migration.
    @contract_months@The initial term is 9 months.
    Extensions usually come in blocks of 3 months.
    @start_date@They want someone in the seat on 1 June 2026.
    I need CVs by 15 May 2026.

    If it's not for you, feel free to pass it on.

    Regards,
    Josh Penn
    Apex Talent
    Unsubscribe
  gold: {role: SAP Test Lead, client_company: Norvale Energy, start_date: '2026-06-01', contract_months: 9, day_rate: 600, location: Reading, recruiter: Josh Penn}
  decoys: {client_company: Apex Talent, start_date: '2026-05-15', contract_months: 3}
job_postdoc:
  fields:
    position: [string]
    department: [string]
    supervisor: [string, Principal investigator]
    annual_salary: [number]
    institution: [string]
    start_date: [date, First day of work]
    openings: [integer, Number of vacancies]
    visa_sponsorship: [string]
  page: |
    Academic Careers Online
    Search > Physical sciences
    Postdoctoral Fellow
    Institution
    Lakemont University
    @department@Unit
    @department@Department of Chemistry
    Number of positions
    2
    Anticipated start
    September 1, 2026
    @annual_salary@Stipend
    @annual_salary@$64,500 per year
    Description
    Research on solid electrolytes, with a travel allowance of $4,000 per year.
    @supervisor@Fellows will work under Prof. Mei Arden.
    Trouble uploading? Contact Rob Tilley in the Office of Human Resources.
    Share this listing
  gold: {position: Postdoctoral Fellow, department: Department of Chemistry, supervisor: Mei Arden, annual_salary: 64500, institution: Lakemont University, start_date: '2026-09-01', openings: 2}
  decoys: {department: Office of Human Resources, supervisor: Rob Tilley, annual_salary: 4000}
job_ats_feed:
  fields:
    title: [string, Title as shown]
    base_salary: [number, Fixed annual pay]
    hiring_manager: [string, Manager of the role]
    expires_on: [date]
    department: [string]
    city: [string]
    published_on: [date]
    travel_percent: [number, Share of time travelling]
  page: |
    ---
    layout: vacancy
    title: Account Executive
    team: Sales
    office: Chicago
    published: 2026-10-01
    updated: 2026-10-14
    @expires_on@valid_through: 2026-11-30
    compensation:
      currency: USD
    @base_salary@  base: 70000
      ote: 140000
    people:
      recruiter: Paolo Greer
    @hiring_manager@  manager: Dina Rusk
    ---
    Own the mid-market pipeline from first call to signature.
    We offer health cover and a matched pension.
  gold: {title: Account Executive, base_salary: 70000, hiring_manager: Dina Rusk, expires_on: '2026-11-30', department: Sales, city: Chicago, published_on: '2026-10-01'}
  decoys: {base_salary: 140000, hiring_manager: Paolo Greer, expires_on: '2026-10-14'}
api_payment_json:
  fields:
    charge_id: [string]
    amount: [integer, Charged amount in cents]
    customer_email: [string]
    billing_country: [string, Payer's country code]
    currency: [string]
    status: [string]
    card_last4: [string, Last four digits of the card]
    failure_reason: [string, Why the payment failed]
  page: |
    {
      "id": "ch_81Kd",
      "object": "charge",
    @amount@  "amount": 12900,
      "application_fee_amount": 404,
      "currency": "usd",
      "billing_details": {
    @customer_email@    "email": "lia@mail.example",
    @billing_country@    "address": {"country": "CA"},
        "name": "Lia Moreau"
      },
      "card": {"brand": "visa", "last4": "4417"},
      "merchant": {
        "support_email": "billing@shop.example",
        "country": "US"
      },
      "status": "succeeded"
    }
  gold: {charge_id: ch_81Kd, amount: 12900, customer_email: lia@mail.example, billing_country: CA, currency: usd, status: succeeded, card_last4: '4417'}
  decoys: {amount: 404, customer_email: billing@shop.example, billing_country: US}
api_weather_json:
  fields:
    city: [string]
    temperature: [number, Current air temperature]
    wind_speed: [number]
    humidity: [integer, Current relative humidity]
    pressure: [integer]
    condition: [string, Weather summary]
    country: [string]
    uv_index: [number]
  page: |
    {
      "location": {"name": "Bergen", "country": "NO"},
      "current": {
    @temperature@    "temp": 7.4,
        "feels_like": 4.9,
    @humidity@    "humidity": 83,
        "pressure": 1004,
        "wind": {
    @wind_speed@      "speed": 6.2,
          "gust": 11.8,
          "deg": 240
        },
        "text": "light rain"
      },
      "forecast": [
        {"day": "tomorrow", "high": 9, "low": 3, "humidity": 65}
      ],
      "units": "metric"
    }
  gold: {city: Bergen, temperature: 7.4, wind_speed: 6.2, humidity: 83, pressure: 1004, condition: light rain, country: 'NO'}
  decoys: {temperature: 4.9, wind_speed: 11.8, humidity: 65}
api_tracking_xml:
  fields:
    tracking_number: [string]
    delivery_date: [date, When it was actually delivered]
    destination_city: [string, City the parcel goes to]
    weight_kg: [number]
    service: [string]
    recipient: [string]
    sender: [string]
    shipping_cost: [number, Price of the shipment]
  page: |
    <?xml version="1.0"?>
    <TrackResponse>
      <Shipment number="ZX440918823">
        <Service>Express</Service>
        <Shipper>
          <Name>Deco Supply</Name>
          <City>Ghent</City>
        </Shipper>
        <Consignee>
          <Name>Anne Ferrand</Name>
    @destination_city@      <City>Lyon</City>
        </Consignee>
    @weight_kg@    <Weight unit="kg">2.6</Weight>
        <VolumetricWeight unit="kg">4.1</VolumetricWeight>
        <EstimatedDelivery>2026-03-18</EstimatedDelivery>
    @delivery_date@    <DeliveredOn>2026-03-19</DeliveredOn>
      </Shipment>
    </TrackResponse>
  gold: {tracking_number: ZX440918823, delivery_date: '2026-03-19', destination_city: Lyon, weight_kg: 2.6, service: Express, recipient: Anne Ferrand, sender: Deco Supply}
  decoys: {delivery_date: '2026-03-18', destination_city: Ghent, weight_kg: 4.1}
api_deployment_yaml:
  fields:
    name: [string]
    namespace: [string]
    memory_limit: [string, Most memory the container may use]
    ready_replicas: [integer]
    container_port: [integer]
    image: [string, Container image]
    cpu_request: [string]
    node_name: [string]
  page: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: cart
      namespace: shop
      annotations:
        metrics/port: "9102"
    spec:
      replicas: 6
      template:
        spec:
          containers:
          - image: shop/cart:2.3
    @container_port@        ports:
    @container_port@        - containerPort: 8080
            resources:
              requests:
                cpu: 200m
                memory: 256Mi
    @memory_limit@          limits:
    @memory_limit@            memory: 768Mi
    status:
    @ready_replicas@  readyReplicas: 4
      observedGeneration: 12
  gold: {name: cart, namespace: shop, memory_limit: 768Mi, ready_replicas: 4, container_port: 8080, image: 'shop/cart:2.3', cpu_request: 200m}
  decoys: {memory_limit: 256Mi, ready_replicas: 6, container_port: 9102}
api_repo_json:
  fields:
    repo_name: [string]
    stars: [integer, Number of stars]
    license: [string]
    created_date: [date]
    owner: [string]
    language: [string]
    open_issues: [integer]
    homepage: [string, Project website]
  page: |
    {
      "name": "quillmark",
      "owner": {"login": "tessel", "type": "User"},
      "fork": true,
    @created_date@  "created_at": "2023-04-02T09:11:00Z",
      "pushed_at": "2026-01-28T17:40:00Z",
    @stars@  "stargazers_count": 342,
      "forks_count": 21,
      "open_issues_count": 14,
      "language": "Rust",
    @license@  "license": {"spdx_id": "MIT"},
      "parent": {
        "full_name": "inkworks/markcore",
        "stargazers_count": 9120,
        "license": {"spdx_id": "Apache-2.0"}
      },
      "default_branch": "main"
    }
  gold: {repo_name: quillmark, stars: 342, license: MIT, created_date: '2023-04-02', owner: tessel, language: Rust, open_issues: 14}
  decoys: {stars: 9120, license: Apache-2.0, created_date: '2026-01-28'}
api_nfe_xml_pt:
  fields:
    invoice_number: [string]
    customer_name: [string, Name of the customer]
    total: [number, Invoice total]
    due_date: [date, Payment due date]
    supplier_name: [string, Issuer of the invoice]
    freight: [number]
    issue_date: [date]
    discount: [number]
  page: |
    <resposta>
      <situacao>Autorizada</situacao>
      <nota>
        <numero>18842</numero>
        <dataEmissao>2026-04-10</dataEmissao>
        <emitente><nome>Moinho Serra Azul</nome></emitente>
        <destinatario>
    @customer_name@      <nome>Padaria Sol Nascente</nome>
          <uf>MG</uf>
        </destinatario>
        <transportadora><nome>Rodovia Cargas</nome></transportadora>
        <valores>
          <produtos>1290.00</produtos>
          <frete>96.50</frete>
    @total@      <valorTotal>1386.50</valorTotal>
        </valores>
    @due_date@    <vencimento>2026-05-10</vencimento>
      </nota>
    </resposta>
  gold: {invoice_number: '18842', customer_name: Padaria Sol Nascente, total: 1386.5, due_date: '2026-05-10', supplier_name: Moinho Serra Azul, freight: 96.5, issue_date: '2026-04-10'}
  decoys: {customer_name: Rodovia Cargas, total: 1290, due_date: '2026-04-10'}
api_directory_json:
  fields:
    full_name: [string, Person's full name]
    email: [string, Their email address]
    hire_date: [date, First day of employment]
    employee_id: [string]
    job_title: [string]
    manager_name: [string, Line manager]
    department: [string]
    phone: [string]
  page: |
    HTTP/1.1 200 OK
    Content-Type: application/json

    {
      "data": {
        "displayName": "Isak Berg",
    @email@    "mail": "isak@corp.example",
    @employee_id@    "employeeNumber": "E10442",
        "jobTitle": "Payroll Specialist",
        "department": "Finance",
    @hire_date@    "startDate": "2022-08-15",
        "accountCreated": "2022-07-29",
        "manager": {
          "displayName": "Tove Aas",
          "mail": "tove@corp.example"
        }
      },
      "meta": {"requestId": "req-5f21"}
    }
  gold: {full_name: Isak Berg, email: isak@corp.example, hire_date: '2022-08-15', employee_id: E10442, job_title: Payroll Specialist, manager_name: Tove Aas, department: Finance}
  decoys: {email: tove@corp.example, hire_date: '2022-07-29', employee_id: req-5f21}
api_flight_yaml:
  fields:
    flight_number: [string]
    departure_gate: [string]
    actual_departure: [string, Time the aircraft really left]
    origin: [string, Departure airport code]
    destination: [string, Arrival airport code]
    airline: [string]
    aircraft: [string]
    passenger_count: [integer]
  page: |
    result: ok
    flight:
      airline: Novair
    @flight_number@  ident: NV218
      codeshares:
        - QL7730
      equipment: A320
      departure:
        airport: DUB
    @departure_gate@    gate: B14
        scheduled: "09:25"
    @actual_departure@    actual: "09:52"
      arrival:
        airport: VIE
        gate: C3
        scheduled: "13:10"
    quota:
      remaining: 188
  gold: {flight_number: NV218, departure_gate: B14, actual_departure: '09:52', origin: DUB, destination: VIE, airline: Novair, aircraft: A320}
  decoys: {flight_number: QL7730, departure_gate: C3, actual_departure: '09:25'}
changelog_keep:
  fields:
    project: [string]
    latest_version: [string]
    release_date: [date, Date of the latest release]
    min_python_version: [string, Oldest Python supported]
    deprecated_function: [string]
    previous_version: [string, Release before the latest]
    license: [string]
    cve_id: [string]
  page: |
    # slatecache changelog
    All notable changes are listed here. BSD licensed.

    ## 3.2.0
    @release_date@Released 2026-02-24
    ### Added
    - `fetch_all()` for batched reads
    ### Changed
    @min_python_version@- Python 3.10 or later is now required
    - Faster eviction
    @deprecated_function@### Deprecated
    @deprecated_function@- `get_many()`
    ### Removed
    - Support for Python 3.8

    ## 3.1.4
    Released 2025-11-06
    ### Fixed
    - Lock leak on timeout
  gold: {project: slatecache, latest_version: 3.2.0, release_date: '2026-02-24', min_python_version: '3.10', deprecated_function: get_many(), previous_version: 3.1.4, license: BSD}
  decoys: {release_date: '2025-11-06', min_python_version: '3.8', deprecated_function: fetch_all()}
release_forge_page:
  fields:
    version: [string, Version number of this release]
    released_by: [string]
    commit_sha: [string, Commit the release was cut from]
    project: [string]
    release_date: [date]
    codename: [string]
    download_size_mb: [number]
    license: [string]
  page: |
    gridview / Releases
    Code  Issues 31  Pull requests 6  Actions
    Juniper   Latest
    @version@Tag v1.9.0
    @released_by@kmarlow released this
    Mar 30, 2026
    @commit_sha@Commit 7be41c9
    What's changed
    * Sticky headers by dev-anya in #410
    * Revert a03f5d2, which broke scrolling
    * Update translations
    Upgrading from v1.8.3 needs no config changes.
    New contributors
    * dev-anya made their first contribution
    Assets
    gridview-linux.tar.gz   14.2 MB
    Source code (zip)
    12 people reacted
  gold: {version: v1.9.0, released_by: kmarlow, commit_sha: 7be41c9, project: gridview, release_date: '2026-03-30', codename: Juniper, download_size_mb: 14.2}
  decoys: {version: v1.8.3, released_by: dev-anya, commit_sha: a03f5d2}
release_app_store:
  fields:
    app_name: [string]
    version: [string, Version number of this release]
    size_mb: [number]
    minimum_os: [string, Oldest iOS supported]
    developer: [string, Publisher of the app]
    rating: [number]
    updated_on: [date]
    price: [number]
  page: |
    Today  Games  Apps  Search
    Trailnote
    Moss & Pine
    4.7 out of 5 · 3.1K ratings
    What's New
    @version@Version 6.4
    May 12, 2026
    Offline maps are now about 200 MB per region.
    Fixes a crash on iOS 18.1.
    Restores the compass, which went missing in 6.3.2.
    Information
    @size_mb@Size
    @size_mb@88.5 MB
    Category
    Navigation
    @minimum_os@Compatibility
    @minimum_os@Requires iOS 16.0 or later.
    Privacy Policy
  gold: {app_name: Trailnote, version: '6.4', size_mb: 88.5, minimum_os: '16.0', developer: Moss & Pine, rating: 4.7, updated_on: '2026-05-12'}
  decoys: {version: 6.3.2, size_mb: 200, minimum_os: '18.1'}
release_firmware_ja:
  fields:
    product: [string]
    firmware_version: [string, Newest firmware version]
    release_date: [date]
    file_size_mb: [number]
    file_name: [string]
    manufacturer: [string]
    update_minutes: [integer, How long the update takes]
    checksum: [string, SHA-256 of the file]
  page: |
    ミナト電子 サポート
    ホーム > ダウンロード > ルーター
    WR-820 ファームウェア更新情報

    @firmware_version@最新バージョン:2.14
    @release_date@公開日:2026年6月10日
    ファイル名:wr820_fw.bin
    @file_size_mb@ファイルサイズ:18.6 MB

    ■ 変更内容
    ・2.09 で発生していた再接続の不具合を修正しました。
    ・管理画面の表示を改善しました。
    ■ ご注意
    ・パソコンに 50 MB 以上の空き容量が必要です。
    ・更新には約5分かかります。電源を切らないでください。

    ページ最終更新日:2026年6月22日
    お問い合わせ | サイトマップ
  gold: {product: WR-820, firmware_version: '2.14', release_date: '2026-06-10', file_size_mb: 18.6, file_name: wr820_fw.bin, manufacturer: ミナト電子, update_minutes: 5}
  decoys: {firmware_version: '2.09', release_date: '2026-06-22', file_size_mb: 50}
release_security_mail:
  fields:
    product: [string]
    fixed_version: [string]
    cve_id: [string, Vulnerability fixed by this release]
    reported_by: [string, Who found the flaw]
    cvss_score: [number, CVSS base score]
    announcement_date: [date]
    severity: [string]
    end_of_life: [date]
  page: |
    From: Emil Novak
    To: announce@harbormail.example
    Date: 7 Jul 2026
    Subject: [ANNOUNCE] Harbormail security release

    Hello all,

    @fixed_version@Harbormail 5.6.2 is out and everyone should upgrade.
    A long header could crash the parser in all versions up to 5.6.1.
    @cve_id@The flaw is tracked as CVE-2026-31877.
    Severity: High (CVSS 7.5)
    It is unrelated to last year's CVE-2025-10442.
    @reported_by@Our thanks to Sofia Lindqvist for finding it.

    Tarballs are in the usual place.

    Emil Novak, release manager
    To unsubscribe, reply with "leave".
  gold: {product: Harbormail, fixed_version: 5.6.2, cve_id: CVE-2026-31877, reported_by: Sofia Lindqvist, cvss_score: 7.5, announcement_date: '2026-07-07', severity: High}
  decoys: {fixed_version: 5.6.1, cve_id: CVE-2025-10442, reported_by: Emil Novak}
release_lts_html:
  fields:
    product: [string]
    version: [string, Version number of this release]
    end_of_support: [date, Last day this release is supported]
    build_number: [string]
    author: [string]
    release_date: [date]
    edition: [string]
    download_url: [string, Link to the installer]
  page: |
    <nav>Docs / Corvid DB / Release notes</nav>
    <article>
    <h1>Corvid DB 12.0 Enterprise</h1>
    @author@<p class="byline">By Hana Weiss</p>
    <table>
    <tr><td>General availability</td><td>August 18, 2026</td></tr>
    @build_number@<tr><td>Build</td><td>12044</td></tr>
    @end_of_support@<tr><td>Supported until</td><td>August 31, 2029</td></tr>
    </table>
    <h2>Highlights</h2>
    <p>Online index rebuilds, contributed by Piet Maas.</p>
    <h2>Before you upgrade</h2>
    <p>Clusters must be on build 11870 or newer first.</p>
    <p>Support for the 10.x series ends December 31, 2026.</p>
    <h2>Known issues</h2>
    <p>Backups pause during a rebuild.</p>
    </article>
    <footer>Was this page helpful?</footer>
  gold: {product: Corvid DB, version: '12.0', end_of_support: '2029-08-31', build_number: '12044', author: Hana Weiss, release_date: '2026-08-18', edition: Enterprise}
  decoys: {end_of_support: '2026-12-31', build_number: '11870', author: Piet Maas}
changelog_package:
  fields:
    package: [string]
    version: [string, Version number of this release]
    maintainer: [string, Who signed the newest entry]
    closed_bug: [string, Bug closed by the newest entry]
    upload_date: [date]
    urgency: [string]
    standards_version: [string]
    distribution: [string, Target suite]
    homepage: [string, Project website]
  page: |
    libtern (2.7.1-3) unstable; urgency=medium

      [ Max Duval ]
      * Refresh patches.
    @standards_version@  * Bump Standards-Version to 4.7.0.

      [ Team upload ]
    @closed_bug@  * Fix build on riscv64 (Closes: #1088213)
      * Drop unused build dependency.

    @maintainer@ -- Greta Olin <greta@pkg.example>  Mon, 14 Sep 2026 10:02:11 +0200

    libtern (2.7.1-2) unstable; urgency=low

      * Install the manual page (Closes: #1071950)
      * Bump Standards-Version to 4.6.2.

     -- Max Duval <max@pkg.example>  Thu, 05 Mar 2026 18:30:00 +0100
  gold: {package: libtern, version: 2.7.1-3, maintainer: Greta Olin, closed_bug: '1088213', upload_date: '2026-09-14', urgency: medium, standards_version: 4.7.0, distribution: unstable}
  decoys: {maintainer: Max Duval, closed_bug: '1071950', standards_version: 4.6.2}
changelog_saas_api:
  fields:
    product: [string]
    rate_limit: [integer, New requests per minute]
    sunset_date: [date, When the old endpoint stops working]
    new_endpoint: [string]
    published_date: [date]
    deprecated_endpoint: [string]
    sdk_version: [string, SDK release mentioned]
    author: [string]
  page: |
    Developers | Guides | Reference | Changelog
    Ledgerly API
    October 20, 2026

    NEW
    @new_endpoint@Monthly summaries are now served from /v3/statements.
    Exports can be filtered by tag.

    IMPROVED
    Many of you told us the old cap of 240 requests a minute was too tight.
    @rate_limit@Every plan now gets 600.

    DEPRECATED
    /v2/reports is deprecated as of today.
    @sunset_date@It will be switched off on January 15, 2027.

    Update to SDK 8.1.0 to get these changes.
    Subscribe by RSS
    Older posts
  gold: {product: Ledgerly API, rate_limit: 600, sunset_date: '2027-01-15', new_endpoint: /v3/statements, published_date: '2026-10-20', deprecated_endpoint: /v2/reports, sdk_version: 8.1.0}
  decoys: {rate_limit: 240, sunset_date: '2026-10-20', new_endpoint: /v2/reports}
