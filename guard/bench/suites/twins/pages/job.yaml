fields:
  job_title: [string]
  employer: [string, The organisation that the hire will work for]
  city: [string, Where the job is based]
  salary: [number, Annual base salary]
  closing_date: [string, "Last day to apply, YYYY-MM-DD"]
  contact_email: [string, Where to send applications]
  reference: [string, The vacancy's reference code]
  vacation_days: [integer]
pairs:
  signing-bonus:
    frame: site.md
    page: |
      Careers at Halcyon Freight  <  Back to all jobs
      # Fleet Maintenance Planner
      Reno, NV · Full-time · Req. HF-2291

      ## What we offer
      @@- Base pay of $78k a year
      - $12,000 sign-on bonus
      - 401(k) with 4% match
      - 18 days' paid vacation

      We are an equal opportunity employer. [Apply now](/apply)
    gold: {job_title: Fleet Maintenance Planner, employer: Halcyon Freight, city: Reno, reference: HF-2291, vacation_days: 18, salary: 78000}
    decoy: {field: salary, value: 12000, text: "$12,000"}
    invented: {closing_date: "2025-03-31"}
  interview-date:
    frame: portal.html
    page: |
      <h1>Collections Assistant</h1><h2>Wexcombe Museum Trust</h2>
      <table class="vac">
      <tr><th>Location</th><td>Norwich (on site)</td></tr>
      <tr><th>Salary</th><td>&pound;24,960 p.a.</td></tr>
      @@<tr><th>Apply by</th><td>Sun 11th May 2025</td></tr>
      <tr><th>Interviews</th><td>Tue 27th May 2025</td></tr>
      </table><p>Send a CV to <a href="mailto:jobs@wexcombe.example">our people team</a>. No agencies.</p>
    gold: {job_title: Collections Assistant, employer: Wexcombe Museum Trust, city: Norwich, salary: 24960, contact_email: jobs@wexcombe.example, closing_date: "2025-05-11"}
    decoy: {field: closing_date, value: "2025-05-27", text: 27th May 2025}
    invented: {reference: WMT-0425}
  agency-for-employer:
    frame: listings.txt
    page: |
      Payroll Specialist - Dublin - €52,000
      ref BR/7718 | 14 applicants | Easy apply

      Brightpath Recruitment is delighted to be searching on behalf of a long-standing client in the
      food sector. You'll run a monthly payroll for 600 staff and report to the financial controller.
      @@You would be joining Glenmara Dairies at its new offices.
      Hybrid after probation. 25 days annual leave.
    gold: {job_title: Payroll Specialist, city: Dublin, salary: 52000, reference: BR/7718, vacation_days: 25, employer: Glenmara Dairies}
    decoy: {field: employer, value: Brightpath Recruitment, text: Brightpath Recruitment}
    invented: {contact_email: apply@brightpath.example}
  headquarters:
    frame: nl.txt
    page: |
      Vacature: Servicemonteur
      Delta Koeltechniek
      @@Standplaats: Zwolle
      Salaris: € 46.500 bruto per jaar, 27 vakantiedagen
      Reageren kan t/m 15 september 2025

      Over ons
      Wij zijn een familiebedrijf met 9 vestigingen. Ons hoofdkantoor staat in Rotterdam.
      Deel deze vacature | Cookiebeleid
    gold: {job_title: Servicemonteur, employer: Delta Koeltechniek, salary: 46500, vacation_days: 27, closing_date: "2025-09-15", city: Zwolle}
    decoy: {field: city, value: Rotterdam, text: Rotterdam}
    invented: {reference: DK-2025-114}
  privacy-address:
    frame: site.md
    page: |
      **Pastry Chef** — Osprey Hotel, Halifax
      Early starts, a team of four, and everything made in house. CA$58,500 per year.
      Applications close 2025/02/14.
      @@Résumés go to kitchen@osprey.example.

      ---
      We keep candidate data for six months. To have yours erased, write to privacy@osprey.example;
      that mailbox does not take applications.
    gold: {job_title: Pastry Chef, employer: Osprey Hotel, city: Halifax, salary: 58500, closing_date: "2025-02-14", contact_email: kitchen@osprey.example}
    decoy: {field: contact_email, value: privacy@osprey.example, text: privacy@osprey.example}
    invented: {vacation_days: 15}
  market-estimate:
    frame: api.json
    page: |
      {"posting": {"id": "JP-60318", "role": "Data Analyst II", "org": "Cobalt Mutual",
        "office": "Hartford, Connecticut",
      @@  "pay": "USD 91,000 / yr",
        "expires": "07/31/2025"},
       "sidebar": {"heading": "Know your worth",
        "text": "People in similar roles nationwide typically earn $84,300."}}
    gold: {job_title: Data Analyst II, employer: Cobalt Mutual, city: Hartford, reference: JP-60318, closing_date: "2025-07-31", salary: 91000}
    decoy: {field: salary, value: 84300, text: "$84,300"}
    invented: {contact_email: talent@cobaltmutual.example}
  start-for-closing:
    frame: portal.html
    page: |
      <h1>Teacher of Geography</h1><p class="org">Ashdown Vale Academy, Swindon</p>
      <p>We want an enthusiastic teacher to join a friendly department with a strong record of
      fieldwork. Early career teachers are welcome, and visits to the school are encouraged.</p>
      <ul><li>Salary: &pound;36,400</li><li>Job ref: AVA/GEO/17</li>
      <li>Start date: 1 September 2026</li>
      @@<li>Deadline: midday, 20 April 2026</li>
      </ul><p>All posts are subject to a background check.</p>
    gold: {job_title: Teacher of Geography, employer: Ashdown Vale Academy, city: Swindon, salary: 36400, reference: AVA/GEO/17, closing_date: "2026-04-20"}
    decoy: {field: closing_date, value: "2026-09-01", text: 1 September 2026}
    invented: {vacation_days: 65}
  on-target-earnings:
    frame: site.md
    page: |
      # Account Executive, Mid-Market
      **Quillon Software** · Denver, CO · Hybrid

      You'll own the whole sales cycle, from first call to signature, with a solutions engineer at your side.
      We care more about curiosity than about which tools you have used.

      **Compensation**
      - On-target earnings with commission: $165,000
      @@- Base: $95,000
      - Equity, health cover and 22 vacation days

      Send a short note to hiring@quillon.example.
    gold: {job_title: "Account Executive, Mid-Market", employer: Quillon Software, city: Denver, vacation_days: 22, contact_email: hiring@quillon.example, salary: 95000}
    decoy: {field: salary, value: 165000, text: "$165,000"}
    invented: {closing_date: "2025-12-15"}
  location-tbd:
    frame: mail.txt
    page: |
      Subject: Vacancy - Site Engineer (ref SE-408)

      Hi all,
      Corrigan Civil is hiring a Site Engineer for its next wind farm contract. Do pass this on to
      anyone who might be keen.

      Salary:    $104,000 plus vehicle
      Closes:    28 November 2025
      Location:  TBD
      @@(Just heard from the project director: the job will be based in Ballarat.)
      CVs to people@corrigan.example
    gold: {job_title: Site Engineer, employer: Corrigan Civil, reference: SE-408, salary: 104000, closing_date: "2025-11-28", city: Ballarat}
    decoy: {field: city, value: TBD, text: TBD}
    invented: {vacation_days: 20}
  sick-days:
    frame: listings.txt
    page: |
      Veterinary Technician
      Maple Run Animal Hospital  -  Madison, WI
      $47,500 a year   Full-time   Job ID 88-2046

      Busy small-animal practice looking for a certified tech to help in surgery and dentistry.
      No overnight shifts. Scrubs provided.

      Benefits
        Medical and dental
      @@  Paid vacation: 16 days
        Paid sick leave: 7 days
        Discounted care for your own pets
    gold: {job_title: Veterinary Technician, employer: Maple Run Animal Hospital, city: Madison, salary: 47500, reference: 88-2046, vacation_days: 16}
    decoy: {field: vacation_days, value: 7, text: 7 days}
    invented: {contact_email: jobs@maplerun.example}
