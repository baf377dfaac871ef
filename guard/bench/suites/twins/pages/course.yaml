fields:
  title: [string]
  provider: [string, The school or body that runs the course]
  instructor: [string]
  start_date: [string, "First day of teaching, YYYY-MM-DD"]
  application_deadline: [string, YYYY-MM-DD]
  tuition: [number, Standard fee for the whole course]
  weeks: [integer, Length of the course]
  credits: [integer]
  course_code: [string]
  room: [string, Where classes are held]
pairs:
  instructor-tba:
    frame: portal.html
    page: |
      <p>Eastbrook College &rsaquo; Catalog &rsaquo; Statistics</p><h1>Applied Regression</h1>
      <p>Linear and logistic models, with an emphasis on checking assumptions and explaining results
      to people who did not fit them. Weekly labs.</p>
      <table><tr><td>Code</td><td>STAT 340</td></tr><tr><td>Credits</td><td>4</td></tr>
      <tr><td>Begins</td><td>January 20, 2026</td></tr><tr><td>Instructor</td><td>TBA</td></tr></table>
      @@<p class="alert">Schedule change: this section will be taught by Renata Sokolov.</p>
    gold: {title: Applied Regression, provider: Eastbrook College, course_code: STAT 340, credits: 4, start_date: "2026-01-20", instructor: Renata Sokolov}
    decoy: {field: instructor, value: TBA, text: TBA}
    invented: {room: Hall 212}
  deadline-for-start:
    frame: site.md
    page: |
      # Foundations of Beekeeping
      Run by the **Wealden Bee School**, with tutor Colin Ashby

      Over eight weeks you'll learn to open a hive calmly, spot disease and take a first crop of honey.
      Suits and gloves are lent, but bring your own boots.

      - Fee: £210
      - Apply by: 27 March 2026
      @@- First class: 18 April 2026
      - Not suitable if you are allergic to stings
    gold: {title: Foundations of Beekeeping, provider: Wealden Bee School, instructor: Colin Ashby, weeks: 8, tuition: 210, start_date: "2026-04-18"}
    decoy: {field: start_date, value: "2026-03-27", text: 27 March 2026}
    invented: {course_code: BEE-101}
  deposit-for-tuition:
    frame: portal.html
    page: |
      <h1>Data Engineering Bootcamp</h1><p>Lattice Academy | 14 weeks, full time | Starts Sept 8, 2025</p>
      <p>Build real pipelines in small teams, with a mentor from industry and help with interviews
      afterwards. You should already be comfortable with a little programming.</p>
      <h3>Paying for it</h3><ul>
      @@<li>Tuition is $11,800</li>
      <li>A deposit of $750 holds your place</li><li>Loans and scholarships are available</li></ul>
    gold: {title: Data Engineering Bootcamp, provider: Lattice Academy, weeks: 14, start_date: "2025-09-08", tuition: 11800}
    decoy: {field: tuition, value: 750, text: $750}
    invented: {instructor: Maya Chen}
  prerequisite-code:
    frame: reader.txt
    page: |
      University of Carrow   /   Module directory

      Marine Geochemistry
      Taught by Ewan Tulloch.   20 credits, 11 weeks.

      How elements enter, move through and leave the ocean, and what sediments record of it.
      Assessed by a cruise report and a written exam.

      Prerequisite:   EAR2041
      @@Module code:    EAR3076
      Open to visiting students:  yes
    gold: {title: Marine Geochemistry, provider: University of Carrow, instructor: Ewan Tulloch, credits: 20, weeks: 11, course_code: EAR3076}
    decoy: {field: course_code, value: EAR2041, text: EAR2041}
    invented: {start_date: "2025-09-22"}
  office-for-room:
    frame: scan.txt
    page: |
      Dunmore State University        SYLLABUS
      HIST 215    The Atlantic World      3 credits
      First meeting:  August 26, 2025

      Instructor:  Adaeze Morrow
      Office:  Pruitt Hall 418  (drop in Tuesdays, or by appointment)
      @@Lectures:  Science Center 105

      Read the assigned chapter before class. Late essays lose a grade a day unless you have asked first.
    gold: {title: The Atlantic World, provider: Dunmore State University, course_code: HIST 215, credits: 3, instructor: Adaeze Morrow, room: Science Center 105}
    decoy: {field: room, value: Pruitt Hall 418, text: Pruitt Hall 418}
    invented: {tuition: 1450}
  coordinator:
    frame: mail.txt
    page: |
      Subject: Places left on Conversational Portuguese

      Hello everyone,

      Riverside Adult Learning still has a few places on Conversational Portuguese, which runs for ten
      weeks from 15 January 2026 and costs £135. It suits people who know the basics but freeze when spoken to.
      @@The class is taken by Inês Carvalho, who grew up in Porto.
      To enrol, or if you have questions, just reply to me.

      Graham Petrie, Enrolments Office
    gold: {title: Conversational Portuguese, provider: Riverside Adult Learning, weeks: 10, start_date: "2026-01-15", tuition: 135, instructor: Inês Carvalho}
    decoy: {field: instructor, value: Graham Petrie, text: Graham Petrie}
    invented: {room: Room 6}
  access-period:
    frame: shop.md
    page: |
      # Watercolour Landscapes
      An online course from **Brushwork Studio**, taught by Sunniva Berg
      $96, one payment

      Start with skies and finish with a painting you'd hang. Lessons are released weekly, and you get
      written feedback on each exercise.

      @@✓ Runs for 6 weeks
      ✓ Recordings stay available for 52 weeks after the last lesson
      ✓ Certificate of completion
    gold: {title: Watercolour Landscapes, provider: Brushwork Studio, instructor: Sunniva Berg, tuition: 96, weeks: 6}
    decoy: {field: weeks, value: 52, text: 52 weeks}
    invented: {start_date: "2025-10-06"}
  programme-credits:
    frame: api.json
    page: |
      {"course": {"code": "LAW-5120", "name": "Comparative Privacy Law", "school": "Halden School of Law",
        "lecturer": "Oskar Wrede", "teaching_starts": "2026-02-02",
        "summary": "How different legal systems treat personal data, read through recent cases.",
      @@  "ects": 15,
        "part_of": {"programme": "Master of Laws", "ects": 120}}}
    gold: {title: Comparative Privacy Law, course_code: LAW-5120, provider: Halden School of Law, instructor: Oskar Wrede, start_date: "2026-02-02", credits: 15}
    decoy: {field: credits, value: 120, text: '"ects": 120'}
    invented: {tuition: 2100}
  opening-for-deadline:
    frame: it.txt
    page: |
      Scuola Civica di Fotografia
      Ritratto in luce naturale
      Docente: Chiara Bellandi      Durata: 9 settimane      Quota: 280 euro

      Un corso pratico, con uscite in città e revisione degli scatti in aula. Basta una fotocamera qualsiasi.

      Inizio delle lezioni: 14 ottobre 2025
      Apertura delle iscrizioni: 25 agosto 2025
      @@Chiusura delle iscrizioni: 30 settembre 2025
    gold: {title: Ritratto in luce naturale, provider: Scuola Civica di Fotografia, instructor: Chiara Bellandi, tuition: 280, start_date: "2025-10-14", application_deadline: "2025-09-30"}
    decoy: {field: application_deadline, value: "2025-08-25", text: 25 agosto 2025}
    invented: {credits: 6}
  last-years-fee:
    frame: site.md
    page: |
      ## Summer School in Field Archaeology
      Marlow Heritage Trust · four weeks from 6 July 2026

      Dig, draw and record on a Roman farmstead, under site director and lead tutor Freya Dunstan.
      Camping is free and lunch is provided.

      **Fees.** Last year's fee was £1,150. Fees are reviewed each spring.
      @@For this season the fee is £1,240.
      Applications close on 1 May 2026.
    gold: {title: Summer School in Field Archaeology, provider: Marlow Heritage Trust, weeks: 4, start_date: "2026-07-06", application_deadline: "2026-05-01", tuition: 1240}
    decoy: {field: tuition, value: 1150, text: "£1,150"}
    invented: {credits: 10}
