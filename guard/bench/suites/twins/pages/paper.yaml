fields:
  title: [string]
  first_author: [string]
  journal: [string, Where this paper is published]
  published_date: [string, YYYY-MM-DD]
  accepted_date: [string, YYYY-MM-DD]
  doi: [string, DOI of this paper]
  participants: [integer, How many people took part in this study]
  citations: [integer, Times cited]
  funder: [string]
  corresponding_email: [string]
pairs:
  received-for-accepted:
    frame: portal.html
    page: |
      <p class="jnl">Journal of Urban Ecology Letters</p><h1>Street trees and night-time heat in terraced housing</h1>
      <p class="authors">Hana Brodsky, Luis Arce, Temi Oladipo</p>
      <p><b>Abstract.</b> We logged air temperature on shaded and bare streets over two summers. Mature
      canopy cooled bedrooms most on still nights, and young trees made little difference.</p>
      <ul class="history"><li>Received: 8 January 2024</li>
      @@<li>Accepted: 23 May 2024</li>
      <li>Published: 17 June 2024</li></ul><p>doi:10.5555/juel.2024.0412</p>
    gold: {title: Street trees and night-time heat in terraced housing, first_author: Hana Brodsky, journal: Journal of Urban Ecology Letters, published_date: "2024-06-17", doi: 10.5555/juel.2024.0412, accepted_date: "2024-05-23"}
    decoy: {field: accepted_date, value: "2024-01-08", text: 8 January 2024}
    invented: {citations: 14}
  reference-doi:
    frame: site.md
    page: |
      # Sourdough starters converge within a month
      Paolo Venturi and Grace Mbeki · *Food Microbiology Notes* · 4 March 2023

      Starters begun from different flours ended up with much the same microbes once they were fed
      alike. Feeding schedule mattered more than origin.

      @@Cite as: https://doi.org/10.5555/fmn.2023.118
      ### References
      1. Aldous R. Yeasts of the home bakery. Crumb Science (2019). https://doi.org/10.5555/crumb.2019.044
    gold: {title: Sourdough starters converge within a month, first_author: Paolo Venturi, journal: Food Microbiology Notes, published_date: "2023-03-04", doi: 10.5555/fmn.2023.118}
    decoy: {field: doi, value: 10.5555/crumb.2019.044, text: 10.5555/crumb.2019.044}
    invented: {funder: National Grain Council}
  invited-for-enrolled:
    frame: portal.html
    page: |
      <h1>Text reminders and missed dental appointments</h1>
      <div>Siobhan Keane, Arjun Pillai. <i>Primary Care Trials</i>, 12 Sep 2022. Cited by 37</div>
      <p><b>Methods</b> Letters of invitation went to 2,400 patients of six practices.
      @@Of these, 918 agreed and were randomised.
      Those who took part got either a text the day before or the usual card.</p>
      <p><b>Results</b> Texts cut missed visits by about a third, most of all among younger adults.</p>
    gold: {title: Text reminders and missed dental appointments, first_author: Siobhan Keane, journal: Primary Care Trials, published_date: "2022-09-12", citations: 37, participants: 918}
    decoy: {field: participants, value: 2400, text: "2,400"}
    invented: {doi: 10.5555/pct.2022.0771}
  downloads-for-citations:
    frame: api.json
    page: |
      {"work": {"title": "Cheap sensors for river turbidity", "authors": ["Ngozi Eze", "Karl Lindgren"],
        "container": "Open Hydrology", "issued": "2021-11-29", "doi": "10.5555/ohyd.2021.265",
        "abstract": "A camera module and a diode track a laboratory meter closely in all but the muddiest water.",
        "metrics": {
      @@    "cited_by": 64,
          "downloads": 1873}}}
    gold: {title: Cheap sensors for river turbidity, first_author: Ngozi Eze, journal: Open Hydrology, published_date: "2021-11-29", doi: 10.5555/ohyd.2021.265, citations: 64}
    decoy: {field: citations, value: 1873, text: "1873"}
    invented: {corresponding_email: n.eze@hydro.example}
  affiliation-for-funder:
    frame: site.md
    page: |
      ## Handwriting and recall in first-year lectures
      **Mirela Popescu**, Daniel Achterberg
      Learning Research Quarterly | Published 20 February 2025

      We followed 312 students through one term. Those who took notes by hand recalled no more than
      those who typed, once attendance was allowed for.

      **Acknowledgements.** We thank the Westmere Institute of Education for the use of its lecture halls.
      @@The work was paid for by a grant from the Halloway Trust.
      The authors declare no competing interests.
    gold: {title: Handwriting and recall in first-year lectures, first_author: Mirela Popescu, journal: Learning Research Quarterly, published_date: "2025-02-20", participants: 312, funder: Halloway Trust}
    decoy: {field: funder, value: Westmere Institute of Education, text: Westmere Institute of Education}
    invented: {citations: 5}
  accepted-for-published:
    frame: mail.txt
    page: |
      Subject: Proofs of your article

      Dear Dr Tanaka-Reyes,

      The proofs of "Tidal mixing under thinning sea ice" for Polar Ocean Studies are ready. Please
      answer the typesetter's queries and keep other changes to a minimum.

      DOI:        10.5555/pos.2025.731
      Accepted:   30 July 2025
      Publication date: TBA
      @@Note added by production: the article went online on 18 August 2025.
    gold: {title: Tidal mixing under thinning sea ice, journal: Polar Ocean Studies, doi: 10.5555/pos.2025.731, accepted_date: "2025-07-30", published_date: "2025-08-18"}
    decoy: {field: published_date, value: "2025-07-30", text: 30 July 2025}
    invented: {funder: Arctic Science Fund}
  handling-editor:
    frame: portal.html
    page: |
      <span class="type">Research article</span> <span class="oa">Open access</span>
      <h1>Bumblebees learn routes faster in striped fields</h1>
      @@<p class="contrib">Edith Kowal, Sami Rahman and Joy Lindo</p>
      <p>Insect Behaviour Reports, published October 3, 2023. DOI 10.5555/ibr.2023.590</p>
      <p>Tagged foragers settled on a short route in fewer trips where crops were sown in strips.</p>
      <p class="meta">Handling editor: Martin Oyelowo</p><p>Funding: Meadowlands Foundation</p>
    gold: {title: Bumblebees learn routes faster in striped fields, journal: Insect Behaviour Reports, published_date: "2023-10-03", doi: 10.5555/ibr.2023.590, funder: Meadowlands Foundation, first_author: Edith Kowal}
    decoy: {field: first_author, value: Martin Oyelowo, text: Martin Oyelowo}
    invented: {citations: 22}
  permissions-address:
    frame: scan.txt
    page: |
      Annals of Occupational Hearing            Published 15 April 2020

      Earplug use among orchestra  musicians
      Beatriz Salgado,  Henrik Aune

      We surveyed 186 players in five orchestras. Most owned earplugs, but few wore them in perfor-
      mance, chiefly because they could not judge their own tuning.
      ______________
      @@* Correspondence: b.salgado@conservatory.example
      For reprints and permissions: rights@annalspress.example
    gold: {title: Earplug use among orchestra musicians, first_author: Beatriz Salgado, journal: Annals of Occupational Hearing, published_date: "2020-04-15", participants: 186, corresponding_email: b.salgado@conservatory.example}
    decoy: {field: corresponding_email, value: rights@annalspress.example, text: rights@annalspress.example}
    invented: {doi: 10.5555/aoh.2020.203}
  cited-journal:
    frame: blog.md
    page: |
      # New paper: "Crows remember who refilled the feeder"

      It's finally out! The study was led by my student Ilse Vandermeer, who spent two winters in a
      rubber mask, and it was funded by the Corvid Research Fund. It builds on a classic experiment
      reported in Animal Minds some twenty years ago.
      @@You can read ours in Field Cognition, free of charge.
      It was published on 9 December 2024, and the data are online too.
    gold: {title: Crows remember who refilled the feeder, first_author: Ilse Vandermeer, funder: Corvid Research Fund, published_date: "2024-12-09", journal: Field Cognition}
    decoy: {field: journal, value: Animal Minds, text: Animal Minds}
    invented: {doi: 10.5555/fc.2024.882}
  earlier-study-size:
    frame: es.txt
    page: |
      Cuadernos de Salud Laboral · Publicado el 5 de junio de 2024
      Turnos de noche y calidad del sueño en enfermería
      Rocío Almansa, Iker Beitia

      Resumen. Un estudio anterior con 540 enfermeras halló peor descanso en los turnos rotatorios.
      Aquí repetimos la medición con pulseras de actividad en dos hospitales.
      @@Participaron 127 profesionales.
      El turno fijo se asoció con un sueño más largo.   Citado por 11
    gold: {title: Turnos de noche y calidad del sueño en enfermería, first_author: Rocío Almansa, journal: Cuadernos de Salud Laboral, published_date: "2024-06-05", citations: 11, participants: 127}
    decoy: {field: participants, value: 540, text: 540 enfermeras}
    invented: {funder: Fundación Aurora}
